import TesseraLayout

public enum CGBlendMode: Int32, Sendable {
    case normal, multiply, screen, overlay, darken, lighten, colorDodge, colorBurn, softLight, hardLight
    case difference, exclusion, hue, saturation, color, luminosity, clear, copy, sourceIn, sourceOut,
        sourceAtop
    case destinationOver, destinationIn, destinationOut, destinationAtop, xor, plusDarker, plusLighter
}

public enum CGPathDrawingMode: Int32, Sendable { case fill, eoFill, stroke, fillStroke, eoFillStroke }
public enum CGInterpolationQuality: Int32, Sendable { case `default`, none, low, high, medium }

/// Records what is drawn as the parts of an image. It holds no pixels.
public final class CGContext {
    private struct State {
        var transform: CGAffineTransform = .identity
        var fill: Color = Color(hex: 0)
        var stroke: Color = Color(hex: 0)
        var pen: ViewShape = ViewShape(path: ViewPath())
        var alpha: CGFloat = 1
        var blendMode: CGBlendMode = .normal
        var clips: [ViewAttributes] = []
        var shadow: ViewShadow?
    }

    let size: CGSize
    let scale: CGFloat
    private(set) var parts: [ViewAttributes] = []
    private var state: State = State()
    private var savedStates: [State] = []
    /// What was drawn before each transparency layer that is still open.
    private var partsUnderLayers: [[ViewAttributes]] = []
    /// In the image's coordinates.
    private var path: CGMutablePath = CGMutablePath()
    public var interpolationQuality: CGInterpolationQuality = .default

    init(size: CGSize, scale: CGFloat) { (self.size, self.scale) = (size, scale) }

    var fillColor: Color { state.fill }
    public var ctm: CGAffineTransform { state.transform }
    public func saveGState() { savedStates.append(state) }
    public func restoreGState() { state = savedStates.popLast() ?? state }
    public func concatenate(_ transform: CGAffineTransform) { state.transform = transform.concatenating(ctm) }
    public func translateBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(translationX: x, y: y)) }
    public func scaleBy(x: CGFloat, y: CGFloat) { concatenate(CGAffineTransform(scaleX: x, y: y)) }
    public func rotate(by angle: CGFloat) { concatenate(CGAffineTransform(rotationAngle: angle)) }

    public func setFillColor(_ color: CGColor) { state.fill = color.model }
    public func setStrokeColor(_ color: CGColor) { state.stroke = color.model }
    public func setAlpha(_ alpha: CGFloat) { state.alpha = alpha }
    public func setBlendMode(_ mode: CGBlendMode) { state.blendMode = mode }
    public func setLineWidth(_ width: CGFloat) { state.pen.lineWidth = width }
    public func setLineCap(_ cap: CGLineCap) { state.pen.cap = ViewShape.Cap.allCases[Int(cap.rawValue)] }
    public func setLineJoin(_ join: CGLineJoin) {
        state.pen.join = ViewShape.Join.allCases[Int(join.rawValue)]
    }
    public func setMiterLimit(_ limit: CGFloat) {}
    public func setShouldAntialias(_ shouldAntialias: Bool) {}
    public func setAllowsAntialiasing(_ allowsAntialiasing: Bool) {}

    public func setLineDash(phase: CGFloat, lengths: [CGFloat]) {
        (state.pen.dashPhase, state.pen.dashes) = (phase, lengths.map { Double($0) })
    }

    public func setShadow(offset: CGSize, blur: CGFloat, color: CGColor? = CGColor(gray: 0, alpha: 1.0 / 3)) {
        state.shadow = color.map {
            ViewShadow(color: $0.model, offset: Point(x: offset.width, y: offset.height), radius: blur / 2)
        }
    }

    public func beginTransparencyLayer(auxiliaryInfo: NSDictionary?) {
        saveGState()
        (state.alpha, state.blendMode, state.shadow, state.clips) = (1, .normal, nil, [])
        partsUnderLayers.append(parts)
        parts = []
    }

    public func endTransparencyLayer() {
        guard let under = partsUnderLayers.popLast() else { return }
        let layer = ViewAttributes(grouping: parts)
        parts = under
        restoreGState()
        composite(layer)
    }

    public func beginPath() { path = CGMutablePath() }
    public func closePath() { path.closeSubpath() }
    public func move(to point: CGPoint) { path.move(to: point, transform: ctm) }
    public func addLine(to point: CGPoint) { path.addLine(to: point, transform: ctm) }
    public func addLines(between points: [CGPoint]) { path.addLines(between: points, transform: ctm) }
    public func addRect(_ rect: CGRect) { path.addRect(rect, transform: ctm) }
    public func addEllipse(in rect: CGRect) { path.addEllipse(in: rect, transform: ctm) }
    public func addPath(_ other: CGPath) { path.addPath(other, transform: ctm) }

    public func addCurve(to end: CGPoint, control1: CGPoint, control2: CGPoint) {
        path.addCurve(to: end, control1: control1, control2: control2, transform: ctm)
    }

    public func addArc(
        center: CGPoint, radius: CGFloat, startAngle: CGFloat, endAngle: CGFloat, clockwise: Bool
    ) {
        path.addArc(
            center: center, radius: radius, startAngle: startAngle, endAngle: endAngle, clockwise: clockwise,
            transform: ctm)
    }

    public func fillPath(using rule: CGPathFillRule = .winding) {
        drawPath(using: rule == .winding ? .fill : .eoFill)
    }
    public func strokePath() { drawPath(using: .stroke) }
    public func fill(_ rect: CGRect) { draw(ViewPath(rect: rect), .fill) }
    public func stroke(_ rect: CGRect) { draw(ViewPath(rect: rect), .stroke) }
    public func fillEllipse(in rect: CGRect) { draw(ViewPath(ellipseIn: rect), .fill) }
    public func strokeEllipse(in rect: CGRect) { draw(ViewPath(ellipseIn: rect), .stroke) }

    public func drawPath(using mode: CGPathDrawingMode) {
        var shape = state.pen
        shape.path = path.model
        shape.isEvenOdd = mode == .eoFill || mode == .eoFillStroke
        shape.fill = mode == .stroke ? nil : state.fill
        shape.stroke = mode == .fill || mode == .eoFill ? nil : state.stroke
        let zoom = Double(abs(ctm.a * ctm.d - ctm.b * ctm.c)).squareRoot()
        (shape.lineWidth, shape.dashes) = (shape.lineWidth * zoom, shape.dashes.map { $0 * zoom })
        composite(ViewAttributes(shape))
        beginPath()
    }

    public func clip(using rule: CGPathFillRule = .winding) {
        var shape = ViewShape(path: path.model, fill: Color(hex: 0))
        shape.isEvenOdd = rule == .evenOdd
        state.clips.append(ViewAttributes(shape))
        beginPath()
    }

    public func clip(to rect: CGRect) {
        beginPath()
        addRect(rect)
        clip()
    }

    public func clip(to rect: CGRect, mask: CGImage) {
        state.clips.append(transformed(flipped(mask, in: rect)))
    }
    public func draw(_ image: CGImage, in rect: CGRect, byTiling: Bool = false) {
        add(flipped(image, in: rect))
    }

    /// The end colours always go on past the ends.
    public func drawLinearGradient(
        _ gradient: CGGradient, start: CGPoint, end: CGPoint, options: CGGradientDrawingOptions
    ) {
        // In a square, the gradient's fractions keep their angles.
        let side = max(size.width, size.height, 1)
        func fraction(_ point: CGPoint) -> Point {
            point.applying(ctm.concatenating(CGAffineTransform(scaleX: 1 / side, y: 1 / side))).model
        }
        var part = ViewAttributes(className: "Gradient", frame: Rect(x: 0, y: 0, width: side, height: side))
        part.layer.gradient = ViewGradient(
            colors: gradient.colors, locations: gradient.locations, start: fraction(start), end: fraction(end)
        )
        composite(part)
    }

    /// Draws a part that is in the current coordinates.
    func add(_ part: ViewAttributes) { composite(transformed(part)) }

    private func draw(_ shape: ViewPath, _ mode: CGPathDrawingMode) {
        path.model = shape.applying(ctm)
        drawPath(using: mode)
    }

    /// Core Graphics draws images with y upwards.
    private func flipped(_ image: CGImage, in rect: CGRect) -> ViewAttributes {
        var part = image.image.part(in: rect)
        part.transform = Transform(d: -1)
        return part
    }

    private func transformed(_ part: ViewAttributes) -> ViewAttributes {
        guard !ctm.isIdentity else { return part }
        var group = ViewAttributes(grouping: [part])
        group.transform = ctm.model
        return group
    }

    private func composite(_ drawn: ViewAttributes) {
        var shadowed = drawn
        if state.shadow != nil {
            shadowed = ViewAttributes(grouping: [drawn])
            shadowed.layer.shadow = state.shadow
        }
        var part = state.clips.reduce(shadowed) { ViewAttributes(grouping: [$0], mask: [$1]) }
        part.alpha *= state.alpha
        switch state.blendMode {
        case .normal, .copy: parts.append(part)
        case .destinationOver: parts.insert(part, at: 0)
        case .destinationIn: parts = [ViewAttributes(grouping: parts, mask: [part])]
        case .sourceIn: parts = parts.isEmpty ? [] : [ViewAttributes(grouping: [part], mask: parts)]
        case .sourceAtop: parts += parts.isEmpty ? [] : [ViewAttributes(grouping: [part], mask: parts)]
        default:
            reportStandIn(
                .unsupported, for: "CGBlendMode.\(state.blendMode)", affects: .look,
                "the blend mode \(state.blendMode) is drawn as the normal one")
            parts.append(part)
        }
    }
}
