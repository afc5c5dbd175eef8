import TesseraBase

// A redline of what is inside the app's own cells.
extension Overlay {
    private static let viewColor: Color = Color(hex: 0x00_8A99)

    /// Outlines the labels, images and named views of every element, and measures those of the first of each class.
    mutating func markViews(in elements: [Attributes]) {
        var measured: Set<String> = []
        for element in elements where element.transform == .identity {
            guard let own = element.ownView else { continue }
            let views = own.views.flattened(from: element.frame.origin).filter {
                ($0.views.isEmpty || $0.id != nil) && $0.frame.isFinite && $0.frame.shortSide > 0
                    && $0.frame != element.frame && $0.transform == .identity
            }
            for view in views { outline(view.frame, Self.viewColor.withAlpha(150), thickness: 0.5) }
            guard !views.isEmpty, window.contains(element.frame), measured.insert(own.className).inserted
            else { continue }
            let leaves = views.filter(\.views.isEmpty).map(\.frame)
            for axis in Axis.allCases {
                for edge in Gap.around(leaves, in: element.frame, along: axis) {
                    measure(edge, Self.viewColor)
                }
                for gap in Gap.between(leaves, along: axis) { measure([gap], Self.viewColor) }
            }
            for view in views.prefix(32) {
                let frame = view.frame
                label((view.id.map { $0 + " " } ?? "") + text(for: frame.size), Self.viewColor) { plate in
                    [Point(x: frame.maxX - plate.width / 2, y: frame.center.y), frame.center]
                }
            }
        }
    }
}
