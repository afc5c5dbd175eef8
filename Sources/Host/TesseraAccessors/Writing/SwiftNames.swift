extension String {
    private static let keywords: Set<String> = [
        "Any", "Protocol", "Self", "Type", "as", "associatedtype", "break", "case", "catch", "class",
        "continue",
        "default", "defer", "deinit", "do", "else", "enum", "extension", "fallthrough", "false",
        "fileprivate", "for",
        "func", "guard", "if", "import", "in", "init", "inout", "internal", "is", "let", "nil", "operator",
        "precedencegroup", "private", "protocol", "public", "repeat", "rethrows", "return", "self", "static",
        "struct",
        "subscript", "super", "switch", "throw", "throws", "true", "try", "typealias", "var", "where",
        "while",
    ]

    /// The text as a string literal, in which nothing can be taken for code.
    var swiftLiteral: String {
        let escaped = unicodeScalars.map { scalar -> String in
            if scalar == "\"" || scalar == "\\" { return "\\" + String(scalar) }
            let isPlain = (" "..."~").contains(scalar) || scalar.properties.isAlphabetic
            return isPlain ? String(scalar) : "\\u{\(String(scalar.value, radix: 16))}"
        }
        return "\"" + escaped.joined() + "\""
    }

    /// The name as a declaration spells it, or `nil` if none can have it.
    var declarableName: String? {
        guard let first = unicodeScalars.first, self != "_", unicodeScalars.allSatisfy(\.isInName),
            first == "_" || first.properties.isXIDStart || first.properties.isEmojiPresentation
        else { return nil }
        return Self.keywords.contains(self) ? "`\(self)`" : self
    }

    /// SwiftGen's and Tuist's name for a type: "sign_in title" is `SignInTitle`, and "OK_BUTTON" `OkButton`.
    var swiftGenTypeName: String {
        let words = nameParts.flatMap { $0.split(separator: "_") }.map { String($0).uppercasingFirst }
        let hasSmallLetter = nameParts.contains { $0.uppercasingFirst.contains { ("a"..."z").contains($0) } }
        let name = hasSmallLetter ? words.joined() : words.map(\.capitalizingRuns).joined()
        return name.first?.isNumber == true ? "_" + name : name
    }

    /// Their name for a member, whose first word is small: "URLChooser" is `urlChooser`.
    var swiftGenMemberName: String {
        let name = swiftGenTypeName
        var capitals = name.prefix(while: \.isUppercase).count
        if capitals > 1, name.dropFirst(capitals).first?.isLowercase == true { capitals -= 1 }
        return name.prefix(capitals).lowercased() + name.dropFirst(capitals)
    }

    /// R.swift's name, which keeps underscores and loses leading digits: "2 ic_home-filled" is `ic_homeFilled`.
    var rSwiftName: String {
        let parts = nameParts
        let joined = (parts.first ?? "") + parts.dropFirst().map(\.uppercasingFirst).joined()
        let name = joined.drop { ("0"..."9").contains($0) }
        var capitals = name.prefix { ("A"..."Z").contains($0) }.count
        // The last capital stays if it starts a word, or ends the name.
        if name.dropFirst(capitals).first.map({ ("a"..."z").contains($0) }) ?? true { capitals -= 1 }
        let count = Swift.max(1, capitals)
        return name.prefix(count).lowercased() + name.dropFirst(count)
    }

    /// Tuist's name for a target: "design-system" is `DesignSystem`.
    var tuistName: String {
        split { !$0.isLetter && !$0.isNumber }.map { String($0).uppercasingFirst }.joined()
    }

    /// The runs between the characters that no name may hold.
    private var nameParts: [String] {
        unicodeScalars.split(omittingEmptySubsequences: false) { !$0.isInName }.map { String($0) }
    }

    private var uppercasingFirst: String { prefix(1).uppercased() + dropFirst() }

    /// A word of capitals with only the first of each run of letters left so: "H1TITLE" is "H1Title".
    private var capitalizingRuns: String {
        zip(" " + self, self).map { previous, letter in
            previous.isLetter ? letter.lowercased() : String(letter)
        }.joined()
    }
}

extension Unicode.Scalar {
    fileprivate var isInName: Bool {
        // Swift takes the symbols and emoji of the first plane for operators.
        if value > 0xFFFF, properties.isEmojiPresentation { return true }
        return properties.isXIDContinue && !properties.isPatternSyntax
    }
}
