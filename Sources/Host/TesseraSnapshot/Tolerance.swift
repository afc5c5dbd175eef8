import TesseraImage
import TesseraLayout

/// How far a snapshot may be from its reference. By default, not at all.
public struct Tolerance: Hashable, Sendable {
    /// The perceptual distance, from 0 to 1, up to which two colours count as the same, as in pixelmatch.
    public var threshold: Double
    /// The number of pixels that may differ.
    public var maxPixels: Int
    /// Whether pixels on a smoothed edge are let pass.
    public var ignoreAntialiasing: Bool
    /// Parts of the picture that are not compared, in its pixels.
    public var ignore: [Rect]
    /// When layouts are compared, the number of points by which any length may differ.
    public var points: Double

    /// Creates a tolerance that allows only what is given.
    public init(
        threshold: Double = 0, maxPixels: Int = 0, ignoreAntialiasing: Bool = false, ignore: [Rect] = [],
        points: Double = 0
    ) {
        self.threshold = threshold
        self.maxPixels = maxPixels
        self.ignoreAntialiasing = ignoreAntialiasing
        self.ignore = ignore
        self.points = points
    }

    /// Refuses numbers that would make every comparison pass, or none.
    package func validate() throws {
        guard (0...1).contains(threshold) else {
            throw TesseraError("the threshold is \(threshold.exactDescription); it must be from 0 to 1")
        }
        guard maxPixels >= 0 else { throw TesseraError("maxPixels is \(maxPixels); it must be 0 or more") }
        guard points >= 0, points.isFinite else {
            throw TesseraError("the tolerance in points is \(points.exactDescription); it must be 0 or more")
        }
        guard ignore.allSatisfy({ $0.isFinite && $0.width >= 0 && $0.height >= 0 }) else {
            throw TesseraError("a rectangle to ignore must be finite, with a width and a height of 0 or more")
        }
    }

    var pixelOptions: PixelComparison.Options {
        func covering(_ start: Double, _ end: Double) -> Range<Int> {
            let edges = [start.rounded(.down), end.rounded(.up)].map {
                Int(min(max($0, 0), Double(Limits.pixels)))
            }
            return edges[0]..<edges[1]
        }
        return PixelComparison.Options(
            threshold: threshold, ignoresAntialiasing: ignoreAntialiasing,
            ignoredRects: ignore.map {
                PixelRect(columns: covering($0.x, $0.maxX), rows: covering($0.y, $0.maxY))
            })
    }
}
