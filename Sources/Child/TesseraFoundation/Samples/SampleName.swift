/// The name of a property or key, as the words from which its meaning is guessed.
struct SampleName {
    /// In lower case: `posterURL`, `poster_url` and `poster-urls` are all "poster" and then "url" or "urls".
    let words: [String]
    /// The words of what holds it, such as `author` around `name`.
    var context: [String] = []

    init(_ name: String) {
        var words: [String] = []
        var word = ""
        let letters = Array(name)
        for (index, letter) in letters.enumerated() {
            let followsLowerCase = index > 0 && letters[index - 1].isLowercase
            // The last capital of an acronym starts the next word, unless only a plural follows: URLString, URLs.
            let rest = letters[(index + 1)...].prefix(while: \.isLowercase)
            let startsWord = letter.isUppercase && (followsLowerCase || rest.count > 1)
            if !letter.isLetter || startsWord, !word.isEmpty {
                words.append(word)
                word = ""
            }
            if letter.isLetter { word += letter.lowercased() }
        }
        self.words = word.isEmpty ? words : words + [word]
    }

    /// Whether any word is one of `candidates`, which are parted by spaces, or its plural.
    func has(_ candidates: String) -> Bool { words.contains { Self.isAmong($0, candidates) } }

    /// Whether the last word, which in English says what the thing is, is one of `candidates`.
    func ends(with candidates: String) -> Bool { words.last.map { Self.isAmong($0, candidates) } ?? false }

    func isWithin(_ candidates: String) -> Bool { context.contains { Self.isAmong($0, candidates) } }

    /// Whether a value of this name would report a failure, or lead to another page.
    var isBetterAbsent: Bool {
        if has("error failure fault exception warning cursor") { return true }
        guard let first = words.first, ["next", "prev", "previous"].contains(first) else { return false }
        return words.count == 1 || has("page url link token offset href")
    }

    private static func isAmong(_ word: String, _ candidates: String) -> Bool {
        candidates.utf8.split(separator: UInt8(ascii: " ")).contains { candidate in
            guard word.utf8.starts(with: candidate) else { return false }
            let rest = word.utf8.dropFirst(candidate.count)
            return rest.isEmpty || rest.elementsEqual("s".utf8)
        }
    }
}
