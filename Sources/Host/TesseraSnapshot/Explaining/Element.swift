import TesseraLayout
import TesseraSystem

/// An element of a list, by its place there. Sorting and grouping whole `Attributes` would take gigabytes.
@dynamicMemberLookup
struct Element: Equatable {
    private let all: [Attributes]
    private let index: Int
    /// Whether a picture left it out. Only its place and content are then known.
    let isOffScreen: Bool
    /// Whether its list is a table, whose cells a reader calls rows.
    let isInTable: Bool

    static func all(_ elements: [Attributes], areOffScreen: Bool = false, inTable: Bool = false) -> [Element]
    {
        elements.indices.map {
            Element(all: elements, index: $0, isOffScreen: areOffScreen, isInTable: inTable)
        }
    }

    subscript<Field>(dynamicMember field: KeyPath<Attributes, Field>) -> Field { all[index][keyPath: field] }

    /// The photo without its folder, which differs from machine to machine.
    var imageName: String? { self.image.map(Path.name) }

    /// What a reader would know the element by, if anything.
    var content: [String?]? {
        let parts =
            [self.text, self.subtitle, self.label, imageName] + self.views.flattened().compactMap(\.text)
        return parts.contains { $0 != nil } ? parts : nil
    }

    /// The `id` among its values, which holds even when its content changes.
    var id: Value? { self.values["id"] }

    static func == (first: Element, second: Element) -> Bool {
        first.all[first.index] == second.all[second.index]
    }
}

extension AttributeList {
    /// Whether the elements are a table's, as far as the name of its class tells.
    var isTable: Bool { listView?.className.hasSuffix("TableView") == true }
}
