/// The drum of a picker at rest: its rows are ordinary views, flattened and faded as they turn away.
final class PickerWheels: UIView {
    struct Wheel {
        /// With none, it has an equal share of what the others leave.
        var width: CGFloat?
        var rowHeight: CGFloat = PickerWheels.rowHeight
        /// The row that lies so many below the chosen one, if there is one.
        var row: (_ distance: Int) -> UIView?
    }

    static let size: CGSize = CGSize(width: 320, height: 216)
    nonisolated static let rowHeight: CGFloat = 32
    private static let margin: CGFloat = 9
    private static let gap: CGFloat = 5

    static func label(_ title: String?, color: UIColor? = nil, alignment: NSTextAlignment = .center)
        -> UILabel
    {
        let label = UILabel(barTitle: title, font: .systemFont(ofSize: 21), color: color ?? .label)
        label.textAlignment = alignment
        return label
    }

    /// The width of each wheel in a picker that is `total` wide.
    static func widths(of wheels: [Wheel], in total: CGFloat) -> [CGFloat] {
        let given = wheels.compactMap(\.width)
        let spare = total - 2 * margin - gap * CGFloat(wheels.count - 1) - given.reduce(0, +)
        return wheels.map { $0.width ?? max(0, spare) / CGFloat(wheels.count - given.count) }
    }

    func show(_ wheels: [Wheel], in picker: UIView) {
        if superview !== picker { picker.insertSubview(self, at: 0) }
        frame = picker.localBounds
        clipsToBounds = true
        for view in subviews { view.removeFromSuperview() }
        guard let tallest = wheels.map(\.rowHeight).max(), !bounds.isEmpty else { return }
        let band = UIView()
        band.backgroundColor = .quaternarySystemFill
        band.layer.cornerRadius = min(17, tallest / 2 + 1)
        addInMiddle(band, size: CGSize(width: max(0, bounds.width - 2 * Self.margin), height: tallest + 2))
        let widths = Self.widths(of: wheels, in: bounds.width)
        var x = (bounds.width - widths.reduce(0, +) - Self.gap * CGFloat(wheels.count - 1)) / 2
        for (wheel, width) in zip(wheels, widths) {
            addRows(of: wheel, in: directed(CGRect(x: x, y: 0, width: width, height: bounds.height)))
            x += width + Self.gap
        }
    }

    private func addRows(of wheel: Wheel, in column: CGRect) {
        let radius = column.height * 0.44
        guard wheel.rowHeight >= 1, radius.isFinite else { return }
        let reach = Int(min(20, radius * 1.4 / wheel.rowHeight))
        for distance in -reach...reach {
            guard let content = wheel.row(distance) else { continue }
            let angle = CGFloat(distance) * wheel.rowHeight / radius
            let row = UIView(frame: CGRect(x: 0, y: 0, width: column.width, height: wheel.rowHeight))
            row.fill(with: content)
            row.center = CGPoint(x: column.midX, y: column.midY + radius * sin(angle))
            row.transform = CGAffineTransform(scaleX: 1, y: cos(angle))
            row.alpha = distance == 0 ? 1 : 0.45 * cos(angle)
            addSubview(row)
        }
    }
}
