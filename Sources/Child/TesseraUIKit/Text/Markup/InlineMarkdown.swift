#if !canImport(Darwin)
    /// CommonMark's emphasis, code and links within one paragraph, and GitHub's struck text.
    struct InlineMarkdown {
        /// Text, or a run of marks that may yet open or close some emphasis.
        private struct Piece {
            var text: String
            var intent: InlinePresentationIntent = []
            var link: URL?
            var canOpen: Bool = false
            var canClose: Bool = false
        }

        private var pieces: [Piece] = []
        /// The places of the `[` that no `]` has closed yet.
        private var brackets: [Int] = []
        private var rest: Substring
        private var previous: Character = " "

        static func parse(_ text: String) -> AttributedString {
            var parser = InlineMarkdown(rest: text[...])
            while let character = parser.rest.first {
                let before = parser.rest
                parser.read(character)
                parser.previous = before[..<parser.rest.startIndex].last ?? " "
            }
            parser.matchEmphasis(from: 0)
            return parser.pieces.reduce(into: AttributedString()) { result, piece in
                var part = AttributedString(piece.text)
                part.inlinePresentationIntent = piece.intent.isEmpty ? nil : piece.intent
                part.link = piece.link
                result += part
            }
        }

        private init(rest: Substring) { self.rest = rest }

        private mutating func read(_ character: Character) {
            if let entity = CharacterEntity.take(from: &rest) {
                return pieces.append(Piece(text: String(entity)))
            }
            switch character {
            case "\\" where rest.dropFirst().first.map(Self.isMark) == true:
                rest.removeFirst()
                add(count: 1)
            case "`": readCode()
            case "*", "_", "~": readDelimiters(character)
            case "!" where rest.hasPrefix("!["), "[":
                brackets.append(pieces.count)
                add(count: character == "!" ? 2 : 1)
            case "]": readLinkEnd()
            default: readText()
            }
        }

        private mutating func add(count: Int, link: URL? = nil) {
            pieces.append(Piece(text: String(rest.prefix(count)), link: link))
            rest = rest.dropFirst(count)
        }

        /// An address is a link, with or without angle brackets around it.
        private mutating func readText() {
            let isBracketed = rest.first == "<"
            let start = rest.dropFirst(isBracketed ? 1 : 0)
            guard !previous.isLetterOrDigit, start.hasPrefix("http://") || start.hasPrefix("https://") else {
                return add(count: max(1, rest.prefix(while: \.isLetterOrDigit).count))
            }
            var address = start.prefix { !$0.isWhitespace && $0 != ">" && $0 != "]" }
            while !isBracketed, address.last.map(".,:;!?*_~)".contains) == true { address.removeLast() }
            rest = start
            add(count: address.count, link: URL(string: String(address)))
            if isBracketed, rest.first == ">" { rest.removeFirst() }
        }

        private mutating func readCode() {
            let fence = rest.prefix { $0 == "`" }
            let after = rest[fence.endIndex...]
            guard let end = after.range(of: fence) else { return add(count: fence.count) }
            let code = after[..<end.lowerBound]
            let isPadded = code.count > 2 && code.first == " " && code.last == " "
            pieces.append(Piece(text: String(isPadded ? code.dropFirst().dropLast() : code), intent: .code))
            rest = after[end.upperBound...]
        }

        private mutating func readDelimiters(_ mark: Character) {
            let run = rest.prefix { $0 == mark }
            rest = rest[run.endIndex...]
            let next = rest.first ?? " "
            func flanks(_ inner: Character, outer: Character) -> Bool {
                !inner.isWhitespace && (!Self.isMark(inner) || outer.isWhitespace || Self.isMark(outer))
            }
            var piece = Piece(text: String(run))
            // An underscore inside a word is only an underscore.
            piece.canOpen = flanks(next, outer: previous) && (mark != "_" || !previous.isLetterOrDigit)
            piece.canClose = flanks(previous, outer: next) && (mark != "_" || !next.isLetterOrDigit)
            pieces.append(piece)
        }

        private mutating func readLinkEnd() {
            guard let start = brackets.popLast(), rest.hasPrefix("]("), let end = rest.firstIndex(of: ")")
            else {
                return add(count: 1)
            }
            let address = rest[..<end].dropFirst(2).split(separator: " ").first ?? ""
            rest = rest[end...].dropFirst()
            matchEmphasis(from: start)
            // Of an image, only the description is shown.
            let link = pieces[start].text == "[" ? URL(string: String(address)) : nil
            pieces[start].text = ""
            for index in start..<pieces.count { pieces[index].link = link }
        }

        /// Pairs each run that closes with the nearest before it that opens.
        private mutating func matchEmphasis(from start: Int) {
            var openers: [Int] = []
            for closer in start..<pieces.count {
                while pieces[closer].canClose, let mark = pieces[closer].text.first,
                    let place = openers.lastIndex(where: { pieces[$0].text.first == mark })
                {
                    let opener = openers[place]
                    openers.removeSubrange((place + 1)...)
                    let length = min(2, pieces[opener].text.count, pieces[closer].text.count)
                    let intent: InlinePresentationIntent =
                        mark == "~" ? .strikethrough : length == 2 ? .stronglyEmphasized : .emphasized
                    for inner in (opener + 1)..<closer { pieces[inner].intent.insert(intent) }
                    pieces[opener].text.removeLast(length)
                    pieces[closer].text.removeFirst(length)
                }
                if pieces[closer].canOpen { openers.append(closer) }
                pieces[closer].canOpen = false
                pieces[closer].canClose = false
            }
        }

        private static func isMark(_ character: Character) -> Bool {
            character.isPunctuation || character.isSymbol
        }
    }
#endif
