import TesseraLayout

// Between UIKit's geometry and the engine's.

extension CGPoint {
    package init(_ point: Point) { self.init(x: point.x, y: point.y) }
    package var model: Point { Point(x: Double(x), y: Double(y)) }
}

extension CGSize {
    package init(_ size: Size) { self.init(width: size.width, height: size.height) }
    package var model: Size { Size(width: Double(width), height: Double(height)) }
}

extension CGRect {
    package init(_ rect: Rect) { self.init(x: rect.x, y: rect.y, width: rect.width, height: rect.height) }
    package var model: Rect { Rect(origin: origin.model, size: size.model) }
}

extension UIEdgeInsets {
    package init(_ insets: Insets) {
        self.init(top: insets.top, left: insets.left, bottom: insets.bottom, right: insets.right)
    }

    package var model: Insets { Insets(top: top, left: left, bottom: bottom, right: right) }
}

extension NSDirectionalEdgeInsets {
    package init(_ insets: Insets) {
        self.init(top: insets.top, leading: insets.left, bottom: insets.bottom, trailing: insets.right)
    }

    package var model: Insets { Insets(top: top, left: leading, bottom: bottom, right: trailing) }
}

extension CGAffineTransform {
    package init(_ t: Transform) { self.init(a: t.a, b: t.b, c: t.c, d: t.d, tx: t.tx, ty: t.ty) }
    package var model: Transform { Transform(a: a, b: b, c: c, d: d, tx: tx, ty: ty) }
}

extension UICollectionView.ScrollDirection {
    package var axis: Axis { self == .vertical ? .vertical : .horizontal }
}
