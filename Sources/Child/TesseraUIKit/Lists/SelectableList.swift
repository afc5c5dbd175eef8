/// A list whose cells a tap selects.
@MainActor protocol SelectableList: ListView {
    var allowsSelectionNow: Bool { get }
    /// Goes through UIKit's calls for a tap on the cell at `indexPath`.
    func selectByTap(_ cell: UIView, at indexPath: IndexPath)
}

extension SelectableList {
    func selects(_ cell: UIView) -> Bool {
        allowsSelectionNow && cell.listElement?.appliedAttributes?.representedElementCategory == .cell
    }

    /// Says whether the touch has landed in one of the list's cells.
    func selectCell(under touch: UITouch?) -> Bool {
        guard let view = touch?.view,
            let cell = sequence(first: view, next: \.superview).first(where: { $0.superview === self }),
            selects(cell), let indexPath = listCore.indexPath(of: cell)
        else { return false }
        selectByTap(cell, at: indexPath)
        return true
    }
}
