import TesseraSystem

/// The names that a module's files declare and use, as far as their words show.
struct ModuleCode {
    private static let declaringWords: Set<Substring> = [
        "enum", "struct", "class", "typealias", "let", "var",
    ]

    private var declared: Set<String> = []
    /// By each name with a capital first letter, the names that follow it after a dot.
    private(set) var members: [String: Set<String>] = [:]

    init(files: [String]) {
        for path in files {
            let text = String(decoding: (try? Files.read(path)) ?? [], as: UTF8.self)
            for line in text.utf8.split(separator: UInt8(ascii: "\n")) { read(line) }
        }
    }

    /// Whether a declaration that starts at the margin, and so is nested in none, has this name.
    func declares(_ name: String) -> Bool { declared.contains(name) }

    private mutating func read(_ line: String.UTF8View.SubSequence) {
        guard !line.drop(while: { $0 <= 0x20 }).starts(with: "//".utf8) else { return }
        let words = line.split { !Self.isWordByte($0) }
        let isAtMargin = line.first.map { $0 > 0x20 } == true
        for (word, next) in zip(words, words.dropFirst()) {
            if isAtMargin, Self.declaringWords.contains(Substring(word)) {
                declared.insert(String(Substring(next)))
            }
            guard let first = word.first, (UInt8(ascii: "A")...UInt8(ascii: "Z")).contains(first) else {
                continue
            }
            if line[word.endIndex..<next.startIndex].elementsEqual(".".utf8) {
                members[String(Substring(word)), default: []].insert(String(Substring(next)))
            }
        }
    }

    private static func isWordByte(_ byte: UInt8) -> Bool {
        (byte | 0x20) &- 0x61 < 26 || byte &- 0x30 < 10 || byte == 0x5F || byte >= 0x80
    }
}
