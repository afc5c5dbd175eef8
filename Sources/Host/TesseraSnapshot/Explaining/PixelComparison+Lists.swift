import Tessera
import TesseraSystem

extension PixelComparison {
    /// Compares pictures of two lists, to illustrate how they differ. A photo that is missing is left out.
    package init(drawing old: AttributeList, _ new: AttributeList, options: RenderOptions) throws {
        let lists = [old, new].map(\.withoutMissingPhotos)
        func compare(full: Bool) throws -> PixelComparison {
            var options = options
            options.full = full
            let pictures = try lists.map { try Drawing($0, options: options).picture() }
            return try PixelComparison(expected: pictures[0], actual: pictures[1])
        }
        // The change may be off screen, but a picture of very long content would be of no use.
        let isShort = lists.allSatisfy {
            $0.fullRect.size[$0.scrollDirection] <= 10 * $0.viewport[$0.scrollDirection]
        }
        // A picture of all the content leaves out the window, so the window comes first.
        if !options.full, old.window != nil || new.window != nil {
            let windows = try compare(full: false)
            if windows.sizesDiffer || windows.differentPixels > 0 || !isShort {
                self = windows
                return
            }
        }
        self = try compare(full: options.full || isShort)
    }
}

extension AttributeList {
    fileprivate var withoutMissingPhotos: AttributeList {
        var list = self
        list.elements = elements.map(\.withoutMissingPhotos)
        list.window?.views = window?.views.map(\.withoutMissingPhotos) ?? []
        return list
    }
}

extension ViewAttributes {
    fileprivate var withoutMissingPhotos: ViewAttributes {
        var view = self
        if let file = layer.image?.file, !Files.exists(file) { view.layer.image?.file = nil }
        view.layer.parts = layer.parts.map(\.withoutMissingPhotos)
        view.views = views.map(\.withoutMissingPhotos)
        return view
    }
}

extension Attributes {
    fileprivate var withoutMissingPhotos: Attributes {
        var element = self
        if let image, !Files.exists(image), !Path.isURL(image) { element.image = nil }
        element.ownView = ownView?.withoutMissingPhotos
        element.children = children.map(\.withoutMissingPhotos)
        return element
    }
}
