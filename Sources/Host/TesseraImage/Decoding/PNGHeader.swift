import TesseraBase

/// The first chunk of a PNG.
struct PNGHeader {
    enum ColorType: UInt8 {
        case gray = 0
        case rgb = 2
        case palette = 3
        case grayAlpha = 4
        case rgba = 6

        var channels: Int {
            switch self {
            case .gray, .palette: 1
            case .grayAlpha: 2
            case .rgb: 3
            case .rgba: 4
            }
        }
    }

    var size: PixelSize
    var bitDepth: Int
    var colorType: ColorType
    var isInterlaced: Bool

    init(_ chunk: PNGChunks.Chunk, path: String) throws {
        guard chunk.type != "CgBI" else {
            throw TesseraError(
                "this PNG is in Xcode's private format, as found in a built app; use the original file",
                at: FilePosition(file: path))
        }
        let fields = Array(chunk.data.dropFirst(8))
        guard chunk.type == "IHDR", fields.count == 5,
            let width = chunk.data.integer(at: 0, byteCount: 4), width > 0,
            let height = chunk.data.integer(at: 4, byteCount: 4), height > 0,
            [1, 2, 4, 8, 16].contains(fields[0]), let colorType = ColorType(rawValue: fields[1]),
            fields[2] == 0, fields[3] == 0, fields[4] <= 1
        else { throw ImageFormat.png.damage("its header is not valid", path: path) }
        try Bitmap.checkSize(width: width, height: height, at: FilePosition(file: path))
        size = PixelSize(width: width, height: height)
        bitDepth = Int(fields[0])
        self.colorType = colorType
        isInterlaced = fields[4] == 1
    }
}
