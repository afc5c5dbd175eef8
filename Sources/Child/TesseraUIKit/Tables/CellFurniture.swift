import TesseraLayout

/// What lies around a table cell's content view: its accessory, its editing controls and its separators.
@MainActor final class CellFurniture {
    private static let controlSize: CGFloat = 22
    private static let handleWidth: CGFloat = 27

    private unowned let cell: UITableViewCell
    /// Those at the trailing edge from the outermost in, each with the room that it takes.
    private var trailing: [(view: UIView, width: CGFloat)] = []
    private var control: UIView?
    private var separators: [UIView] = []
    private var needsUpdate: Bool = true

    init(of cell: UITableViewCell) { self.cell = cell }

    func setNeedsUpdate() {
        needsUpdate = true
        cell.setNeedsLayout()
    }

    /// The part of the safe area that the content keeps clear of.
    private var safeArea: NSDirectionalEdgeInsets {
        guard cell.placement?.followsSafeArea ?? true else { return .zero }
        let sides = cell.safeAreaInsets.model.only(on: .horizontal)
        return NSDirectionalEdgeInsets(cell.isRightToLeft ? sides.mirrored : sides)
    }

    /// The cell's side margins, measured from the safe area.
    var margins: (leading: CGFloat, trailing: CGFloat) {
        let whole = cell.directionalLayoutMargins
        return (max(0, whole.leading - safeArea.leading), max(0, whole.trailing - safeArea.trailing))
    }

    var isIndented: Bool {
        guard let editing = cell.placement?.editing else { return false }
        return editing.hasControl || (editing.indents && cell.shouldIndentWhileEditing)
    }

    /// How far the content view lies inside the cell.
    var contentInsets: NSDirectionalEdgeInsets {
        updateIfNeeded()
        var insets = safeArea
        if isIndented { insets.leading += margins.leading + TableMetrics.slotWidth }
        insets.trailing += cell.placement?.indexWidth ?? 0
        if !trailing.isEmpty { insets.trailing += trailing.reduce(accessoryMargin) { $0 + $1.width } }
        return insets
    }

    /// Where the text of a standard cell begins in its content view, before any image or indentation.
    var textMargin: CGFloat {
        let margin = margins.leading
        // Apps hide a separator by insetting it past the cell's far side.
        guard let inset = chosenSeparatorInsets.leading, inset < cell.bounds.width / 2 else { return margin }
        return max(margin, inset - safeArea.leading)
    }

    var trailingTextMargin: CGFloat {
        contentInsets.trailing > safeArea.trailing ? TableMetrics.innerMargin : margins.trailing
    }

    func placeAroundContent() {
        let insets = contentInsets
        let content = cell.contentView
        if let list = content as? UIListContentView {
            list.leadingMargin = margins.leading + CGFloat(cell.indentationLevel) * cell.indentationWidth
            list.trailingMargin =
                trailing.isEmpty
                ? max(list.content.directionalLayoutMargins.trailing, trailingTextMargin) : trailingTextMargin
        }
        if content.translatesAutoresizingMaskIntoConstraints {
            let width = max(0, cell.bounds.width - insets.leading - insets.trailing)
            content.frame = cell.directed(
                CGRect(x: insets.leading, y: 0, width: width, height: cell.bounds.height))
            content.refreshInsets()
        }
        var end = cell.bounds.width - safeArea.trailing - (cell.placement?.indexWidth ?? 0) - accessoryMargin
        for (view, width) in trailing {
            end -= width
            center(view, from: end, width: width)
        }
        if let control {
            center(control, from: safeArea.leading + margins.leading, width: TableMetrics.slotWidth)
        }
    }

    func placeSeparators() {
        let lines = separatorFrames
        while separators.count > lines.count { separators.removeLast().removeFromSuperview() }
        while separators.count < lines.count { separators.append(TableSeparator()) }
        for (view, frame) in zip(separators, lines) {
            view.frame = cell.directed(frame)
            view.backgroundColor = cell.placement?.separator?.color
            cell.addSubview(view)
        }
    }

    /// Beside a section index, an accessory needs no margin of its own.
    private var accessoryMargin: CGFloat {
        (cell.placement?.indexWidth ?? 0) > 0 ? TableMetrics.innerMargin : margins.trailing
    }

    /// The insets that the app has chosen, from the cell's edges.
    private var chosenSeparatorInsets: (leading: CGFloat?, trailing: CGFloat?) {
        guard let inset = cell.ownSeparatorInset ?? cell.placement?.separator?.inset else {
            return (nil, nil)
        }
        let base =
            cell.placement?.separator?.reference == .fromAutomaticInsets
            ? cell.directionalLayoutMargins : .zero
        func chosen(_ length: CGFloat, from start: CGFloat) -> CGFloat? {
            length == UITableView.automaticDimension ? nil : start + min(length, Limits.length)
        }
        return (chosen(inset.left, from: base.leading), chosen(inset.right, from: base.trailing))
    }

    private var separatorFrames: [CGRect] {
        guard let placement = cell.placement, placement.separator != nil else { return [] }
        let thickness = TableMetrics.separatorThickness
        let top = CGRect(x: 0, y: 0, width: cell.bounds.width, height: thickness)
        var bottom = top.offsetBy(dx: 0, dy: cell.bounds.height - thickness)
        let opening = placement.style == .grouped && placement.isFirst ? [top] : []
        if placement.isLast, placement.style != .plain {
            return placement.style == .grouped ? opening + [bottom] : []
        }
        let chosen = chosenSeparatorInsets
        let textStart = (cell.contentView as? UIListContentView)?.textInset ?? cell.standardContent.textStart
        bottom.origin.x = chosen.leading ?? contentInsets.leading + textStart
        bottom.size.width -= bottom.minX + (chosen.trailing ?? cell.directionalLayoutMargins.trailing)
        return bottom.size.width > 0 && !cell.showsSelection ? opening + [bottom] : opening
    }

    private func center(_ view: UIView, from start: CGFloat, width: CGFloat) {
        let size = view.bounds.size
        let x = start + cell.nearestPixel(to: (width - size.width) / 2)
        view.place(
            at: cell.directed(
                CGRect(origin: CGPoint(x: x, y: cell.centeredTop(forHeight: size.height)), size: size)))
    }

    private func updateIfNeeded() {
        guard needsUpdate else { return }
        needsUpdate = false
        let editing = cell.placement?.editing
        let old = trailing.map(\.view) + [control].compactMap { $0 }
        trailing =
            cell.isEditing
            ? accessories(cell.editingAccessoryType, or: cell.editingAccessoryView)
            : accessories(cell.accessoryType, or: cell.accessoryView)
        if editing?.moves == true {
            let handle = symbol("line.3.horizontal", CGSize(width: 24, height: 24), .tertiaryLabel)
            trailing.insert((handle, Self.handleWidth), at: 0)
        }
        control = editing.flatMap(makeControl)
        let new = trailing.map(\.view) + [control].compactMap { $0 }
        for view in old where view.superview === cell && !new.contains(view) { view.removeFromSuperview() }
        for view in new where view.superview !== cell { cell.addSubview(view) }
    }

    private func accessories(_ type: UITableViewCell.AccessoryType, or own: UIView?) -> [(UIView, CGFloat)] {
        if let own {
            let isSymbol = (own as? UIImageView)?.image?.isSymbolImage == true
            return [(own, max(own.bounds.width, isSymbol ? TableMetrics.slotWidth : 0))]
        }
        func disclosure() -> (UIView, CGFloat) {
            let width = Double(10.5).flooredToPixel(scale: cell.traitCollection.displayScale)
            return (symbol("chevron.forward", CGSize(width: width, height: 14), .tertiaryLabel), width)
        }
        func detail(width: CGFloat) -> (UIView, CGFloat) {
            let button = symbol("info.circle", CGSize(width: Self.controlSize, height: Self.controlSize), nil)
            button.isUserInteractionEnabled = true
            button.tapAction = TapAction(labels: ["More Info"]) { [unowned cell] in
                (cell.superview as? UITableView)?.tapAccessory(of: cell)
            }
            return (button, width)
        }
        return switch type {
        case .none: []
        case .disclosureIndicator: [disclosure()]
        case .checkmark: [(symbol("checkmark", CGSize(width: 19, height: 18), nil), TableMetrics.slotWidth)]
        case .detailButton: [detail(width: TableMetrics.slotWidth)]
        case .detailDisclosureButton:
            [disclosure(), detail(width: TableMetrics.slotWidth + 2 * TableMetrics.innerMargin)]
        }
    }

    /// With no colour, it takes the cell's tint.
    private func symbol(_ name: String, _ size: CGSize, _ color: UIColor?) -> UIView {
        let view = UIImageView(
            image: .symbol(name, UIImage.SymbolConfiguration(pointSize: 17, weight: .semibold)))
        view.bounds.size = size
        view.contentMode = .scaleAspectFit
        view.tintColor = color
        return view
    }

    private func makeControl(for editing: RowPlacement.Editing) -> UIView? {
        let size = CGSize(width: Self.controlSize, height: Self.controlSize)
        if editing.selects {
            return cell.isSelected
                ? symbol("checkmark.circle.fill", size, nil) : symbol("circle", size, .tertiaryLabel)
        }
        guard editing.style != .none else { return nil }
        let disc = UIView(frame: CGRect(origin: .zero, size: size))
        disc.backgroundColor = editing.style == .delete ? .systemRed : .systemGreen
        disc.layer.cornerRadius = Self.controlSize / 2
        let across = CGSize(width: 11, height: 1.5)
        let down = CGSize(width: across.height, height: across.width)
        for stroke in editing.style == .delete ? [across] : [across, down] {
            let bar = UIView(frame: CGRect(size: stroke, centeredIn: disc.bounds))
            bar.backgroundColor = .white
            disc.addSubview(bar)
        }
        return disc
    }
}

private final class TableSeparator: UIView {}
