import TesseraLayout

public struct CGGradientDrawingOptions: OptionSet, Sendable {
    public let rawValue: UInt32
    public init(rawValue: UInt32) { self.rawValue = rawValue }

    public static let drawsBeforeStartLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(
        rawValue: 1)
    public static let drawsAfterEndLocation: CGGradientDrawingOptions = CGGradientDrawingOptions(rawValue: 2)
}

#if !canImport(Darwin)
    /// Apps write `colors as CFArray` for a gradient.
    public typealias CFArray = [Any]
#endif

public final class CGGradient {
    let colors: [Color]
    let locations: [Double]

    public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        let colors = (colors as [Any]).compactMap { ($0 as? CGColor)?.model }
        guard colors.count > 1 else { return nil }
        self.colors = colors
        self.locations = colors.indices.map { index in
            locations.map { Double($0[index]) } ?? Double(index) / Double(colors.count - 1)
        }
    }
}
