import TesseraLayout

extension Reader {
    /// The scene that a tree describes, once its overrides have been applied.
    func scene(from root: Node) -> Scene? {
        Field(node: root, key: "scene", reader: self).map("a scene") { fields in
            var scene = Scene(
                device: fields["device"]?.device(), viewport: fields["viewport"]?.size(.positiveLength),
                scale: fields["scale"]?.number(.scale), safeArea: fields["safeArea"]?.insets(.length))
            if fields["landscape"]?.bool() == true { scene.turnToLandscape() }
            scene.scrollDirection ?= fields["scrollDirection"]?.choice()
            scene.contentInset ?= fields["contentInset"]?.insets()
            scene.offset ?= fields["offset"]?.scrollOffset()
            scene.snap ?= fields["snap"]?.choice()
            scene.interSectionSpacing ?= fields["interSectionSpacing"]?.number(.offset)
            scene.givenLayoutDirection = fields["layoutDirection"]?.choice()
            scene.appearance ?= fields["appearance"]?.choice()
            scene.textSize ?= fields["textSize"]?.choice()
            scene.language = fields["language"]?.text()
            scene.windowWidth = fields["windowWidth"]?.number(.positiveLength)
            scene.viewSize = fields["viewSize"]?.viewSize()
            scene.defaults ?= fields["defaults"]?.values()
            scene.readWorld(from: &fields)
            scene.style ?= fields["style"]?.style()
            if let layout = fields["layout"] {
                if layout.isSwiftLayout {
                    scene.swiftLayout = layout.swiftLayout()
                } else {
                    scene.layout ?= layout.layout()
                }
            }
            scene.effects ?= fields["effects"]?.oneOrMore { $0.effect() }
            scene.boundarySupplementaryItems
                ?= fields["boundarySupplementaryItems"]?.oneOrMore { $0.boundaryItem() }
            scene.disabledChecks ?= fields["checks"]?.disabledChecks()
            scene.sections ?= fields["sections"]?.sections()
            scene.steps ?= fields["steps"]?.steps()
            scene.step = fields["step"]?.number(
                Quantity(range: 0...Double(Step.limit), name: "a number of steps"))
            scene.position = FilePosition(file: sources[0].name, line: sources[0].firstLine)
            // These have done their work before the tree gets here.
            _ = (fields["extends"], fields["variants"], fields["matrix"])
            // An `x-` key is a place to keep anchors.
            _ = fields.takeRest { $0.key == "$schema" || $0.key.lowercased().hasPrefix("x-") }
            return scene
        }
    }
}

extension Field {
    func scrollOffset() -> ScrollOffset? {
        var quantity = Quantity.offset
        quantity.name += ", or end"
        return isKeyword("end") ? .end : number(quantity).map(ScrollOffset.points)
    }

    fileprivate func device() -> Device? {
        let word = node.scalar.map(Word.init)
        return Device.allCases.first { Word($0.name) == word }
            ?? reject(
                "a name that `tessera devices` lists",
                hint: node.scalar?.slug.suggestion(among: Device.allCases.map(\.name)))
    }
}

extension Field {
    fileprivate func viewSize() -> ViewSize? {
        if let size = node.scalar.flatMap(ViewSize.init(text:)) { return size }
        let lengths = tuple(of: 2, "[width, height], where either may be fit") { length -> Double?? in
            length.node.scalar?.lowercased() == "fit"
                ? .some(nil) : length.number(.positiveLength).map(Optional.some)
        }
        return lengths.map { ViewSize(width: $0[0], height: $0[1]) }
    }
}
