import TesseraLayout

/// How a screen changed apart from its list's elements: a line for each cause, and one for all that only moved.
enum WindowDifference {
    private static let mostNames: Int = 3

    static func lines(from oldList: AttributeList, to newList: AttributeList, _ closeness: Closeness)
        -> [String]
    {
        guard oldList.window != newList.window else { return [] }
        guard let old = oldList.window, let new = newList.window else {
            return [
                newList.window == nil
                    ? "the screen around the list is gone" : "the list is now part of a screen"
            ]
        }
        let pairing = ViewPairing(old: old.views, in: old.size, new: new.views, in: new.size)
        let notes = ViewDifference.notes(in: pairing, closeness)
        // Beside a list, a view could as well be in one of its cells.
        let place = newList.isScreenWithoutList ? "" : " in the window"
        func clauses(_ notes: [ViewDifference.Note]) -> [String] {
            notes.grouped(by: \.change.detail).map { detail, members in
                let isPlural = Set(members.map(\.name)).count > 1 && detail.hasPrefix("is ")
                return "\(names(of: members))\(place) \(isPlural ? "are" + detail.dropFirst(2) : detail)"
            }
        }
        let contents = clauses(notes.filter(\.change.isContent))
        let others = clauses(notes.filter { !$0.change.isContent && !$0.change.isMove })
        var moves = clauses(notes.filter(\.change.isMove))

        let shift = closeness.shift(from: old.origin, to: new.origin)
        let list = newList.listView.map(ViewDifference.name) ?? "the list"
        let isMentioned = notes.contains { $0.change.isMove && $0.name == list }
        if shift != .zero, !isMentioned, !oldList.isScreenWithoutList, !newList.isScreenWithoutList {
            moves.insert("\(list) \(ViewChange.move(by: shift).detail)", at: 0)
        }
        return Settings.changes(old, new, closeness) + contents + others
            + (moves.isEmpty ? [] : [moves.joined(separator: "; ")])
    }

    /// "title", "title and the UILabel "Price"", "title, price and 5 other views".
    private static func names(of notes: [ViewDifference.Note]) -> String {
        let names = notes.map { note in
            // A change of text quotes the text itself.
            let text = note.change.isAboutText ? nil : note.text
            return (note.name ?? "") + (text.map { " " + Wording.quoted($0) } ?? "")
        }
        let distinct = names.grouped(by: { $0 }).map(\.key)
        let shown = distinct.prefix(names.count > mostNames ? mostNames - 1 : mostNames)
        let rest = names.count - shown.count
        return Wording.list(shown + (rest > 0 ? [Wording.count(rest, "other view")] : []))
    }
}
