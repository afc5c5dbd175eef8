import TesseraLayout

/// One element before and after.
struct ElementPair {
    var old: Element
    var new: Element
}

/// The elements of one section, sorted into those that stayed, came and went.
struct SectionPairing {
    /// Elements that only one side lists.
    struct Unpaired {
        /// Those that the other side does not have.
        var absent: [Element] = []
        /// Those that it has off screen.
        var offScreen: [Element] = []
    }

    let old: SectionSide
    let new: SectionSide
    /// In reading order: header, cells, footer, the rest.
    private(set) var pairs: [ElementPair] = []
    private(set) var onlyOld: Unpaired = Unpaired()
    private(set) var onlyNew: Unpaired = Unpaired()
    private(set) var isReordered: Bool = false

    private static let readingOrder: [Attributes.Kind] = [
        .header, .cell, .footer, .supplementary, .decoration,
    ]

    init(old: SectionSide, new: SectionSide, axis: Axis, closeness: Closeness) {
        (self.old, self.new) = (old, new)
        let (before, after) = (Self.series(in: old), Self.series(in: new))
        for series in Set(before.keys).union(after.keys).sorted(by: <) {
            let (first, second) = (before[series] ?? [:], after[series] ?? [:])
            let alignment = align(first, second)
            pairs += alignment.pairs.compactMap { pair in
                first[pair.old].flatMap { old in second[pair.new].map { ElementPair(old: old, new: $0) } }
            }
            isReordered = isReordered || alignment.isReordered
            let isStill =
                pairs.allSatisfy { closeness.same($0.old.frame, $0.new.frame) }
                && closeness.same(old.attributes?.frame ?? .zero, new.attributes?.frame ?? .zero)
                && old.attributes?.offset == new.attributes?.offset
            Self.sort(
                alignment.onlyOld, of: first, from: old, to: new, axis, isStill: isStill, into: &onlyOld)
            Self.sort(
                alignment.onlyNew, of: second, from: new, to: old, axis, isStill: isStill, into: &onlyNew)
        }
    }

    /// Elements that are numbered together. A list that repeats a number has several such series.
    private struct Series: Hashable, Comparable {
        var rank: Int
        var elementKind: String
        var repetition: Int = 0

        static func < (first: Series, second: Series) -> Bool {
            (first.rank, first.elementKind, first.repetition) < (
                second.rank, second.elementKind, second.repetition
            )
        }
    }

    private static func series(in side: SectionSide) -> [Series: [Int: Element]] {
        var all: [Series: [Int: Element]] = [:]
        var repetitions: [Attributes.Identity: Int] = [:]
        for element in side.elements {
            let rank = readingOrder.firstIndex(of: element.kind) ?? 0
            var series = Series(rank: rank, elementKind: element.elementKind ?? "")
            if all[series]?[element.item] != nil {
                series.repetition = repetitions[element.identity, default: 0] + 1
                repetitions[element.identity] = series.repetition
            }
            all[series, default: [:]][element.item] = element
        }
        return all
    }

    private func align(_ before: [Int: Element], _ after: [Int: Element]) -> Alignment {
        if before.first?.value.kind == .cell, let anchors = splice(before, after) {
            return Alignment(old: Set(before.keys), new: Set(after.keys), anchors: anchors)
        }
        return Alignment(old: before.mapValues(\.content), new: after.mapValues(\.content))
    }

    /// The pairs, if one run of added or removed cells accounts for every cell that looks different.
    private func splice(_ before: [Int: Element], _ after: [Int: Element]) -> [Int: Int]? {
        func isAlike(_ number: Int, _ other: Int) -> Bool? {
            guard let first = before[number], let second = after[other] else { return nil }
            return first.content == second.content && first.color == second.color
                && Closeness(points: 0).same(first.frame.size, second.frame.size)
        }
        let growth = (new.attributes?.itemCount ?? after.count) &- (old.attributes?.itemCount ?? before.count)
        let numbers = before.keys.sorted()
        guard growth != 0, let start = numbers.first(where: { isAlike($0, $0) == false }) else { return nil }
        let shifted = numbers.filter { $0 &+ min(0, growth) >= start && after[$0 &+ growth] != nil }
        guard !shifted.isEmpty, shifted.allSatisfy({ isAlike($0, $0 &+ growth) == true }) else { return nil }
        return Dictionary(uniqueKeysWithValues: shifted.map { ($0, $0 &+ growth) })
    }

    private static func sort(
        _ orphans: [Alignment.Orphan], of elements: [Int: Element], from side: SectionSide,
        to other: SectionSide, _ axis: Axis, isStill: Bool, into unpaired: inout Unpaired
    ) {
        for orphan in orphans {
            guard let element = elements[orphan.number] else { continue }
            var isOffScreen = false
            if let window = other.window, !orphan.isDisplaced {
                var expected = element.boundingBox
                if let from = side.attributes?.frame, let to = other.attributes?.frame {
                    expected.origin[axis] +=
                        element.kind == .footer
                        ? to.end(on: axis) - from.end(on: axis) : to.start(on: axis) - from.start(on: axis)
                }
                // A cell that is gone although nothing moved has been lost by the layout.
                let follows =
                    element.kind == .cell || (element.kind == .supplementary && !other.elements.isEmpty)
                isOffScreen = !expected.intersects(window) || (follows && !isStill && other.attributes != nil)
                if element.kind == .cell, let count = other.attributes?.itemCount, orphan.counterpart >= count
                {
                    isOffScreen = false
                }
            }
            if isOffScreen { unpaired.offScreen.append(element) } else { unpaired.absent.append(element) }
        }
    }
}
