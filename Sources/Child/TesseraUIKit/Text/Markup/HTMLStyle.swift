import TesseraLayout

/// How a stretch of HTML looks. Text with no style is black Times at 12 points, as on a phone.
struct HTMLStyle: Equatable {
    /// Each heading's size and its space below, in ems.
    private static let headings: [String: (size: CGFloat, spacing: CGFloat)] = [
        "h1": (2, 0.67), "h2": (1.5, 0.83), "h3": (1.17, 1), "h4": (1, 1.33), "h5": (0.83, 1.67),
        "h6": (0.67, 2.33),
    ]
    private static let systemFamilies: Set<String> = ["-apple-system", "system-ui", ".applesystemuifont"]

    private(set) var paragraphSpacing: CGFloat = 0
    private var family: String = "Times New Roman"
    private var size: CGFloat = 12
    private var weight: Int = 400
    private var isItalic: Bool = false
    private var isUnderlined: Bool = false
    private var isStruckThrough: Bool = false
    private var color: UIColor = .black
    private var background: UIColor?
    private var link: URL?
    private var alignment: NSTextAlignment = .natural
    private var indent: CGFloat = 0

    var attributes: [NSAttributedString.Key: Any] {
        let paragraph = NSMutableParagraphStyle()
        paragraph.alignment = alignment
        paragraph.paragraphSpacing = paragraphSpacing
        paragraph.headIndent = indent
        var attributes: [NSAttributedString.Key: Any] = [
            .font: font, .foregroundColor: color, .paragraphStyle: paragraph,
        ]
        attributes[.backgroundColor] = background
        attributes[.link] = link
        attributes[.underlineStyle] = isUnderlined ? 1 : nil
        attributes[.strikethroughStyle] = isStruckThrough ? 1 : nil
        return attributes
    }

    private var font: UIFont {
        let isSystem = Self.systemFamilies.contains(family.lowercased())
        let face = (weight >= 600 ? " Bold" : "") + (isItalic ? " Italic" : "")
        let named = isSystem ? nil : UIFont(name: family + face, size: size)
        if let named, named.file != nil { return named }
        return (named ?? .systemFont(ofSize: size)).changing {
            $0.weight = weight
            $0.isItalic = isItalic
        }
    }

    mutating func apply(tag: String, attributes: [String: String]) {
        if let heading = Self.headings[tag] {
            size *= heading.size
            weight = 700
            paragraphSpacing = size * heading.spacing
        }
        switch tag {
        case "b", "strong": weight = 700
        case "i", "em", "cite": isItalic = true
        case "u", "ins": isUnderlined = true
        case "s", "strike", "del": isStruckThrough = true
        case "code", "pre", "tt": family = "Courier"
        case "small": size /= 1.2
        case "big": size *= 1.2
        case "p": paragraphSpacing = size
        case "li": indent = 36
        case "center": alignment = .center
        case "a" where attributes["href"] != nil:
            link = attributes["href"].flatMap(URL.init(string:))
            color = UIColor(cgColor: CGColor(hex: 0x00_00EE))
            isUnderlined = true
        default: break
        }
        for (name, property) in [
            ("color", "color"), ("face", "font-family"), ("align", "text-align"), ("size", "size"),
        ] {
            if let value = attributes[name] { apply(declarations: property + ":" + value) }
        }
    }

    mutating func apply(declarations: String) {
        for declaration in declarations.split(separator: ";") {
            let parts = declaration.split(separator: ":", maxSplits: 1).map {
                $0.trimmingCharacters(in: .whitespacesAndNewlines)
            }
            guard parts.count == 2, !apply(parts[1], to: parts[0].lowercased()) else { continue }
            Self.reportUnread(parts[0])
        }
    }

    static func reportUnread(_ text: String) {
        reportStandIn(
            .unsupported, for: "CSS \(text)", affects: .frames, "HTML is drawn without its style '\(text)'")
    }

    /// Says whether the property and the value are known.
    private mutating func apply(_ given: String, to property: String) -> Bool {
        let value = given.lowercased()
        func set<Value>(_ keyPath: WritableKeyPath<HTMLStyle, Value>, _ new: Value?) -> Bool {
            if let new { self[keyPath: keyPath] = new }
            return new != nil
        }
        switch property {
        case "font-family":
            return set(
                \.family,
                given.split(separator: ",").first?.trimmingCharacters(in: CharacterSet(charactersIn: " '\"")))
        case "font-size": return set(\.size, length(value))
        case "font-weight": return set(\.weight, ["bold": 700, "normal": 400][value] ?? Int(value))
        case "font-style": return set(\.isItalic, value != "normal")
        case "color": return set(\.color, Self.color(value))
        case "background-color":
            background = Self.color(value)
            return background != nil || value == "transparent"
        case "text-align":
            return set(
                \.alignment,
                ["left": .left, "center": .center, "right": .right, "justify": .justified][value])
        case "text-decoration":
            return set(\.isUnderlined, value.contains("underline"))
                && set(\.isStruckThrough, value.contains("line-through"))
        default: return false
        }
    }

    private func length(_ text: String) -> CGFloat? {
        let digits = text.prefix { $0.isNumber || $0 == "." }
        let units: [Substring: CGFloat] = ["": 1, "px": 1, "pt": 4.0 / 3, "em": size, "%": size / 100]
        return units[text[digits.endIndex...]].flatMap { unit in Double(digits).map { $0 * unit } }
    }

    private static func color(_ text: String) -> UIColor? {
        if text.hasPrefix("rgb") {
            let numbers = text.split { !$0.isNumber && $0 != "." }.compactMap { Double($0) } + [1]
            guard numbers.count > 3 else { return nil }
            return UIColor(
                red: numbers[0] / 255, green: numbers[1] / 255, blue: numbers[2] / 255, alpha: numbers[3])
        }
        let named: [String: Int] = [
            "black": 0, "white": 0xFF_FFFF, "gray": 0x80_8080, "grey": 0x80_8080, "red": 0xFF_0000,
            "green": 0x00_8000,
            "blue": 0x00_00FF, "orange": 0xFF_A500, "yellow": 0xFF_FF00, "purple": 0x80_0080,
        ]
        let digits =
            text.count == 4 ? text.dropFirst().map { "\($0)\($0)" }.joined() : String(text.dropFirst())
        let hex = named[text] ?? (text.hasPrefix("#") && digits.count == 6 ? Int(digits, radix: 16) : nil)
        return hex.map { UIColor(cgColor: CGColor(hex: $0)) }
    }
}
