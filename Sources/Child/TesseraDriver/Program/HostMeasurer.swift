import TesseraLayout
import TesseraUIKit
import TesseraWire

/// Has the host measure text and photos, since it has the fonts and the decoders.
struct HostMeasurer: TextMeasuring {
    func size(of content: Content, maximumWidth: Double) throws -> Size {
        Channel.inherited.send(Reply.measureContent, content, maximumWidth)
        return try answer()
    }

    func sizeOfImage(at path: String) throws -> Size {
        Channel.inherited.send(Reply.measureImage, path)
        return try answer()
    }

    func size(ofText text: String, fontSize: Double, isBold: Bool, style: Style, maximumWidth: Double) throws
        -> Size
    {
        Channel.inherited.send(Reply.measureText, text, fontSize, isBold, style, maximumWidth)
        return try answer()
    }

    private func answer() throws -> Size {
        guard var wire = Channel.inherited.receive() else { _exit(0) }
        return try wire.read()
    }
}
