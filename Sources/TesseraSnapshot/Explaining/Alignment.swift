/// Which numbered things, cells or sections, are the same ones before and after an edit.
///
/// Without this, one inserted row would read as a change to every row after it.
struct Alignment {
    /// A thing without a partner, and the number that its partner would have had.
    struct Orphan {
        var number: Int
        var counterpart: Int
        /// Whether another thing has that number, which proves this one added or removed.
        var isDisplaced: Bool
    }

    private(set) var pairs: [(old: Int, new: Int)] = []
    private(set) var onlyOld: [Orphan] = []
    private(set) var onlyNew: [Orphan] = []

    /// Pairs things whose key is unique on both sides. The rest keep their distance from the pair before.
    init<Key: Hashable>(old: [Int: Key?], new: [Int: Key?]) {
        func unique(_ keys: [Int: Key?]) -> [Key: Int?] {
            Dictionary(keys.compactMap { number, key in key.map { ($0, Optional(number)) } }) { _, _ in nil }
        }
        let newNumbers = unique(new)
        var anchors: [Int: Int] = [:]
        for case (let key, let number?) in unique(old) { anchors[number] = newNumbers[key] ?? nil }
        self.init(old: Set(old.keys), new: Set(new.keys), anchors: anchors)
    }

    init(old: Set<Int>, new: Set<Int>, anchors: [Int: Int]) {
        var forward = anchors
        var taken = Set(anchors.values)
        var shift = 0
        for number in old.sorted() {
            if let partner = anchors[number] {
                shift = partner &- number
            } else if new.contains(number &+ shift), taken.insert(number &+ shift).inserted {
                forward[number] = number &+ shift
            }
        }
        pairs = forward.map { (old: $0.key, new: $0.value) }.sorted { $0.new < $1.new }
        onlyOld = Self.orphans(among: old, partners: forward, others: new)
        let backward = Dictionary(pairs.map { ($0.new, $0.old) }) { first, _ in first }
        onlyNew = Self.orphans(among: new, partners: backward, others: old)
    }

    /// Whether the pairs are in another order, and not just shifted by things that came or went.
    var isReordered: Bool { zip(pairs, pairs.dropFirst()).contains { $0.old > $1.old } }

    private static func orphans(among numbers: Set<Int>, partners: [Int: Int], others: Set<Int>) -> [Orphan] {
        var shift = 0
        return numbers.sorted().compactMap { number in
            if let partner = partners[number] {
                shift = partner &- number
                return nil
            }
            let orphan = Orphan(
                number: number, counterpart: number &+ shift, isDisplaced: others.contains(number &+ shift))
            if orphan.isDisplaced { shift &-= 1 }
            return orphan
        }
    }
}
