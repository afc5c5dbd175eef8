import TesseraLayout
import TesseraWire

// The way back to the Tessera that started this process.

/// Ends the run, as an exception in UIKit would end the app.
func fail(_ message: String) -> Never {
    Channel.inherited.send(Reply.failure, message)
    _exit(1)
}

/// UIKit's methods cannot throw, so an error in one of them ends the run.
func orFail<Result>(_ body: () throws -> Result) -> Result {
    do {
        return try body()
    } catch {
        fail((error as? TesseraError)?.diagnostics.first?.message ?? "\(error)")
    }
}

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
