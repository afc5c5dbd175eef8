import TesseraLayout

/// Decodes an attribute list, taking its elements one at a time as the parser finds them.
final class AttributeListDecoder {
    /// Top-level keys that no scene has.
    static let markingKeys: [String] = ["format", "elements", "contentSize"]
    /// Room for every item of the largest scene, with its header and badges.
    private static let mostElements: Int = 4 * Limits.items

    private let reader: Reader
    private var elements: [Attributes] = []
    private var count: Int = 0

    init(reader: Reader) { self.reader = reader }

    static func recognizes(_ root: Node) -> Bool {
        markingKeys.contains { root.entry($0) != nil }
    }

    func take(_ node: Node) throws(Fault) {
        count += 1
        guard count <= Self.mostElements else {
            throw Fault(
                "this list goes past the limit of \(Self.mostElements.grouped) elements", at: node.place)
        }
        guard !reader.hasGivenUp, let element = Field(node: node, key: "elements", reader: reader).element()
        else { return }
        if elements.isEmpty {
            // Growing by doubling would need the memory twice over. Room that stays unused costs none.
            let braces = reader.sources[node.place.source].bytes.count { $0 == "{" }
            elements.reserveCapacity(min(braces, Self.mostElements))
        }
        elements.append(element)
    }

    func decode(_ root: Node) throws -> AttributeList? {
        try refuseLaterFormat(of: root)
        return Field(node: root, key: "the file", reader: reader).map("an attribute list") { fields in
            _ = fields["format"]?.count(atLeast: 1)
            // What `tessera test` notes in a reference is for it alone.
            _ = fields["reference"]
            let viewport = fields.required("viewport", as: "[390, 844]")?.size(.positiveLength)
            // The list in the tree is empty unless it came from YAML.
            let written =
                fields.required("elements", as: "[]")?.list("a list of elements") { $0.element() } ?? []
            var list = AttributeList(
                viewport: viewport ?? .zero, contentSize: fields["contentSize"]?.size(.computed),
                elements: written.isEmpty ? elements : written)
            list.scale ?= fields["scale"]?.number(.scale)
            list.contentInset ?= fields["contentInset"]?.insets()
            list.safeArea ?= fields["safeArea"]?.insets(.length)
            list.scrollDirection ?= fields["scrollDirection"]?.choice()
            list.layoutDirection ?= fields["layoutDirection"]?.choice()
            list.contentOffset = fields["contentOffset"]?.point(.offset) ?? list.contentOffset(scrolledBy: 0)
            list.appearance ?= fields["appearance"]?.choice()
            list.style ?= fields["style"]?.style()
            list.style.textSize = fields["textSize"]?.choice()
            list.disabledChecks ?= fields["checks"]?.disabledChecks()
            list.sections ?= fields["sections"]?.list("a list of sections") { $0.sectionAttributes() }
            list.window = fields["window"]?.window()
            list.standIns ?= fields["standIns"]?.list("a list of stand-ins") { $0.standIn() }
            return list
        }
    }

    /// A later format may mean anything by its keys, so nothing else about the file is worth reporting.
    private func refuseLaterFormat(of root: Node) throws {
        guard let value = root.entry("format")?.value, let (format, _) = value.scalar.flatMap(Numeral.split),
            format > Double(AttributeList.format)
        else { return }
        throw TesseraError(
            "'format' is \(value.summary), but Tessera \(tesseraVersion) reads only up to format \(AttributeList.format); update Tessera",
            at: reader.position(of: value.place))
    }
}
