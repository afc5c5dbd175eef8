import TesseraBuild

/// Fills a `SwiftScan` from the tokens of a file.
struct ScanReader {
    var tokens: SwiftTokens
    let conditions: BuildConditions
    var scan: SwiftScan
    /// The groups that are open, with the depth of brackets inside each.
    var open: [(index: Int, depth: Int)] = []
    /// The brackets that are open.
    var brackets: [UInt8] = []
    /// After a dot, a keyword is only a name.
    var isAfterDot: Bool = false
    /// Whether the declaration being read is a `let` or `var`, which may go on after a comma.
    var isInProperties: Bool = false
    var isMain: Bool = false
    var isInPreview: Bool = false
    var isWeak: Bool = false
    /// Whether `private` has come since the last declaration.
    var isPrivate: Bool = false
    var isOutlet: Bool = false
    var current: SwiftTokens.Token?
    /// The line of the last `#Preview`, whose opening bracket may be on the next.
    var lineOfPreview: Int = 0

    /// Past this, names would grow with the square of the file's length.
    static let deepestName: Int = 64

    var depth: Int { brackets.count }
    /// Whether what comes next is a member of the innermost type, or at the top level of the file.
    var isAtMemberLevel: Bool { depth == open.last?.depth ?? 0 }

    mutating func read() {
        advance()
        while let token = current {
            advance()
            switch token {
            case .word(let word): read(word)
            case .mark(let mark): read(mark: mark)
            default: break
            }
            isAfterDot = if case .mark(UInt8(ascii: ".")) = token { true } else { false }
        }
    }

    private mutating func advance() {
        if case .word("#Preview") = current { lineOfPreview = tokens.line }
        current = tokens.next()
        while case .word(let word) = current, word.utf8.first == UInt8(ascii: "#"), follow(directive: word) {
            current = tokens.next()
        }
    }

    private mutating func read(mark: UInt8) {
        switch mark {
        case UInt8(ascii: "{"), UInt8(ascii: "("), UInt8(ascii: "["): brackets.append(mark)
        case UInt8(ascii: "}"), UInt8(ascii: ")"), UInt8(ascii: "]"):
            _ = brackets.popLast()
            while depth < open.last?.depth ?? 0 {
                open.removeLast()
                isInProperties = false
            }
            if depth == 0, mark == UInt8(ascii: "}") { isInPreview = false }
        case UInt8(ascii: "@"):
            if current == .word("main") || current == .word("UIApplicationMain") { isMain = true }
        case UInt8(ascii: ","):
            if isInProperties, isAtMemberLevel, startsProperty { readProperty() }
        default: break
        }
    }

    /// Whether the word after a comma is a new name, and not a type between angle brackets.
    private var startsProperty: Bool {
        guard case .word(let name) = current else { return false }
        var ahead = tokens
        let next = ahead.next()
        if case .sign(let sign) = next { return sign.hasPrefix("=") && !sign.hasPrefix("==") }
        return next == .mark(UInt8(ascii: ":")) || (next == .mark(UInt8(ascii: ",")) && !name.isCapitalized)
    }

    private mutating func read(_ word: String) {
        if word.isCapitalized { return note(type: word) }
        if word == "_exported", current == .word("import") {
            advance()
            return readImport(isExported: true)
        }
        guard !isAfterDot else { return }
        guard isAtMemberLevel else {
            if case .word(let name) = current, name.isCapitalized, brackets.last == UInt8(ascii: "{"),
                ["class", "struct", "enum", "protocol", "actor"].contains(word)
            {
                readHeading(after: word)
            }
            return
        }
        defer { isPrivate = word == "private" || (isPrivate && ["final", "indirect"].contains(word)) }
        switch word {
        case "import": readImport()
        case "class", "struct", "enum", "protocol", "actor", "extension": readHeading(after: word)
        case "public", "open": scan.declaresInterface = true
        case "case", "if", "guard", "while": isInProperties = false
        case "typealias": readAlias()
        case "func", "operator", "precedencegroup":
            isInProperties = false
            if case .sign(let sign) = current { declare(sign) } else { takeWord().map { declare($0) } }
        case "init", "subscript":
            isInProperties = false
            declare(word)
        case "var", "let":
            isInProperties = true
            readProperty()
        case "weak", "unowned": isWeak = true
        case "#Preview":
            var preview = SwiftScan.Preview(line: lineOfPreview)
            if current == .mark(UInt8(ascii: "(")) {
                brackets.append(UInt8(ascii: "("))
                advance()
                if case .string(let range) = current { preview.title = tokens.text(in: range) }
            }
            scan.previews.append(preview)
            isInPreview = true
        default: break
        }
    }

    private mutating func note(type name: String) {
        if name == "IBOutlet" { isOutlet = true }
        if name.hasPrefix("UICollectionView") && name.hasSuffix("Layout")
            || name == "NSCollectionLayoutSection"
        {
            scan.mentionsLayout = true
        }
        if isInPreview { scan.previews[scan.previews.count - 1].made.insert(name) }
        guard let index = open.last(where: { !scan.groups[$0.index].isLocal })?.index else { return }
        var ahead = tokens
        let isInitialized = current == .mark(UInt8(ascii: ".")) && ahead.next() == .word("init")
        if current == .mark(UInt8(ascii: "(")) || isInitialized { scan.groups[index].made.insert(name) }
    }

    private mutating func readImport(isExported: Bool = false) {
        let kinds = ["class", "struct", "enum", "protocol", "typealias", "func", "var", "let"]
        guard let first = takeWord(), let module = kinds.contains(first) ? takeWord() : first else { return }
        scan.imports.insert(module)
        if isExported { scan.reexports.insert(module) }
    }

    private mutating func readAlias() {
        isInProperties = false
        guard let name = takeWord() else { return }
        declare(name)
        guard open.isEmpty, current == .sign("=") else { return }
        advance()
        scan.aliases[name] = takeDottedName()
        scan.aliases[name].map { note(type: $0) }
    }

    private mutating func readProperty() {
        defer {
            isWeak = false
            isOutlet = false
        }
        if current == .mark(UInt8(ascii: "(")) { return readTupleOfProperties() }
        guard let name = takeWord() else { return }
        declare(name)
        guard current == .mark(UInt8(ascii: ":")), let index = open.last?.index, isOutlet || !isWeak else {
            return
        }
        advance()
        // A property of type `UICollectionView.ScrollDirection` holds no collection view.
        var ahead = tokens
        guard case .word(let type) = current, ahead.next() != .mark(UInt8(ascii: ".")) else { return }
        scan.groups[index].held.insert(type)
    }

    /// Such as `let (width, height) = ...`. The tokens are left to be read again, so that brackets are counted.
    private mutating func readTupleOfProperties() {
        var ahead = tokens
        while case .word(let name) = ahead.next() {
            if name != "_" { declare(name) }
            guard ahead.next() == .mark(UInt8(ascii: ",")) else { return }
        }
    }

    private mutating func readHeading(after keyword: String) {
        guard case .word(let first) = current,
            !["func", "var", "let", "override", "subscript", "final"].contains(first)
        else { return }
        var group = SwiftScan.Group(name: takeDottedName() ?? first, keyword: keyword)
        if keyword == "class" || keyword == "struct" { group.line = tokens.line }
        group.isLocal = !isAtMemberLevel || open.last.map { scan.groups[$0.index].isLocal } == true
        group.isPrivateMember = open.last.map { isPrivate || scan.groups[$0.index].isPrivateMember } ?? false
        if keyword != "extension", isAtMemberLevel { declare(group.name) }
        if isMain, keyword == "class" { scan.mainClass = group.name }
        isMain = false
        isInProperties = false
        if let outer = open.last, open.count < Self.deepestName {
            group.name = scan.groups[outer.index].name + "." + group.name
        }
        var angles = 0
        var isAfterWhere = false
        var isInList = false
        while let token = current, token != .mark(UInt8(ascii: "{")) {
            if case .sign(let sign) = token {
                angles += sign.count { $0 == "<" } - (sign == "->" ? 0 : sign.count { $0 == ">" })
                group.isGeneric = group.isGeneric || !isInList
            }
            isInList = isInList || (angles == 0 && token == .mark(UInt8(ascii: ":")))
            isAfterWhere = isAfterWhere || token == .word("where")
            if isInList, angles == 0, !isAfterWhere, let name = takeDottedName() {
                group.inherited.append(name)
                if name.hasPrefix("UICollectionView"), name.hasSuffix("Layout") {
                    scan.mentionsLayout = true
                }
            } else {
                advance()
            }
        }
        scan.groups.append(group)
        open.append((scan.groups.count - 1, depth + 1))
        brackets.append(UInt8(ascii: "{"))
        advance()
    }

    private mutating func declare(_ name: String) {
        if let index = open.last?.index {
            scan.groups[index].members.append(name)
        } else {
            scan.names.append(name)
        }
    }

    private mutating func takeWord() -> String? {
        guard case .word(let word) = current else { return nil }
        advance()
        return word
    }

    private mutating func takeDottedName() -> String? {
        guard var name = takeWord() else { return nil }
        while current == .mark(UInt8(ascii: ".")) {
            advance()
            name = (name == "UIKit" ? "" : name + ".") + (takeWord() ?? "")
        }
        return name
    }

    /// Passes over whatever `#if` leaves out, and says whether the word was one of its directives.
    private mutating func follow(directive: String) -> Bool {
        switch directive {
        case "#if":
            while !conditionHolds(), skipBranch() == "#elseif" {}
        // The branch before these was the one that held.
        case "#elseif", "#else":
            while let next = skipBranch(), next != "#endif" {}
        case "#endif": break
        default: return false
        }
        return true
    }

    private mutating func conditionHolds() -> Bool {
        let condition = tokens.condition()
        let holds = conditions.holds(condition)
        scan.answers[condition] = holds
        return holds
    }

    /// Gives the directive that ends the branch, or `nil` at the end of the file.
    private mutating func skipBranch() -> String? {
        var nested = 0
        while let token = tokens.next() {
            guard case .word(let word) = token, word.utf8.first == UInt8(ascii: "#") else { continue }
            if nested == 0, ["#endif", "#else", "#elseif"].contains(word) { return word }
            nested += word == "#if" ? 1 : word == "#endif" ? -1 : 0
        }
        return nil
    }
}

extension String {
    /// Whether it starts with a capital letter of ASCII, as the names of types do.
    var isCapitalized: Bool { utf8.first.map { $0 &- 0x41 < 26 } ?? false }
}
