/// A width and a height in whole pixels.
package struct PixelSize: Hashable, Sendable, CustomStringConvertible {
    package var width: Int
    package var height: Int

    package init(width: Int, height: Int) {
        self.width = width
        self.height = height
    }

    package var description: String { "\(width)×\(height)" }

    /// The least size that holds both.
    func union(_ other: PixelSize) -> PixelSize {
        PixelSize(width: max(width, other.width), height: max(height, other.height))
    }

    var transposed: PixelSize { PixelSize(width: height, height: width) }
}

extension Bitmap {
    package var size: PixelSize { PixelSize(width: width, height: height) }
}
