import TesseraLayout

/// Named colours are fixed, at about their light values.
open class UIColor: NSObject, @unchecked Sendable {
    private let channels: [CGFloat]

    public init(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        channels = [red, green, blue, alpha]
    }

    public convenience override init() { self.init(white: 0, alpha: 0) }

    public convenience init(white: CGFloat, alpha: CGFloat) {
        self.init(red: white, green: white, blue: white, alpha: alpha)
    }

    public convenience init(displayP3Red red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        self.init(red: red, green: green, blue: blue, alpha: alpha)
    }

    public convenience init(hue: CGFloat, saturation: CGFloat, brightness: CGFloat, alpha: CGFloat) {
        func channel(_ sector: CGFloat) -> CGFloat {
            let turn = (sector + hue * 6).truncatingRemainder(dividingBy: 6)
            return brightness * (1 - saturation * max(0, min(turn, 4 - turn, 1)))
        }
        self.init(red: channel(5), green: channel(3), blue: channel(1), alpha: alpha)
    }

    /// There is no asset catalogue, so every name is grey: apps force-unwrap these.
    public convenience init?(named name: String) { self.init(white: 0.5, alpha: 1) }

    @preconcurrency @MainActor public convenience init(dynamicProvider: (UITraitCollection) -> UIColor) {
        let chosen = dynamicProvider(.current).channels
        self.init(red: chosen[0], green: chosen[1], blue: chosen[2], alpha: chosen[3])
    }

    open func withAlphaComponent(_ alpha: CGFloat) -> UIColor {
        UIColor(red: channels[0], green: channels[1], blue: channels[2], alpha: alpha)
    }

    @discardableResult open func getRed(
        _ red: UnsafeMutablePointer<CGFloat>?, green: UnsafeMutablePointer<CGFloat>?,
        blue: UnsafeMutablePointer<CGFloat>?, alpha: UnsafeMutablePointer<CGFloat>?
    ) -> Bool {
        for (pointer, channel) in zip([red, green, blue, alpha], channels) { pointer?.pointee = channel }
        return true
    }

    open func resolvedColor(with traits: UITraitCollection) -> UIColor { self }
    open override func isEqual(_ object: Any?) -> Bool { (object as? UIColor)?.channels == channels }
    open override var hash: Int { channels.hashValue }

    #if !canImport(CoreGraphics)
        open var cgColor: CGColor { CGColor() }
    #endif

    var model: Color {
        let bytes = channels.map { UInt8(($0 > 0 ? min($0, 1) * 255 : 0).rounded()) }
        return Color(red: bytes[0], green: bytes[1], blue: bytes[2], alpha: bytes[3])
    }

    private static func rgb(_ hex: Int) -> UIColor {
        func channel(_ shift: Int) -> CGFloat { CGFloat(hex >> shift & 255) / 255 }
        return UIColor(red: channel(16), green: channel(8), blue: channel(0), alpha: 1)
    }

    public static var clear: UIColor { UIColor() }
    public static var black: UIColor { rgb(0x00_0000) }
    public static var white: UIColor { rgb(0xFF_FFFF) }
    public static var gray: UIColor { rgb(0x80_8080) }
    public static var lightGray: UIColor { rgb(0xAA_AAAA) }
    public static var darkGray: UIColor { rgb(0x55_5555) }
    public static var red: UIColor { rgb(0xFF_0000) }
    public static var green: UIColor { rgb(0x00_FF00) }
    public static var blue: UIColor { rgb(0x00_00FF) }
    public static var cyan: UIColor { rgb(0x00_FFFF) }
    public static var yellow: UIColor { rgb(0xFF_FF00) }
    public static var magenta: UIColor { rgb(0xFF_00FF) }
    public static var orange: UIColor { rgb(0xFF_8000) }
    public static var purple: UIColor { rgb(0x80_0080) }
    public static var brown: UIColor { rgb(0x99_6633) }
    public static var systemRed: UIColor { rgb(0xFF_3B30) }
    public static var systemOrange: UIColor { rgb(0xFF_9500) }
    public static var systemYellow: UIColor { rgb(0xFF_CC00) }
    public static var systemGreen: UIColor { rgb(0x34_C759) }
    public static var systemMint: UIColor { rgb(0x00_C7BE) }
    public static var systemTeal: UIColor { rgb(0x30_B0C7) }
    public static var systemCyan: UIColor { rgb(0x32_ADE6) }
    public static var systemBlue: UIColor { rgb(0x00_7AFF) }
    public static var systemIndigo: UIColor { rgb(0x58_56D6) }
    public static var systemPurple: UIColor { rgb(0xAF_52DE) }
    public static var systemPink: UIColor { rgb(0xFF_2D55) }
    public static var systemBrown: UIColor { rgb(0xA2_845E) }
    public static var systemGray: UIColor { rgb(0x8E_8E93) }
    public static var systemGray2: UIColor { rgb(0xAE_AEB2) }
    public static var systemGray3: UIColor { rgb(0xC7_C7CC) }
    public static var systemGray4: UIColor { rgb(0xD1_D1D6) }
    public static var systemGray5: UIColor { rgb(0xE5_E5EA) }
    public static var systemGray6: UIColor { rgb(0xF2_F2F7) }
    public static var separator: UIColor { rgb(0xC6_C6C8) }
    public static var opaqueSeparator: UIColor { separator }
    public static var label: UIColor { black }
    public static var secondaryLabel: UIColor { systemGray }
    public static var tertiaryLabel: UIColor { systemGray3 }
    public static var tintColor: UIColor { systemBlue }
    public static var systemFill: UIColor { systemGray5 }
    public static var systemBackground: UIColor { white }
    public static var secondarySystemBackground: UIColor { systemGray6 }
    public static var tertiarySystemBackground: UIColor { white }
    public static var systemGroupedBackground: UIColor { systemGray6 }
    public static var secondarySystemGroupedBackground: UIColor { white }
}

/// There is no asset catalogue, so a named image is an empty one.
open class UIImage: NSObject, @unchecked Sendable {
    open var size: CGSize { .zero }

    public override init() {}
    public convenience init?(named name: String) { self.init() }
    public convenience init?(systemName name: String) { self.init() }
}
