/// What a table tells a cell of its row, which decides its margins, corners, separators and editing controls.
struct RowPlacement: Equatable {
    struct Separator: Equatable {
        let color: UIColor
        /// The table's own, if the app has set one.
        let inset: UIEdgeInsets?
        let reference: UITableView.SeparatorInsetReference
    }

    struct Editing: Equatable {
        let style: UITableViewCell.EditingStyle
        /// Whether the row has a circle with which to select it.
        let selects: Bool
        let indents: Bool
        let moves: Bool

        var hasControl: Bool { selects || style != .none }
    }

    let style: UITableView.Style
    let isFirst: Bool
    let isLast: Bool
    let margin: CGFloat
    let followsSafeArea: Bool
    let indexWidth: CGFloat
    let separator: Separator?
    let editing: Editing?
}

/// What a table tells a header or footer view of its place.
struct BoundaryPlacement: Equatable {
    let edge: TableBoundary.Edge
    let style: UITableView.Style
    let margin: CGFloat
    /// How far the cards lie inside the view.
    let cardInsets: UIEdgeInsets
    /// Whether it has left its own place, and lies over rows.
    let isPinned: Bool
}
