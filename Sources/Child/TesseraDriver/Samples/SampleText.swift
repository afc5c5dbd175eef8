import TesseraUIKit

/// Text for a label whose own comes with data that the app does not have here.
enum SampleText {
    private static let titles: [String] = [
        "Morning light", "Harbour", "Open road", "Field notes", "Blue hour", "North wind", "Orchard",
    ]
    private static let details: [String] = ["Sample text", "A few words", "More detail"]
    private static let numbers: [String] = ["3", "12", "7", "24", "5"]
    /// Words in a property's name, and what a label of that name holds.
    private static let figures: [(words: Set<String>, texts: [String])] = [
        (["price", "cost"], ["$4.99", "$12.00", "$0.99"]),
        (["count", "amount", "number", "badge", "quantity", "rank", "index", "score", "rating"], numbers),
        (["duration", "time", "timestamp"], ["3:24", "12:05", "0:48"]),
        (["date"], ["12 Mar", "3 Jun", "28 Oct"]),
    ]

    static func title(for item: Int) -> String { pick(titles, item) }
    static func detail(for item: Int) -> String { pick(details, item) }

    /// A number, price or the like, if the words of the label's name say that it holds one.
    static func figure(forLabelNamed words: [String], item: Int) -> String? {
        figures.first { !$0.words.isDisjoint(with: words) }.map { pick($0.texts, item) }
    }

    /// What to try, in order, where a label has no room for its sample.
    static func shorterTexts(for item: Int) -> [String] { ["Sample", pick(numbers, item), numbers[0]] }

    /// The words of a name such as `unreadCountLabel`, in lower case.
    static func words(in name: String?) -> [String] {
        (name ?? "").flatMap { $0.isUppercase ? " " + $0.lowercased() : String($0) }
            .split { !$0.isLetter }.map { String($0) }
    }

    private static func pick(_ texts: [String], _ number: Int) -> String {
        texts[Int(number.magnitude % UInt(texts.count))]
    }
}
