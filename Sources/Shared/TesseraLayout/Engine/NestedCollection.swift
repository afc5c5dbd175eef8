extension Scene {
    /// The scene of a collection inside a cell that is `breadth` across.
    func nested(_ sections: [Section], breadth: Double, inheriting cellStyle: Style?) -> Scene {
        var nested = Scene(
            viewport: viewport, scale: scale, scrollDirection: scrollDirection,
            layoutDirection: layoutDirection,
            style: style, layout: layout, sections: sections)
        nested.viewport[scrollDirection.perpendicular] = breadth
        // What shapes the outer cell would look wrong repeated inside it.
        var inherited = cellStyle
        inherited?.cell = nil
        inherited?.background = nil
        for index in sections.indices {
            nested.sections[index].style =
                inherited?.overridden(by: sections[index].style) ?? sections[index].style
        }
        return nested
    }

    /// The elements of the collection in a cell of `size`, relative to that cell.
    package func children(
        of item: Item, inCellOfSize size: Size, sectionStyle: Style?, measuring measurer: any ContentMeasuring
    ) throws -> [Attributes] {
        guard !item.sections.isEmpty, size.width > 0, size.height > 0 else { return [] }
        let scene = nested(
            item.sections, breadth: size[scrollDirection.perpendicular], inheriting: sectionStyle)
        let layout = try EngineLayout(LayoutModel(scene: scene, measuring: measurer), viewport: size)
        let list = try layout.attributeList(.all)
        return list.elements.map { element in
            var child = element
            child.frame = element.frame.offsetBy(dx: -list.contentOffset.x, dy: -list.contentOffset.y)
            child.style = element.section.flatMap { scene.sections[$0].style }
            return child
        }
    }
}
