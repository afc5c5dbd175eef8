// The C functions of geometry, and its descriptions.

#if !canImport(CoreGraphics)
    public func CGRectInset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
        rect.insetBy(dx: dx, dy: dy)
    }
    public func CGRectOffset(_ rect: CGRect, _ dx: CGFloat, _ dy: CGFloat) -> CGRect {
        rect.offsetBy(dx: dx, dy: dy)
    }
    public func CGRectContainsPoint(_ rect: CGRect, _ point: CGPoint) -> Bool { rect.contains(point) }
    public func CGRectIsEmpty(_ rect: CGRect) -> Bool { rect.isEmpty }

    public func CGAffineTransformScale(_ transform: CGAffineTransform, _ x: CGFloat, _ y: CGFloat)
        -> CGAffineTransform
    {
        transform.scaledBy(x: x, y: y)
    }

    public func CGAffineTransformTranslate(_ transform: CGAffineTransform, _ x: CGFloat, _ y: CGFloat)
        -> CGAffineTransform
    {
        transform.translatedBy(x: x, y: y)
    }

    public func CGAffineTransformRotate(_ transform: CGAffineTransform, _ angle: CGFloat) -> CGAffineTransform
    {
        transform.rotated(by: angle)
    }
#endif

extension NSCoder {
    public static func string(for point: CGPoint) -> String { NSStringFromPoint(point) }
    public static func string(for size: CGSize) -> String { NSStringFromSize(size) }
    public static func string(for rect: CGRect) -> String { NSStringFromRect(rect) }
    public static func cgPoint(for string: String) -> CGPoint { NSPointFromString(string) }
    public static func cgSize(for string: String) -> CGSize { NSSizeFromString(string) }
    public static func cgRect(for string: String) -> CGRect { NSRectFromString(string) }
}
