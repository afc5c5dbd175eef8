extension CGContext {
    public var width: Int { Int(size.width * scale) }
    public var height: Int { Int(size.height * scale) }

    public func setFillColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setStrokeColor(red: CGFloat, green: CGFloat, blue: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(red: red, green: green, blue: blue, alpha: alpha))
    }

    public func setFillColor(gray: CGFloat, alpha: CGFloat) {
        setFillColor(CGColor(gray: gray, alpha: alpha))
    }
    public func setStrokeColor(gray: CGFloat, alpha: CGFloat) {
        setStrokeColor(CGColor(gray: gray, alpha: alpha))
    }
    public func addRects(_ rects: [CGRect]) { rects.forEach(addRect) }
    public func fill(_ rects: [CGRect]) { for rect in rects { fill(rect) } }

    public func clip(to rects: [CGRect]) {
        beginPath()
        addRects(rects)
        clip()
    }

    public func clear(_ rect: CGRect) { fill(rect, blendMode: .clear) }

    public func stroke(_ rect: CGRect, width: CGFloat) {
        savingState {
            setLineWidth(width)
            stroke(rect)
        }
    }

    public func strokeLineSegments(between points: [CGPoint]) {
        beginPath()
        for index in stride(from: 1, to: points.count, by: 2) {
            addLines(between: [points[index - 1], points[index]])
        }
        strokePath()
    }

    func fill(_ rect: CGRect, blendMode: CGBlendMode) {
        savingState {
            setBlendMode(blendMode)
            fill(rect)
        }
    }

    func blending(_ mode: CGBlendMode, alpha: CGFloat, _ body: () -> Void) {
        savingState {
            setBlendMode(mode)
            setAlpha(alpha)
            body()
        }
    }
}
