import TesseraLayout

extension Field {
    func supplementaryItem() -> SupplementaryItem? {
        map("a supplementary item") { fields in
            var item = SupplementaryItem(elementKind: fields["elementKind"]?.text())
            item.width ?= fields["width"]?.dimension()
            item.height ?= fields["height"]?.dimension()
            item.containerAnchor ?= fields["containerAnchor"]?.anchor()
            item.itemAnchor = fields["itemAnchor"]?.anchor()
            item.contentInsets ?= fields["contentInsets"]?.insets()
            item.zIndex ?= fields["zIndex"]?.integer()
            item.text = fields["text"]?.text()
            item.color = fields["color"]?.color()
            return item
        }
    }

    func boundaryItem() -> BoundarySupplementaryItem? {
        map("a boundary item") { fields in
            var item = BoundarySupplementaryItem(elementKind: fields["elementKind"]?.text())
            item.width ?= fields["width"]?.dimension()
            item.height ?= fields["height"]?.dimension()
            item.alignment ?= fields["alignment"]?.choice()
            item.absoluteOffset ?= fields["absoluteOffset"]?.point()
            item.extendsBoundary ?= fields["extendsBoundary"]?.bool()
            item.pinToVisibleBounds ?= fields["pinToVisibleBounds"]?.bool()
            item.contentInsets ?= fields["contentInsets"]?.insets()
            item.zIndex ?= fields["zIndex"]?.integer()
            item.text = fields["text"]?.text()
            item.color = fields["color"]?.color()
            return item
        }
    }

    func decorationItem() -> DecorationItem? {
        map("a decoration item") { fields in
            var item = DecorationItem(elementKind: fields["elementKind"]?.text())
            item.contentInsets ?= fields["contentInsets"]?.insets()
            item.zIndex ?= fields["zIndex"]?.integer()
            item.color = fields["color"]?.color()
            return item
        }
    }

    private func anchor() -> LayoutAnchor? {
        map("an anchor") { fields in
            LayoutAnchor(
                edges: Set(fields["edges"]?.oneOrMore { $0.choice() } ?? []),
                absoluteOffset: fields["absoluteOffset"]?.point() ?? .zero,
                fractionalOffset: fields["fractionalOffset"]?.point(.signedFraction) ?? .zero)
        }
    }
}
