import TesseraBase

/// The classic theme's colours in one appearance.
struct Colors: Sendable {
    /// A fill and the text that reads well on it.
    struct Paint {
        var fill: Color
        var ink: Color
    }

    let page: Color
    /// Rows, cards, pinned bars and section backgrounds.
    let surface: Color
    /// Elements that hold others, or have nothing to show.
    let well: Color
    let separator: Color
    let primary: Color
    let secondary: Color
    let tertiary: Color
    let badge: Color = Color(hex: 0xDF_3A40)
    /// A hue for each section in turn. All have about the same lightness and chroma in OKLCH.
    private let hues: [(ink: UInt32, deep: UInt32, pale: UInt32)]

    /// Steps from deep to pale, shuffled so that a cell differs from its neighbours in up to seven columns.
    private static let shades: [Double] = [2, 5, 0, 3, 6, 1, 4, 7].map { $0 / 7 }
    /// For each hue, the one beside it on the colour wheel.
    private static let kindredHues: [Int] = [5, 4, 7, 6, 1, 0, 3, 2]

    static func classic(_ appearance: Appearance) -> Colors { appearance == .dark ? dark : light }

    private static let light: Colors = Colors(
        page: Color(hex: 0xF4_F4F7), surface: .white, well: Color(hex: 0xE6_E7EC),
        separator: Color(hex: 0xDC_DDE3), primary: Color(hex: 0x1B_1C21), secondary: Color(hex: 0x67_6973),
        tertiary: Color(hex: 0xB9_BBC4),
        hues: [
            (ink: 0x19_355E, deep: 0x89_AFF9, pale: 0xB3_D4FB),
            (ink: 0x57_2414, deep: 0xF3_9783, pale: 0xFA_C7B3),
            (ink: 0x00_402F, deep: 0x69_CDA1, pale: 0xAC_E6D3),
            (ink: 0x3C_2A58, deep: 0xC0_9DEA, pale: 0xD3_C9F8),
            (ink: 0x46_3102, deep: 0xEB_B767, pale: 0xF6_E1B2),
            (ink: 0x01_3D48, deep: 0x62_C5D6, pale: 0xAD_E1F2),
            (ink: 0x54_2137, deep: 0xEA_94BD, pale: 0xFA_C3D2),
            (ink: 0x22_3E0F, deep: 0xA1_C878, pale: 0xC5_E6BD),
        ])

    private static let dark: Colors = Colors(
        page: Color(hex: 0x10_1013), surface: Color(hex: 0x1F_2025), well: Color(hex: 0x2A_2B31),
        separator: Color(hex: 0x35_363D), primary: Color(hex: 0xF2_F2F5), secondary: Color(hex: 0x9C_9EA8),
        tertiary: Color(hex: 0x5B_5D66),
        hues: [
            (ink: 0x06_132A, deep: 0x60_83D3, pale: 0x79_A7E2),
            (ink: 0x26_0A05, deep: 0xCD_6A5C, pale: 0xE0_937A),
            (ink: 0x00_1910, deep: 0x37_9D74, pale: 0x67_B8A1),
            (ink: 0x17_0E27, deep: 0x99_73C2, pale: 0xAA_9ADC),
            (ink: 0x1D_1100, deep: 0xC2_8B33, pale: 0xD2_B16D),
            (ink: 0x00_171D, deep: 0x1C_98AA, pale: 0x69_B2C9),
            (ink: 0x24_0915, deep: 0xBC_6892, pale: 0xD6_8EA4),
            (ink: 0x09_1802, deep: 0x74_984C, pale: 0x8C_B782),
        ])

    /// The theme's own paint for a cell.
    func paint(hue: Int, item: Int) -> Paint {
        func shade(of hue: Int) -> Color {
            let ends = hues[cycling: hue]
            return Color(hex: ends.deep).mixed(
                with: Color(hex: ends.pale), amount: Self.shades[cycling: item])
        }
        // Cells three or five apart are only one step apart, so every other cell also leans to a kindred hue.
        let lean = item.isMultiple(of: 2) ? 0 : 0.18
        let fill = shade(of: hue).mixed(with: shade(of: Self.kindredHues[cycling: hue]), amount: lean)
        return Paint(fill: fill, ink: Color(hex: hues[cycling: hue].ink))
    }

    /// A colour of the user's, with white on it or else a deep shade of itself.
    func paint(filling fill: Color) -> Paint {
        let seen = page.mixed(with: fill, amount: Double(fill.alpha) / 255)
        return Paint(fill: fill, ink: seen.isLight ? seen.mixed(with: .black, amount: 0.8) : .white)
    }

    /// The colours whose text reads well on `background`.
    func suiting(_ background: Color?) -> Colors {
        guard let background, background.alpha > 127 else { return self }
        return background.isLight ? .light : .dark
    }
}

extension Color {
    static let white: Color = Color(hex: 0xFF_FFFF)
    static let black: Color = Color(hex: 0)

    func withAlpha(_ alpha: UInt8) -> Color { Color(red: red, green: green, blue: blue, alpha: alpha) }

    /// An opaque colour `amount` of the way to `other`.
    func mixed(with other: Color, amount: Double) -> Color {
        func mix(_ own: UInt8, _ other: UInt8) -> UInt8 {
            UInt8((Double(own) + (Double(other) - Double(own)) * amount).rounded())
        }
        return Color(red: mix(red, other.red), green: mix(green, other.green), blue: mix(blue, other.blue))
    }

    /// Whether white text would fall below a contrast of about 3. Squares stand in for sRGB's curve.
    fileprivate var isLight: Bool {
        func linear(_ channel: UInt8) -> Double { Double(channel) * Double(channel) / (255 * 255) }
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.31
    }
}

extension Array {
    /// The element at any `offset`, counting round and round. The array must not be empty.
    subscript(cycling offset: Int) -> Element { self[(offset % count + count) % count] }
}
