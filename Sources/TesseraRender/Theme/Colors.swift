import TesseraLayout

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
    /// A hue for each section in turn: its ink, then five shades.
    ///
    /// The shades are even steps in OKLCH, shuffled so that cells up to four apart differ.
    private let hues: [[UInt32]]

    static func classic(_ appearance: Appearance) -> Colors { appearance == .dark ? dark : light }

    private static let light: Colors = Colors(
        page: Color(hex: 0xF4_F4F7), surface: .white, well: Color(hex: 0xE6_E7EC),
        separator: Color(hex: 0xDC_DDE3), primary: Color(hex: 0x1B_1C21), secondary: Color(hex: 0x67_6973),
        tertiary: Color(hex: 0xB9_BBC4),
        hues: [
            [0x19_355E, 0x92_B9FA, 0xA7_CBFB, 0x89_AFF9, 0x9C_C2FA, 0xB3_D4FB],
            [0x57_2414, 0xF5_A38E, 0xF9_BBA6, 0xF3_9783, 0xF7_AF99, 0xFA_C7B3],
            [0x00_402F, 0x79_D3AE, 0x9B_E0C8, 0x69_CDA1, 0x8A_DABB, 0xAC_E6D3],
            [0x3C_2A58, 0xC4_A8EE, 0xCE_BEF5, 0xC0_9DEA, 0xC9_B3F2, 0xD3_C9F8],
            [0x46_3102, 0xED_C27A, 0xF2_D7A0, 0xEB_B767, 0xEF_CD8D, 0xF6_E1B2],
            [0x01_3D48, 0x76_CCDE, 0x9B_DAEC, 0x62_C5D6, 0x89_D3E5, 0xAD_E1F2],
            [0x54_2137, 0xEF_9FC1, 0xF6_B7CC, 0xEA_94BD, 0xF3_ABC6, 0xFA_C3D2],
            [0x22_3E0F, 0xA8_D08A, 0xBA_DFAD, 0xA1_C878, 0xB1_D79C, 0xC5_E6BD],
        ])

    private static let dark: Colors = Colors(
        page: Color(hex: 0x10_1013), surface: Color(hex: 0x1F_2025), well: Color(hex: 0x2A_2B31),
        separator: Color(hex: 0x35_363D), primary: Color(hex: 0xF2_F2F5), secondary: Color(hex: 0x9C_9EA8),
        tertiary: Color(hex: 0x5B_5D66),
        hues: [
            [0xEA_F3FF, 0x35_5E93, 0x31_4C79, 0x36_68A0, 0x34_5586, 0x2E_436C],
            [0xFF_EDE8, 0x8E_4B33, 0x75_3D2E, 0x9A_5334, 0x81_4431, 0x69_362B],
            [0xE3_F8EF, 0x03_745B, 0x15_6046, 0x04_7E66, 0x0F_6A50, 0x18_553D],
            [0xF4_EFFF, 0x64_508D, 0x55_4071, 0x6B_599C, 0x5C_487F, 0x4D_3964],
            [0xFF_F8EA, 0x87_681D, 0x74_551D, 0x8D_6E1D, 0x7D_5E1D, 0x6A_4D1C],
            [0xE0_F7FC, 0x05_6F84, 0x00_5C6A, 0x07_7892, 0x05_6576, 0x02_535E],
            [0xFF_ECF2, 0x8B_4760, 0x71_3A53, 0x99_4D66, 0x7E_405A, 0x64_344C],
            [0xF2_FAED, 0x49_7339, 0x42_5E2C, 0x4B_7A40, 0x46_6832, 0x3E_5426],
        ])

    /// The theme's own paint for a cell.
    func paint(hue: Int, item: Int) -> Paint {
        let hue = hues[cycling: hue]
        return Paint(fill: Color(hex: hue.dropFirst()[cycling: item]), ink: Color(hex: hue[0]))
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
        return 0.2126 * linear(red) + 0.7152 * linear(green) + 0.0722 * linear(blue) > 0.33
    }
}

extension RandomAccessCollection where Index == Int {
    /// The element at any `offset`, counting round and round. The collection must not be empty.
    subscript(cycling offset: Int) -> Element { self[startIndex + (offset % count + count) % count] }
}
