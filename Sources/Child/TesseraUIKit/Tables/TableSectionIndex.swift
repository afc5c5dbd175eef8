/// The column of titles at a table's trailing edge.
final class TableSectionIndex: UIView {
    private static let pitch: CGFloat = 14
    private var shownTitles: [String] = []

    func show(_ titles: [String], in table: UITableView) {
        let room = table.bounds.inset(by: table.safeAreaInsets)
        let width = TableMetrics.sectionIndexWidth
        frame = CGRect(
            x: table.isRightToLeft ? room.minX : room.maxX - width, y: room.minY, width: width,
            height: room.height)
        backgroundColor = table.sectionIndexBackgroundColor
        let fitting = Self.fit(titles, into: max(1, Int(room.height / Self.pitch)))
        if fitting != shownTitles {
            shownTitles = fitting
            for view in subviews { view.removeFromSuperview() }
            for title in fitting { addSubview(Self.makeView(for: title)) }
        }
        let top = centeredTop(forHeight: CGFloat(fitting.count) * Self.pitch)
        for (index, view) in subviews.enumerated() {
            view.frame = CGRect(x: 0, y: top + CGFloat(index) * Self.pitch, width: width, height: Self.pitch)
            view.tintColor = table.sectionIndexColor
            (view as? UILabel)?.textColor = table.sectionIndexColor ?? table.tintColor
        }
    }

    /// With too little room, dots stand between a selection of the titles.
    private static func fit(_ titles: [String], into count: Int) -> [String] {
        guard titles.count > count else { return titles }
        let last = max(1, count.isMultiple(of: 2) ? count - 2 : count - 1)
        return (0...last).map { $0.isMultiple(of: 2) ? titles[$0 * (titles.count - 1) / last] : "•" }
    }

    private static func makeView(for title: String) -> UIView {
        guard title != UITableView.indexSearch else {
            let view = UIImageView(image: .symbol("magnifyingglass", .init(pointSize: 10, weight: .semibold)))
            view.contentMode = .center
            return view
        }
        let label = UILabel()
        label.text = title
        label.font = .systemFont(ofSize: 11, weight: .semibold)
        label.textAlignment = .center
        label.adjustsFontSizeToFitWidth = true
        return label
    }
}
