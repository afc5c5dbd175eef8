import TesseraBase

/// A place to point out in a picture, such as a layout fault.
package struct Highlight: Hashable, Sendable {
    /// In content coordinates. One with no area is shown as a small mark.
    package var rect: Rect
    package var label: String?

    package init(rect: Rect, label: String? = nil) {
        self.rect = rect
        self.label = label
    }
}

extension Overlay {
    private static let alarm: Color = Color(hex: 0xD9_1A2A)

    mutating func draw(_ highlights: [Highlight]) {
        for highlight in highlights where highlight.rect.isFinite {
            let size = Size(
                width: max(4, abs(highlight.rect.width)), height: max(4, abs(highlight.rect.height)))
            let rect = Rect(center: highlight.rect.center, size: size)
            guard let visible = rect.intersection(window) else { continue }
            fill(rect, Self.alarm.withAlpha(56))
            outline(rect, Self.alarm, thickness: 2)
            guard let text = highlight.label else { continue }
            label(text, Self.alarm) { plate in
                [-1, 0, 1, 2, 3].map {
                    Point(
                        x: visible.x + plate.width / 2,
                        y: visible.y + plate.height / 2 + $0 * (plate.height + 2))
                }
            }
        }
    }
}
