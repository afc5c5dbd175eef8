import TesseraLayout

/// One section of one list.
struct SectionSide {
    var number: Int?
    var attributes: SectionAttributes?
    var elements: [Element]
    /// The part of the content that the list covers, if it may hold only what is on screen.
    var window: Rect?

    var cells: [Element] { elements.filter { $0.kind == .cell } }

    /// What tells this section from the others when sections come and go.
    var title: String? { attributes?.id ?? elements.first { $0.kind == .header }?.text }

    /// The sections of a list, with the elements of the whole layout under `nil`.
    static func all(in list: AttributeList) -> [Int?: SectionSide] {
        let reach = list.visibleRect.expanded(by: 1)
        let isOnlyVisible = list.elements.allSatisfy { $0.boundingBox.expanded(by: 1).intersects(reach) }
        let empty = SectionSide(elements: [], window: isOnlyVisible ? list.visibleRect : nil)
        var sides: [Int?: SectionSide] = [nil: empty]
        for (number, attributes) in list.sections.enumerated() {
            sides[number, default: empty].attributes = attributes
        }
        for element in Element.all(in: list) {
            sides[element.section, default: empty].elements.append(element)
        }
        for number in Array(sides.keys) { sides[number]?.number = number }
        return sides
    }
}
