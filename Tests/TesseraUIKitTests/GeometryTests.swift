import TesseraLayout
import TestSupport
import Testing

@testable import TesseraUIKit

private func isClose(_ first: CGPoint, _ second: CGPoint) -> Bool {
    hypot(first.x - second.x, first.y - second.y) < 1e-9
}

@Suite struct GeometryTests {
    @Test func theLastChangeToATransformActsFirst() {
        let transform = CGAffineTransform(translationX: 10, y: 0).scaledBy(x: 2, y: 3).rotated(by: .pi / 2)
        #expect(isClose(CGPoint(x: 1, y: 0).applying(transform), CGPoint(x: 10, y: 3)))
        let moved = CGRect(x: 1, y: 1, width: 2, height: 2).applying(CGAffineTransform(scaleX: -2, y: 1))
        #expect(moved == CGRect(x: -6, y: 1, width: 4, height: 2))
    }

    @Test(arguments: 0..<10)
    func flatTransformsAgreeInTwoAndThreeDimensions(seed: Int) {
        var random = SeededRandom(seed: seed)
        let (x, angle, scale) = (
            CGFloat(random.double(-50...50)), CGFloat(random.double(-3...3)), CGFloat(random.double(0.2...3))
        )
        let flat = CGAffineTransform(translationX: x, y: 4).rotated(by: angle).scaledBy(x: scale, y: 2)
        let deep = CATransform3DScale(
            CATransform3DRotate(CATransform3DMakeTranslation(x, 4, 0), angle, 0, 0, 5), scale, 2, 1)
        let point = CGPoint(x: 3, y: 7)
        #expect(isClose(point.applying(flat), point.applying(CGAffineTransform(deep.flattened(for: .zero)))))
        #expect(isClose(point.applying(flat).applying(flat.inverted()), point))
    }

    @Test func perspectiveKeepsTheMiddlesOfTheEdges() {
        var eye = CATransform3DIdentity
        eye.m34 = -1 / 500
        let size = Size(width: 200, height: 100)
        #expect(
            CATransform3DTranslate(eye, 40, 0, -500).flattened(for: size) == Transform(a: 0.5, d: 0.5, tx: 20)
        )
        // Turned by 30°, the right edge goes 50 points back and the left one 50 forward.
        let turned = CGAffineTransform(CATransform3DRotate(eye, .pi / 6, 0, 1, 0).flattened(for: size))
        let across = 100 * cos(CGFloat.pi / 6)
        #expect(isClose(CGPoint(x: 100, y: 0).applying(turned), CGPoint(x: across * 500 / 550, y: 0)))
        #expect(isClose(CGPoint(x: -100, y: 0).applying(turned), CGPoint(x: -across * 500 / 450, y: 0)))
    }

    @Test func attributesKeepTheirCentreAndBoxTheirTransform() {
        let attributes = UICollectionViewLayoutAttributes(forCellWith: IndexPath(item: 1, section: 2))
        attributes.frame = CGRect(x: 10, y: 10, width: 40, height: 20)
        attributes.size.width = 20
        attributes.transform = CGAffineTransform(scaleX: 0.5, y: 2)
        #expect(attributes.frame == CGRect(x: 25, y: 0, width: 10, height: 40))
        #expect(attributes.model.frame == Rect(x: 20, y: 10, width: 20, height: 20))
    }

    private final class Plain: UICollectionViewLayoutAttributes { var depth = 1 }

    private final class Initialized: UICollectionViewLayoutAttributes {
        let depth: Int
        override init() {
            depth = 2
            super.init()
        }
    }

    @Test func copiesAreOfTheSubclass() {
        let originals = [
            Plain(forCellWith: [0, 1]), Initialized(forSupplementaryViewOfKind: "MyHeader", with: [3]),
        ]
        let copies = originals.compactMap { $0.copy() as? UICollectionViewLayoutAttributes }
        #expect(copies == originals && copies.map(\.customValues) == [["depth": 1], ["depth": 2]])
        #expect(
            copies[1].model == Attributes(kind: .header, elementKind: "MyHeader", section: 3, frame: .zero))
    }

    @Test(arguments: [
        ("iphone-16", false, [1, 2]), ("iphone-16", true, [1, 1]), ("iphone-8-plus", true, [2, 1]),
        ("ipad-mini", true, [2, 2]),
    ])
    func sizeClassesFollowTheScreen(name: String, isLandscape: Bool, classes: [Int]) throws {
        let device = try Device(name)
        let traits = UITraitCollection(of: Scene(device: isLandscape ? device.landscape : device))
        #expect([traits.horizontalSizeClass.rawValue, traits.verticalSizeClass.rawValue] == classes)
    }
}
