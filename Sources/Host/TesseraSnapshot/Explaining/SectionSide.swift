import TesseraLayout

/// One section of one list.
struct SectionSide {
    var number: Int?
    var attributes: SectionAttributes?
    var elements: [Element] = []
    /// The part of the content that is on screen, if the list may hold no more than that.
    var window: Rect?
    /// Whether headers, footers and decorations are listed even if they are off screen.
    var hasEveryAccessory: Bool
    /// What a reader calls its cells.
    let cellNoun: String
    private(set) var hasEveryCell: Bool = true

    var cells: [Element] { elements.filter { $0.kind == .cell } }
    var headerText: String? { elements.first { $0.kind == .header }?.content?.compactMap { $0 }.first }

    /// What a reader would call the section.
    var title: String? { attributes?.id ?? headerText }

    /// The sections of a list, with the elements of the whole layout under `nil`.
    static func all(in list: AttributeList, offScreen: [Attributes]?) -> [Int?: SectionSide] {
        let reach = list.visibleRect.expanded(by: 1)
        let isOnlyVisible = list.elements.allSatisfy { $0.boundingBox.expanded(by: 1).intersects(reach) }
        let empty = SectionSide(
            window: isOnlyVisible ? list.visibleRect : nil,
            hasEveryAccessory: !isOnlyVisible || offScreen != nil, cellNoun: list.isTable ? "row" : "cell")
        var sides: [Int?: SectionSide] = [nil: empty]
        for (number, attributes) in list.sections.enumerated() {
            sides[number, default: empty].attributes = attributes
        }
        let shown = Element.all(list.elements, inTable: list.isTable)
        for element in shown + Element.all(offScreen ?? [], areOffScreen: true, inTable: list.isTable) {
            sides[element.section, default: empty].elements.append(element)
        }
        for (number, side) in sides {
            sides[number]?.number = number
            sides[number]?.hasEveryCell = !isOnlyVisible || side.cells.count == side.attributes?.itemCount
        }
        return sides
    }
}
