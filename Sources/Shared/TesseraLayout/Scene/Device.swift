/// The screen of an iPhone or iPad. A name keeps its numbers in every release.
public struct Device: Hashable, Sendable, CaseIterable {
    /// The preset's name, such as `iphone-16-pro`.
    public let name: String
    /// The screen in points.
    public private(set) var viewport: Size
    /// Pixels per point.
    public let scale: Double
    /// The safe area of a bare window.
    public private(set) var safeArea: Insets
    private let landscapeSafeArea: Insets

    /// Finds a preset by name, in any letter case and with spaces or hyphens.
    ///
    /// - Throws: ``TesseraError``, with the nearest name, if there is no such preset.
    public init(_ name: String) throws {
        let wanted = name.lowercased().split { " -_".contains($0) }.joined(separator: "-")
        guard let device = Device.allCases.first(where: { $0.name == wanted }) else {
            let guess = closestMatch(to: wanted, among: Device.allCases.map(\.name))
            let hint = guess.map { "did you mean '\($0)'? " } ?? ""
            throw TesseraError("unknown device '\(name)'; \(hint)`tessera devices` lists them")
        }
        self = device
    }

    /// The same device on its side.
    public var landscape: Device {
        var turned = self
        if viewport.width < viewport.height { turned.viewport = viewport.transposed }
        turned.safeArea = landscapeSafeArea
        return turned
    }

    package var isPad: Bool { name.hasPrefix("ipad") }

    /// Every preset, upright.
    public static let allCases: [Device] = [
        // Figures from marcbouchenoire/dimmmensions and aloisdeniel/flutter_device_preview.
        phones("se-1", 320, 568, scale: 2, top: 20),
        phones("se 8", 375, 667, scale: 2, top: 20),
        phones("8-plus", 414, 736, top: 20),
        phones("12-mini 13-mini", 375, 812, top: 50, landscapeBottom: 21),
        phones("12 12-pro 13 13-pro 14 16e 17e", 390, 844, top: 47, landscapeBottom: 20),
        phones("12-pro-max 13-pro-max 14-plus", 428, 926, top: 47, landscapeBottom: 21),
        phones("14-pro 15 15-pro 16", 393, 852, top: 59, landscapeBottom: 20),
        phones("14-pro-max 15-plus 15-pro-max 16-plus", 430, 932, top: 59, landscapeBottom: 20),
        phones("16-pro 17 17-pro", 402, 874, top: 62, landscapeBottom: 20),
        phones("air", 420, 912, top: 68, landscapeBottom: 20),
        phones("16-pro-max 17-pro-max", 440, 956, top: 62, landscapeBottom: 20),
        pads("ipad-mini", 744, 1133),
        pads("ipad ipad-air-11", 820, 1180),
        pads("ipad-pro-11", 834, 1210),
        pads("ipad-air-13", 1024, 1366),
        pads("ipad-pro-13", 1032, 1376),
    ].flatMap { $0 }

    private init(name: String, viewport: Size, scale: Double, safeArea: Insets, landscapeSafeArea: Insets) {
        self.name = name
        self.viewport = viewport
        self.scale = scale
        self.safeArea = safeArea
        self.landscapeSafeArea = landscapeSafeArea
    }

    /// Phones with a home button have no `landscapeBottom`, and no safe area on their side.
    private static func phones(
        _ models: String, _ width: Double, _ height: Double, scale: Double = 3, top: Double,
        landscapeBottom: Double? = nil
    ) -> [Device] {
        models.split(separator: " ").map { model in
            Device(
                name: "iphone-" + model, viewport: Size(width: width, height: height), scale: scale,
                safeArea: Insets(top: top, bottom: landscapeBottom == nil ? 0 : 34),
                landscapeSafeArea: landscapeBottom.map { Insets(left: top, bottom: $0, right: top) } ?? 0)
        }
    }

    private static func pads(_ names: String, _ width: Double, _ height: Double) -> [Device] {
        let safeArea = Insets(top: 32, bottom: 25)
        return names.split(separator: " ").map { name in
            Device(
                name: String(name), viewport: Size(width: width, height: height), scale: 2,
                safeArea: safeArea,
                landscapeSafeArea: safeArea)
        }
    }
}
