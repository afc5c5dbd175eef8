import TesseraLayout

/// The labels and the image of a table cell in one of the four styles. Each is made when it is first asked for.
@MainActor final class StandardCellContent {
    private static let imagePadding: CGFloat = 16
    private static let labelSpacing: CGFloat = 6
    /// The width of the title's column in the `value2` style.
    private static let captionWidth: CGFloat = 91

    private unowned let cell: UITableViewCell
    private var madeTitle: UILabel?
    private var madeDetail: UILabel?
    private var madeImage: UIImageView?

    init(of cell: UITableViewCell) { self.cell = cell }

    var title: UILabel {
        let label = madeTitle ?? makeLabel(cell.style == .value2 ? .footnote : .body)
        if madeTitle == nil, cell.style == .value2 {
            label.textColor = cell.tintColor
            label.textAlignment = cell.isRightToLeft ? .left : .right
        }
        madeTitle = label
        expectChange()
        return label
    }

    var detail: UILabel {
        let label =
            madeDetail
            ?? makeLabel(cell.style == .value1 ? .body : cell.style == .value2 ? .footnote : .subheadline)
        if madeDetail == nil, cell.style == .value1 { label.textColor = .secondaryLabel }
        madeDetail = label
        expectChange()
        return label
    }

    var image: UIImageView {
        let view = madeImage ?? UIImageView()
        if madeImage == nil { cell.contentView.addSubview(view) }
        madeImage = view
        expectChange()
        return view
    }

    func replace(_ part: UIView, with other: UIView) {
        if part === madeTitle { madeTitle = other as? UILabel }
        if part === madeDetail { madeDetail = other as? UILabel }
        if part === madeImage { madeImage = other as? UIImageView }
        part.removeFromSuperview()
        cell.contentView.addSubview(other)
    }

    var labels: [UILabel] { [madeTitle, madeDetail].compactMap { $0 } }
    var hasText: Bool { Self.showing(madeTitle) != nil || Self.showing(madeDetail) != nil }

    /// Where the text begins in the content view.
    var textStart: CGFloat { imageStart + (imageSlot.map { $0.width + Self.imagePadding } ?? 0) }

    /// The height of an automatic row of this width.
    func height(fitting cellWidth: CGFloat) -> CGFloat {
        let insets = cell.furniture.contentInsets
        let room = textWidth(in: cellWidth - insets.leading - insets.trailing)
        let picture = madeImage?.image.map { $0.isSymbolImage ? 0 : $0.size.height } ?? 0
        guard cell.style == .subtitle, let detail = Self.showing(madeDetail) else {
            let sizes = sideBySideSizes(in: room)
            let extra = max(sizes.title.height, sizes.detail.height) - lineHeight(of: .body)
            return max(picture, TableMetrics.scaled(52, 59, 80, for: cell) + max(0, extra))
        }
        let text = Self.size(of: madeTitle, in: room).height + Self.size(of: detail, in: room).height
        let extra = text - lineHeight(of: .body) - lineHeight(of: .subheadline)
        return max(picture, TableMetrics.rowHeight, TableMetrics.scaled(62, 83, 117, for: cell) + extra)
    }

    func layOut() {
        guard madeTitle != nil || madeDetail != nil || madeImage != nil else { return }
        let content = cell.contentView
        let start = textStart
        let room = textWidth(in: content.bounds.width)
        func place(_ view: UIView?, x: CGFloat, y: CGFloat? = nil, size: CGSize) {
            guard let view, view.superview === content, view.translatesAutoresizingMaskIntoConstraints else {
                return
            }
            let origin = CGPoint(x: x, y: y ?? content.centeredTop(forHeight: size.height))
            view.frame = content.directed(CGRect(origin: origin, size: size))
        }
        let slot = imageSlot ?? (0, .zero)
        place(
            madeImage, x: imageStart + cell.nearestPixel(to: (slot.width - slot.size.width) / 2),
            size: slot.size)
        switch cell.style {
        case .default:
            place(madeTitle, x: start, size: CGSize(width: room, height: content.bounds.height))
        case .subtitle:
            let title = Self.size(of: madeTitle, in: room)
            let detail = Self.size(of: madeDetail, in: room)
            guard title.height > 0, detail.height > 0 else {
                place(madeTitle, x: start, size: title)
                return place(madeDetail, x: start, size: detail)
            }
            let gap = TableMetrics.scaled(3, 4, 6, for: cell)
            // The pair lies a little above the middle.
            let lift = TableMetrics.scaled(2.5, 4, 5.5, for: cell)
            let top = content.centeredTop(forHeight: title.height + gap + detail.height + lift)
            place(madeTitle, x: start, y: top, size: title)
            place(madeDetail, x: start, y: top + title.height + gap, size: detail)
        case .value1:
            let sizes = sideBySideSizes(in: room)
            place(madeTitle, x: start, size: sizes.title)
            place(madeDetail, x: start + room - sizes.detail.width, size: sizes.detail)
        case .value2:
            let sizes = sideBySideSizes(in: room)
            place(madeTitle, x: start, size: sizes.title)
            place(madeDetail, x: start + sizes.title.width + Self.labelSpacing, size: sizes.detail)
        }
    }

    /// Whoever asks for a part may be about to change it. A cell that does so as it lays out must not start over.
    private func expectChange() { if !cell.layoutState.isLayingOut { cell.setNeedsLayout() } }

    private var imageStart: CGFloat {
        cell.furniture.textMargin + CGFloat(cell.indentationLevel) * cell.indentationWidth
    }

    /// The image's size and the width that it takes. Symbols all take the same, so that texts line up.
    private var imageSlot: (width: CGFloat, size: CGSize)? {
        guard let view = madeImage, let image = view.image else { return nil }
        var size = view.sizeThatFits(.zero)
        if image.isSymbolImage { return (max(size.width, TableMetrics.slotWidth), size) }
        if size.height > cell.bounds.height {
            size.width = cell.nearestPixel(to: size.width * cell.bounds.height / size.height)
            size.height = cell.bounds.height
        }
        return (size.width, size)
    }

    private func textWidth(in contentWidth: CGFloat) -> CGFloat {
        max(0, contentWidth - textStart - cell.furniture.trailingTextMargin)
    }

    /// Where both do not fit, the detail gives way first, down to a third of the room.
    private func sideBySideSizes(in room: CGFloat) -> (title: CGSize, detail: CGSize) {
        var title = Self.size(of: madeTitle, in: cell.style == .value2 ? min(room, Self.captionWidth) : room)
        if cell.style == .value2 { title.width = min(room, Self.captionWidth) }
        guard let detail = Self.showing(madeDetail) else { return (title, .zero) }
        let least = min(Self.size(of: detail, in: room).width, room / 3)
        if title.width + Self.labelSpacing + least > room {
            title = Self.size(of: madeTitle, in: cell.nearestPixel(to: room - Self.labelSpacing - least))
        }
        return (title, Self.size(of: detail, in: room - title.width - Self.labelSpacing))
    }

    private func lineHeight(of style: UIFont.TextStyle) -> CGFloat {
        let font = UIFont.preferredFont(forTextStyle: style, compatibleWith: cell.traitCollection)
        return -Double(-font.lineHeight).flooredToPixel(scale: cell.traitCollection.displayScale)
    }

    private func makeLabel(_ style: UIFont.TextStyle) -> UILabel {
        let label = UILabel()
        label.font = .preferredFont(forTextStyle: style, compatibleWith: cell.traitCollection)
        label.adjustsFontForContentSizeCategory = true
        cell.contentView.addSubview(label)
        return label
    }

    private static func showing(_ label: UILabel?) -> UILabel? { label?.text?.isEmpty == false ? label : nil }

    private static func size(of label: UILabel?, in width: CGFloat) -> CGSize {
        guard let label = showing(label), width > 0 else { return .zero }
        let size = label.sizeThatFits(CGSize(width: width, height: .greatestFiniteMagnitude))
        return CGSize(width: min(size.width, width), height: size.height)
    }
}
