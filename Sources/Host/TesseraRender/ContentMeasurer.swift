import TesseraBase
import TesseraImage

/// Measures content just as the renderer will draw it.
package struct ContentMeasurer: ContentMeasuring {
    package init() {}

    package func size(of content: Content, maximumWidth: Double) -> Size {
        content.style.resolvedTheme.look(of: content.kind, style: content.style)
            .size(of: content, maximumWidth: max(0, maximumWidth))
    }

    package func sizeOfImage(at path: String) throws -> Size {
        let size = try Photo(path: path).size
        return Size(width: Double(size.width), height: Double(size.height))
    }
}
