import TesseraLayout
import TesseraUIKit
import TesseraWire

extension HostMeasurer: AssetMeasuring {
    func widths(of pieces: [String], in font: ViewFont) throws -> [Double] {
        Channel.inherited.send(Reply.measureAsset, AssetQuestion.widths, pieces, font)
        return try result()
    }

    func fontFile(at path: String) throws -> FontFile {
        Channel.inherited.send(Reply.measureAsset, AssetQuestion.fontFile, path)
        return try result()
    }

    func sizeOfAsset(at path: String) throws -> Size {
        Channel.inherited.send(Reply.measureAsset, AssetQuestion.size, path)
        return try result()
    }

    private func result<Result: WireValue>() throws -> Result {
        guard var wire = Channel.inherited.receive() else { _exit(0) }
        if let problem = try wire.read() as String? { throw TesseraError(problem) }
        return try wire.read()
    }
}
