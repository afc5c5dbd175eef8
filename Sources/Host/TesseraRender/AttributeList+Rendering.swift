import TesseraBase
import TesseraImage

extension AttributeList {
    /// The bytes of a picture file. The same list and options always give the same bytes.
    ///
    /// - Throws: `TesseraError` if a photo cannot be read or the picture would be over the size limit.
    public func render(_ format: PictureFormat, options: RenderOptions = RenderOptions()) throws -> [UInt8] {
        try Drawing(self, options: options).encoded(as: format)
    }

    /// The pixels that a PNG of the list would hold.
    ///
    /// - Throws: `TesseraError` if a photo cannot be read or the picture would be over the size limit.
    public func bitmap(options: RenderOptions = RenderOptions()) throws -> Bitmap {
        try Drawing(self, options: options).bitmap()
    }
}
