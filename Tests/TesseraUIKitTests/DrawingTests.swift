import Tessera
import TesseraLayout
import TesseraRender
import Testing

@testable import TesseraUIKit

private final class Canvas: UIView, CustomDrawnView {
    var body: (CGContext) -> Void = { _ in }
    var drawCount = 0

    convenience init(background: UIColor? = .white, _ body: @escaping (CGContext) -> Void) {
        self.init(frame: CGRect(x: 0, y: 0, width: 100, height: 100))
        backgroundColor = background
        self.body = body
    }

    override func draw(_ rect: CGRect) {
        drawCount += 1
        UIGraphicsGetCurrentContext().map(body)
    }
}

private final class Ring: CALayer {
    override func draw(in context: CGContext) {
        context.setFillColor(red: 1, green: 0, blue: 0, alpha: 1)
        context.fill(bounds)
    }
}

private final class Badge: UILabel, CustomDrawnView {
    override func draw(_ rect: CGRect) {
        UIColor.red.setFill()
        UIRectFill(CGRect(x: 0, y: 0, width: 10, height: 10))
        super.draw(rect)
    }

    override func drawText(in rect: CGRect) { super.drawText(in: rect.insetBy(dx: 12, dy: 0)) }
}

extension UIView {
    /// The colours that the renderer draws at some points, over yellow.
    fileprivate func colors(at points: (x: Int, y: Int)...) throws -> [String] {
        let page = UIView(frame: frame)
        page.backgroundColor = .yellow
        page.addSubview(self)
        var element = Attributes(frame: frame.model)
        element.ownView = page.captured
        let list = AttributeList(viewport: bounds.size.model, elements: [element])
        let picture = try list.bitmap(options: RenderOptions(scale: 1))
        return points.map { picture[x: $0.x, y: $0.y].description }
    }
}

@MainActor @Suite struct DrawingTests {
    @Test func pathsAreClippedAndTransformed() throws {
        let platform = try useDevice()
        let view = Canvas { context in
            context.clip(to: CGRect(x: 0, y: 0, width: 100, height: 50))
            context.translateBy(x: 50, y: 50)
            context.scaleBy(x: 4, y: 1)
            UIColor.red.set()
            UIBezierPath(ovalIn: CGRect(x: -5, y: -20, width: 10, height: 40)).fill()
            context.setLineWidth(2)
            context.strokeLineSegments(between: [CGPoint(x: 10, y: -50), CGPoint(x: 10, y: 50)])
        }
        // The pen is stretched to 8 points about x = 90.
        let colors = try view.colors(at: (35, 45), (35, 55), (25, 45), (86, 10), (85, 10))
        #expect(
            colors == [
                "#ff0000", "#ffffff", "#ffffff", "#ff0000", "#ffffff",
            ])
        #expect(platform.standIns == [])
    }

    @Test func gradientsStopAtTheirEndsUnlessAskedToGoOn() throws {
        try useDevice()
        let colors = [UIColor.red.cgColor, UIColor.red.cgColor]
        let gradient = try #require(CGGradient(colorsSpace: nil, colors: colors, locations: nil))
        let band = Canvas {
            $0.drawLinearGradient(
                gradient, start: CGPoint(x: 30, y: 0), end: CGPoint(x: 60, y: 0),
                options: .drawsAfterEndLocation)
        }
        #expect(try band.colors(at: (20, 50), (40, 50), (90, 50)) == ["#ffffff", "#ff0000", "#ff0000"])
        let middle = CGPoint(x: 50, y: 50)
        let ring = Canvas {
            $0.drawRadialGradient(
                gradient, startCenter: middle, startRadius: 10, endCenter: middle, endRadius: 30, options: [])
        }
        #expect(try ring.colors(at: (50, 50), (70, 50), (90, 50)) == ["#ffffff", "#ff0000", "#ffffff"])
    }

    @Test func anOpaqueViewIsBlackWhereItDrawsNothing() throws {
        try useDevice()
        let view = Canvas(background: nil) { _ in }
        #expect(try view.colors(at: (5, 5)) == ["#000000"])
        view.isOpaque = false
        #expect(try view.colors(at: (5, 5)) == ["#ffff00"])
    }

    @Test func clearingCutsThroughTheBackground() throws {
        try useDevice()
        let view = Canvas(background: .blue) { $0.clear(CGRect(x: 0, y: 0, width: 50, height: 100)) }
        view.isOpaque = false
        #expect(try view.colors(at: (25, 50), (75, 50)) == ["#ffff00", "#0000ff"])
    }

    @Test func aViewDrawsAgainOnlyWhenAsked() throws {
        try useDevice()
        let view = Canvas { _ in
            "Tea".draw(at: CGPoint(x: 5, y: 0), withAttributes: [.font: UIFont.systemFont(ofSize: 20.48)])
        }
        #expect(view.captured == view.captured && view.drawCount == 1)
        view.setNeedsDisplay()
        let run = view.captured.layer.parts.first?.layer.parts.first?.layer.text?.lines.first?.first
        #expect(view.drawCount == 2 && run?.text == "Tea" && run?.origin == Point(x: 5, y: 19.5))
    }

    @Test func aLayerDrawsOnceItNeedsDisplay() throws {
        try useDevice()
        let view = UIView(width: 20, height: 20)
        let ring = Ring()
        ring.frame = view.bounds
        view.layer.addSublayer(ring)
        #expect(try view.colors(at: (5, 5)) == ["#ffff00"])
        ring.setNeedsDisplay()
        #expect(try view.colors(at: (5, 5)) == ["#ff0000"])
    }

    @Test func aLabelKeepsItsTextAndWhatItDrawsBesides() throws {
        try useDevice()
        let label = Badge("Tea", in: CGSize(width: 100, height: 30))
        #expect(label.captured.layer.text?.lines.first?.first?.origin.x == 12)
        #expect(try label.colors(at: (5, 5)) == ["#ff0000"])
    }

    @Test func anArcRoundsACorner() {
        let path = CGMutablePath()
        path.move(to: .zero)
        path.addArc(tangent1End: CGPoint(x: 50, y: 0), tangent2End: CGPoint(x: 50, y: 50), radius: 10)
        #expect(hypot(path.currentPoint.x - 50, path.currentPoint.y - 10) < 1e-9)
        #expect(path.model.segments.count == 3 && abs(path.model.segments[1].points[0].x - 40) < 1e-9)
    }

    @Test func viewsPastTheDepthLimitAreReported() throws {
        for (depth, subjects) in [(24, []), (25, ["view depth"])] {
            let platform = try useDevice()
            let root = UIView()
            _ = (0..<depth).reduce(root) { outer, _ in outer.addConstrained(UIView()) }
            _ = root.captured
            #expect(platform.standIns.map(\.subject) == subjects)
        }
    }
}
