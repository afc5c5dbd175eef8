import TesseraLayout

/// The small phrases that explanations and reports are made of.
package enum Wording {
    /// "1 cell", "1,200 cells".
    package static func count(_ number: Int, _ noun: String) -> String {
        var digits = String(number)
        for place in stride(from: digits.count - 3, to: 0, by: -3) {
            digits.insert(",", at: digits.index(digits.startIndex, offsetBy: place))
        }
        return "\(digits) \(noun)\(number == 1 ? "" : "s")"
    }

    /// "a", "a and b", "a, b and c".
    static func list(_ parts: [String]) -> String {
        parts.count > 1
            ? parts.dropLast().joined(separator: ", ") + " and " + parts[parts.count - 1] : parts.joined()
    }

    /// "cell 3", "cells 0–4 and 9"; or just how many, if they are scattered.
    static func numbered(_ noun: String, _ numbers: [Int]) -> String {
        var runs: [ClosedRange<Int>] = []
        for number in numbers.sorted() {
            if let last = runs.last, number &- last.upperBound == 1 {
                runs[runs.count - 1] = last.lowerBound...number
            } else {
                runs.append(number...number)
            }
        }
        let parts = runs.flatMap {
            $0.count > 2 ? ["\($0.lowerBound)–\($0.upperBound)"] : $0.map(String.init)
        }
        return parts.count > 4
            ? count(numbers.count, noun) : "\(noun)\(numbers.count == 1 ? "" : "s") \(list(parts))"
    }

    /// A user's text, shortened and on one line.
    static func quoted(_ text: String) -> String {
        "\"" + printable(text.count > 32 ? text.prefix(31) + "…" : text) + "\""
    }

    /// The text with a space for each control character, which a terminal would obey.
    package static func printable(_ text: String) -> String {
        String(
            String.UnicodeScalarView(
                text.unicodeScalars.map { $0.properties.generalCategory == .control ? " " : $0 }))
    }

    static func span(_ old: Double, _ new: Double) -> String {
        old.shortDescription == new.shortDescription
            ? "from \(old.exactDescription) to \(new.exactDescription)"
            : "from \(old.shortDescription) to \(new.shortDescription)"
    }

    /// Two texts, cut so that the place where they part is shown.
    static func span(_ old: String?, _ new: String?) -> String {
        let shared = zip(old ?? "", new ?? "").prefix { $0 == $1 }.count
        func shown(_ text: String?) -> String {
            text.map { quoted(shared > 24 ? "…" + $0.dropFirst(shared - 12) : $0) } ?? "none"
        }
        return "from \(shown(old)) to \(shown(new))"
    }

    static func size(_ size: Size) -> String {
        "\(size.width.shortDescription)×\(size.height.shortDescription)"
    }

    /// "grew from 44 to 52", "narrowed from 183 to 175", "went from 50×50 to 60×60"; `nil` for no change.
    static func resize(_ old: Size, _ new: Size, _ closeness: Closeness) -> String? {
        switch (closeness.same(old.width, new.width), closeness.same(old.height, new.height)) {
        case (true, true): nil
        case (true, false): "\(new.height > old.height ? "grew" : "shrank") \(span(old.height, new.height))"
        case (false, true): "\(new.width > old.width ? "widened" : "narrowed") \(span(old.width, new.width))"
        case (false, false): "went from \(size(old)) to \(size(new))"
        }
    }

    /// "down 8", "left 3 and up 2".
    static func shift(_ shift: Point) -> String {
        list(
            [Axis.horizontal, .vertical].filter { shift[$0] != 0 }.map {
                "\(direction(of: shift[$0], on: $0)) \(abs(shift[$0]).shortDescription)"
            })
    }

    static func direction(of distance: Double, on axis: Axis) -> String {
        axis == .vertical ? (distance < 0 ? "up" : "down") : (distance < 0 ? "left" : "right")
    }

    /// Elements of one section by name: "the header and cells 0–3".
    static func names(_ elements: [Element], cellCount: Int? = nil, quotesText: Bool = true) -> String {
        list(
            elements.grouped(by: noun).map { noun, members in
                let first = members[0]
                guard first.kind == .cell else {
                    if members.count > 1 { return count(members.count, noun) }
                    return first.item == 0 ? "the \(noun)" : "\(noun) \(first.item)"
                }
                if members.count > 2, members.count == cellCount {
                    return "all " + count(members.count, noun)
                }
                let text = members.count == 1 && quotesText ? first.text ?? first.label : nil
                return numbered(noun, members.map(\.item)) + (text.map { " " + quoted($0) } ?? "")
            })
    }

    /// Elements of any sections by number: "1 header and 12 cells".
    static func countsByKind(_ elements: [Element]) -> String {
        list(elements.grouped(by: noun).map { count($0.members.count, $0.key) })
    }

    private static func noun(_ element: Element) -> String {
        let name = element.elementKind.map { quoted($0) + " " } ?? ""
        return switch element.kind {
        case .cell: element.isInTable ? "row" : "cell"
        case .header, .footer: (element.isPinned ? "pinned " : "") + element.kind.rawValue
        case .supplementary: name.isEmpty ? "supplementary view" : name + "view"
        case .decoration: name + "decoration"
        }
    }
}
