import TesseraBase
import TesseraImage

/// Measures content just as the renderer will draw it.
package struct ContentMeasurer: ContentMeasuring {
    package init() {}

    package func size(of content: Content, maximumWidth: Double) -> Size {
        content.style.resolvedTheme.look(of: content.kind, style: content.style)
            .size(of: content, maximumWidth: max(0, maximumWidth))
    }

    /// The size of bare text, with no padding.
    package func size(ofText text: String, fontSize: Double, isBold: Bool, style: Style, maximumWidth: Double)
        -> Size
    {
        let font = Font(style, size: fontSize, weight: isBold ? .semibold : .regular)
        let block = TextBlock(text, font: font, width: maximumWidth)
        return Size(width: block.width, height: block.height)
    }

    package func sizeOfImage(at path: String) throws -> Size {
        let size = try Photo(path: path).size
        return Size(width: Double(size.width), height: Double(size.height))
    }
}
