/// A reason why some text does not look as its author meant.
enum FontProblem: Hashable, Sendable {
    case missingInter
    case missingFamily(String)
    case missingGlyph(Unicode.Scalar)

    /// One message for each missing font, and one for all the missing glyphs, in a fixed order.
    static func messages(for problems: Set<FontProblem>) -> [String] {
        var messages: [String] = []
        var scalars: [Unicode.Scalar] = []
        for problem in problems {
            switch problem {
            case .missingInter:
                messages.append(
                    "the font Inter is not installed, so text differs from other machines'; "
                        + "install the package fonts-inter, or set `text: blocks`")
            case .missingFamily(let name):
                messages.append("the font \"\(name)\" is not installed, so the default is used")
            case .missingGlyph(let scalar): scalars.append(scalar)
            }
        }
        guard !scalars.isEmpty else { return messages.sorted() }
        let names = scalars.sorted().prefix(5).map { scalar in
            let digits = String(scalar.value, radix: 16, uppercase: true)
            return "U+" + String(repeating: "0", count: max(0, 4 - digits.count)) + digits
        }
        let rest = scalars.count > names.count ? " and \(scalars.count - names.count) more" : ""
        return messages.sorted() + [
            "no installed font has \(names.joined(separator: ", "))\(rest), so boxes are drawn; "
                + "install one that does, such as fonts-noto-core, fonts-noto-cjk or fonts-noto-color-emoji"
        ]
    }
}
