/// What a Swift file declares, as far as its words show. Finding it takes no compiler, and little time.
struct SwiftScan: Sendable {
    /// A type or an extension.
    struct Group: Sendable {
        /// With the names of the types around it.
        var name: String
        var keyword: String
        var isGeneric: Bool = false
        /// The line of a class or a structure, which may be named as a screen.
        var line: Int = 0
        var inherited: [String] = []
        var members: [String] = []
        /// The types of the properties that it owns.
        var held: Set<String> = []
        /// The types of which its code makes instances.
        var made: Set<String> = []
    }

    struct Preview: Sendable {
        var title: String?
        var line: Int
        var made: Set<String> = []
    }

    /// The top-level types, functions, variables and operators.
    var names: [String] = []
    /// The type that each top-level alias stands for.
    var aliases: [String: String] = [:]
    var groups: [Group] = []
    var previews: [Preview] = []
    var imports: Set<String> = []
    /// Whether it names one of UIKit's layout classes.
    var mentionsLayout: Bool = false
    /// Whether it calls `register(defaults:)`.
    var registersDefaults: Bool = false

    init(of bytes: [UInt8]) {
        bytes.withUnsafeBufferPointer { buffer in
            var reader = ScanReader(tokens: SwiftTokens(buffer), scan: self)
            reader.read()
            self = reader.scan
        }
    }
}

private struct ScanReader {
    var tokens: SwiftTokens
    var scan: SwiftScan
    /// The groups that are open, with the depth of brackets inside each.
    var open: [(index: Int, depth: Int)] = []
    var depth: Int = 0
    var isInPreview: Bool = false
    var isWeak: Bool = false
    var isOutlet: Bool = false
    var current: SwiftTokens.Token?
    /// The line of the last `#Preview`, whose opening bracket may be on the next.
    var lineOfPreview: Int = 0

    mutating func read() {
        advance()
        while let token = current {
            advance()
            switch token {
            case .word(let word): read(word)
            case .mark(UInt8(ascii: "{")), .mark(UInt8(ascii: "(")), .mark(UInt8(ascii: "[")): depth += 1
            case .mark(UInt8(ascii: "}")), .mark(UInt8(ascii: ")")), .mark(UInt8(ascii: "]")):
                depth = max(0, depth - 1)
                while depth < open.last?.depth ?? 0 { open.removeLast() }
                if depth == 0, token == .mark(UInt8(ascii: "}")) { isInPreview = false }
            default: break
            }
        }
    }

    private mutating func advance() {
        if current == .word("#Preview") { lineOfPreview = tokens.line }
        current = tokens.next()
        if case .word(let word) = current, word == "#if" { skipIfForAnotherSystem() }
    }

    private mutating func read(_ word: String) {
        if word.utf8.first.map({ $0 &- 0x41 < 26 }) == true { return note(type: word) }
        if word == "register", current == .mark(UInt8(ascii: "(")) {
            var ahead = tokens
            if ahead.next() == .word("defaults") { scan.registersDefaults = true }
        }
        guard depth == open.last?.depth ?? 0 else { return }
        switch word {
        case "import":
            if let name = takeWord() { scan.imports.insert(name) }
        case "class", "struct", "enum", "protocol", "actor", "extension": readHeading(after: word)
        case "typealias": readAlias()
        case "func", "operator", "precedencegroup":
            if case .sign(let sign) = current { declare(sign) } else { takeWord().map { declare($0) } }
        case "init", "subscript": declare(word)
        case "var", "let": readProperty()
        case "weak", "unowned": isWeak = true
        case "#Preview":
            var preview = SwiftScan.Preview(line: lineOfPreview)
            if current == .mark(UInt8(ascii: "(")) {
                depth += 1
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
        guard let index = open.last?.index else { return }
        var ahead = tokens
        let isInitialized = current == .mark(UInt8(ascii: ".")) && ahead.next() == .word("init")
        if current == .mark(UInt8(ascii: "(")) || isInitialized { scan.groups[index].made.insert(name) }
    }

    private mutating func readAlias() {
        guard let name = takeWord() else { return }
        declare(name)
        guard open.isEmpty, current == .sign("=") else { return }
        advance()
        scan.aliases[name] = takeDottedName()
        scan.aliases[name].map { note(type: $0) }
    }

    private mutating func readProperty() {
        defer { (isWeak, isOutlet) = (false, false) }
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

    private mutating func readHeading(after keyword: String) {
        guard case .word(let first) = current,
            !["func", "var", "let", "override", "subscript", "final"].contains(first)
        else { return }
        var group = SwiftScan.Group(name: takeDottedName() ?? first, keyword: keyword)
        if keyword == "class" || keyword == "struct" { group.line = tokens.line }
        if keyword != "extension" { declare(group.name) }
        if let outer = open.last { group.name = scan.groups[outer.index].name + "." + group.name }
        var (angles, isAfterWhere, isInList) = (0, false, false)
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
        depth += 1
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

    /// Passes over a branch that is plainly not for iOS. The rewriter judges all the other conditions.
    private mutating func skipIfForAnotherSystem() {
        let condition = tokens.restOfLine().filter { !$0.isWhitespace }
        guard ["os(macOS)", "os(OSX)", "os(tvOS)", "os(watchOS)", "!os(iOS)"].contains(condition) else {
            return
        }
        var nested = 0
        while let token = tokens.next() {
            guard case .word(let word) = token else { continue }
            if nested == 0, ["#endif", "#else", "#elseif"].contains(word) { return }
            nested += word == "#if" ? 1 : word == "#endif" ? -1 : 0
        }
    }
}
