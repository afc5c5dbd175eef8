/// A picture's rows in runs that are drawn and compressed apart, on all cores.
///
/// The cut depends on the picture's size alone, so the bytes are the same on any number of cores.
package struct Bands: RandomAccessCollection, Sendable {
    /// Half a megabyte of RGBA, which stays in a core's cache between drawing and compressing.
    ///
    /// It must not change: Cairo rounds a scaled photo's positions afresh in each band, so pixels would too.
    private static let pixelsPerBand: Int = 1 << 17

    private let height: Int
    private let rowsPerBand: Int

    package init(width: Int, height: Int) {
        self.height = height
        rowsPerBand = Swift.min(4096, Swift.max(1, Self.pixelsPerBand / Swift.max(1, width)))
    }

    package var startIndex: Int { 0 }
    package var endIndex: Int { (height + rowsPerBand - 1) / rowsPerBand }

    package subscript(index: Int) -> Range<Int> {
        index * rowsPerBand..<Swift.min(height, (index + 1) * rowsPerBand)
    }
}
