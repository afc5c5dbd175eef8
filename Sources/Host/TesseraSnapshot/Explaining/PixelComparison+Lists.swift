import Tessera
import TesseraSystem

extension PixelComparison {
    /// Compares pictures of two lists, to illustrate how they differ. A photo that is missing is left out.
    package init(drawing old: AttributeList, _ new: AttributeList, options: RenderOptions) throws {
        var options = options
        // The change may be off screen, but a picture of very long content would be of no use.
        let isShort = [old, new].allSatisfy {
            $0.fullRect.size[$0.scrollDirection] <= 10 * $0.viewport[$0.scrollDirection]
        }
        options.full = options.full || isShort
        let pictures = try [old, new].map { list in
            var list = list
            list.elements = list.elements.map(\.withoutMissingPhotos)
            return try Drawing(list, options: options).picture()
        }
        try self.init(expected: pictures[0], actual: pictures[1])
    }
}

extension Attributes {
    fileprivate var withoutMissingPhotos: Attributes {
        var element = self
        if let image, !Files.exists(image), !Path.isURL(image) { element.image = nil }
        element.children = children.map(\.withoutMissingPhotos)
        return element
    }
}
