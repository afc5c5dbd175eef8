import TesseraBase

/// A simple outline of a device, whose kind is told from the viewport and the safe area.
struct DeviceFrame {
    private static let body: Color = Color(hex: 0x0B_0B0D)
    /// Light enough to show the black body against a dark page.
    private static let rim: Color = Color(hex: 0x6E_7078)
    private static let bezel: Double = 12
    private static let rimWidth: Double = 2

    private let safeArea: Insets
    private let isTablet: Bool
    private let indicator: Color

    init(for list: AttributeList) {
        safeArea = list.window?.safeArea ?? list.safeArea
        isTablet = list.screenRect.shortSide >= 600
        indicator = Colors.classic(list.appearance).suiting(list.style.background).primary
    }

    /// A screen with no home indicator has no safe area to keep content out of deep corners.
    private var screenRadius: Double { safeArea.bottom <= 0 ? 10 : isTablet ? 20 : 50 }

    func surrounding(_ picture: Drawing) throws -> Drawing {
        let bezel = (isTablet ? Self.bezel * 2 : Self.bezel).snapped(scale: picture.scale)
        let screen = Rect(origin: Point(x: bezel, y: bezel), size: picture.size)
        let outer = screen.expanded(by: bezel)
        let radius = min(screenRadius, screen.shortSide / 2)
        var drawing = try Drawing(size: outer.size, scale: picture.scale, title: picture.title)
        // The screen runs on under the bezel, so that nothing shows through between their soft edges.
        drawing.marks = [
            picture.placed(
                at: screen.origin,
                clippedTo: Outline(
                    Rect(origin: .zero, size: picture.size).expanded(by: 1), radius: radius + 1)),
            .fill(
                Outline(ring: outer.expanded(by: -1), radius: radius + bezel - 1, thickness: bezel - 1),
                Self.body),
            .fill(Outline(ring: outer, radius: radius + bezel, thickness: Self.rimWidth), Self.rim),
        ]
        drawing.marks += cutout(on: screen) + homeIndicator(on: screen)
        return drawing
    }

    /// The camera's island, in the safe area's deep edge: the top, or in landscape the left.
    private func cutout(on screen: Rect) -> [Mark] {
        let depth = max(safeArea.top, safeArea.left)
        guard !isTablet, depth >= 44, screen.shortSide >= 200 else { return [] }
        let size = depth >= 54 ? Size(width: 124, height: 36) : Size(width: 104, height: 28)
        let reach = (depth >= 54 ? 11 : 9) + size.height / 2
        let island =
            safeArea.top >= safeArea.left
            ? Rect(center: Point(x: screen.center.x, y: screen.y + reach), size: size)
            : Rect(center: Point(x: screen.x + reach, y: screen.center.y), size: size.transposed)
        return [.fill(island, radius: .infinity, Self.body)]
    }

    private func homeIndicator(on screen: Rect) -> [Mark] {
        guard safeArea.bottom >= 15 else { return [] }
        let size = Size(width: min(screen.width * 0.35, isTablet ? 300 : 220), height: 5)
        return [
            .fill(
                Rect(center: Point(x: screen.center.x, y: screen.maxY - 10.5), size: size), radius: .infinity,
                indicator)
        ]
    }
}
