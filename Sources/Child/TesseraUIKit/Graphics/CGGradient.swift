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

    public convenience init?(
        colorSpace: CGColorSpace, colorComponents parts: UnsafePointer<CGFloat>,
        locations: UnsafePointer<CGFloat>?, count: Int
    ) {
        let colors = (0..<max(0, count)).map { index -> CGColor in
            let color = parts + index * (colorSpace.isGray ? 2 : 4)
            return colorSpace.isGray
                ? CGColor(gray: color[0], alpha: color[1])
                : CGColor(red: color[0], green: color[1], blue: color[2], alpha: color[3])
        }
        self.init(colorsSpace: colorSpace, colors: colors as CFArray, locations: locations)
    }

    public init?(colorsSpace: CGColorSpace?, colors: CFArray, locations: UnsafePointer<CGFloat>?) {
        let colors = (colors as [Any]).compactMap { ($0 as? CGColor)?.model }
        guard colors.count > 1 else { return nil }
        self.colors = colors
        self.locations = colors.indices.map { index in
            locations.map { Double($0[index]) } ?? Double(index) / Double(colors.count - 1)
        }
    }
}

extension CGContext {
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        draw(gradient, from: start.applying(ctm), to: end.applying(ctm), options: options)
    }

    public func drawRadialGradient(
        _ gradient: CGGradient, startCenter: CGPoint, startRadius: CGFloat, endCenter: CGPoint,
        endRadius: CGFloat, options: CGGradientDrawingOptions
    ) {
        if startCenter != endCenter || startRadius > endRadius {
            reportStandIn(
                .unsupported, for: "CGContext.drawRadialGradient", affects: .look,
                "a radial gradient is drawn outwards from the centre of its last circle")
        }
        guard endRadius > 0 else { return }
        let center = endCenter.applying(ctm)
        let corner = CGPoint(
            x: center.x + endRadius * hypot(ctm.a, ctm.b), y: center.y + endRadius * hypot(ctm.c, ctm.d))
        draw(
            gradient, from: center, to: corner, options: options,
            innerShare: startRadius < endRadius ? startRadius / endRadius : 0)
    }

    /// A gradient with an `innerShare` is radial, and starts that far out from its centre.
    private func draw(
        _ gradient: CGGradient, from start: CGPoint, to end: CGPoint, options: CGGradientDrawingOptions,
        innerShare: Double? = nil
    ) {
        let inner = innerShare ?? 0
        var stops = zip(gradient.colors, gradient.locations).map {
            (color: $0, location: inner + $1 * (1 - inner))
        }
        guard let first = stops.first?.color, let last = stops.last?.color else { return }
        // The renderer continues the end colours, so a gradient that stops at its ends gets clear ones.
        let clear = Color(hex: 0, alpha: 0)
        if !options.contains(.drawsBeforeStartLocation), innerShare != 0 {
            stops = [(clear, inner), (first, inner)] + stops
        }
        if !options.contains(.drawsAfterEndLocation) { stops += [(last, 1), (clear, 1)] }
        // In a square, the gradient's fractions keep their angles.
        let side = max(size.width, size.height, 1)
        func fraction(_ point: CGPoint) -> Point { Point(x: point.x / side, y: point.y / side) }
        var part = ViewAttributes(className: "Gradient", frame: Rect(x: 0, y: 0, width: side, height: side))
        part.layer.gradient = ViewGradient(
            colors: stops.map(\.color), locations: stops.map(\.location), start: fraction(start),
            end: fraction(end), isRadial: innerShare != nil)
        composite(part)
    }
}
