import TesseraLayout
import TesseraSystem

/// An element of a list, by its place there. Sorting and grouping whole `Attributes` would take gigabytes.
@dynamicMemberLookup
struct Element: Equatable {
    private let all: [Attributes]
    private let index: Int

    static func all(in list: AttributeList) -> [Element] {
        list.elements.indices.map { Element(all: list.elements, index: $0) }
    }

    subscript<Field>(dynamicMember field: KeyPath<Attributes, Field>) -> Field { all[index][keyPath: field] }

    /// The photo without its folder, which differs from machine to machine.
    var imageName: String? { self.image.map(Path.name) }

    /// What a reader would know the element by, if anything.
    var content: [String?]? {
        let parts = [self.text, self.subtitle, self.label, imageName]
        return parts.contains { $0 != nil } ? parts : nil
    }

    static func == (first: Element, second: Element) -> Bool {
        first.all[first.index] == second.all[second.index]
    }
}
