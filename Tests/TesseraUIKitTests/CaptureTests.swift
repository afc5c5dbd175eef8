import Tessera
import TesseraLayout
import TesseraSystem
import TesseraUIKit
import TesseraWire
import Testing

@propertyWrapper private struct Held<Value> {
    var wrappedValue: Value
}

private final class Card: UIView, UnavailableView {
    let title = UILabel()
    lazy var picture = UIImageView()
    weak var outlet: UIView?
    @Held var wrapped = UIView()
}

@MainActor struct CaptureTests {
    @Test func viewsAreNamedAfterTheirProperties() throws {
        let platform = try useDevice()
        let (card, outlet, named, hidden) = (Card(), UIView(), UIView(), UIView())
        (card.outlet, named.accessibilityIdentifier, hidden.isHidden) = (outlet, "own", true)
        for view in [card.title, card.picture, outlet, card.wrapped, named, hidden] { card.addSubview(view) }
        let captured = card.captured
        #expect(captured.views.map(\.id) == ["title", "picture", "outlet", "wrapped", "own"])
        #expect(captured.layer.placeholder == "Card")
        #expect(platform.standIns.map(\.affects) == [.look])
    }

    @Test func sublayersLieAmongSubviewsAndScrollWithThem() throws {
        try useDevice()
        let (view, behind, between) = (UIView(width: 100, height: 100), CAGradientLayer(), CAShapeLayer())
        view.addSubview(UILabel())
        view.layer.addSublayer(between)
        view.addSubview(UIImageView())
        view.layer.insertSublayer(behind, at: 0)
        view.bounds.origin.y = 30
        #expect(
            view.captured.views.map(\.className) == [
                "CAGradientLayer", "UILabel", "CAShapeLayer", "UIImageView",
            ])
        #expect(view.captured.views.allSatisfy { $0.frame.y == -30 })
    }

    /// Recorded on iOS 26 at 2x, by iamcgn/swiftui-web and Vercantez/openuikit.
    @Test func buttonsAndRowsHaveTheirRecordedSizes() throws {
        try useDevice("iphone-se")
        let (system, custom) = (UIButton(type: .system), UIButton(type: .custom))
        system.setTitle("Tap", for: .normal)
        custom.setTitle("Custom", for: .normal)
        var filled = UIButton.Configuration.filled()
        filled.title = "Configure"
        #expect(system.intrinsicContentSize == CGSize(width: 30, height: 30))
        #expect(custom.intrinsicContentSize.height == 34)
        #expect(UIButton(configuration: filled).intrinsicContentSize.height == 34.5)

        let cell = UICollectionViewListCell(frame: CGRect(x: 0, y: 0, width: 343, height: 44))
        var content = UIListContentConfiguration.subtitleCell()
        (content.text, content.secondaryText) = ("Bravo", "Second line")
        (cell.contentConfiguration, cell.accessories) = (content, [.checkmark()])
        let size = cell.systemLayoutSizeFitting(
            cell.frame.size, withHorizontalFittingPriority: .required,
            verticalFittingPriority: .fittingSizeLevel)
        #expect(size == CGSize(width: 343, height: 68.5))
        #expect(cell.contentView.frame.width == 303)
    }

    @Test func contentModesPlaceAnImage() throws {
        try useDevice()
        let view = UIImageView(
            image: UIGraphicsImageRenderer(size: CGSize(width: 20, height: 10)).image { _ in })
        view.frame.size = CGSize(width: 40, height: 40)
        let places: [(UIView.ContentMode, Rect)] = [
            (.scaleAspectFit, Rect(x: 0, y: 10, width: 40, height: 20)),
            (.scaleAspectFill, Rect(x: -20, y: 0, width: 80, height: 40)),
            (.bottomRight, Rect(x: 20, y: 30, width: 20, height: 10)),
        ]
        for (mode, place) in places {
            view.contentMode = mode
            #expect(view.captured.layer.image?.frame == place)
        }
    }

    @Test func aListOfViewsSurvivesTheWireAndJSON() throws {
        try useDevice()
        let view = UIView(width: 200, height: 200)
        let (gradient, shape, toggle) = (CAGradientLayer(), CAShapeLayer(), UISwitch())
        (gradient.colors, gradient.type) = ([UIColor.red.cgColor, UIColor.clear.cgColor], .radial)
        (shape.path, shape.lineDashPattern) = (UIBezierPath(ovalIn: view.bounds).cgPath, [2, 3])
        (shape.strokeColor, shape.lineCap, shape.fillRule) = (UIColor.blue.cgColor, .round, .evenOdd)
        (view.layer.shadowOpacity, view.layer.shadowPath, view.layer.mask) = (0.5, shape.path, shape)
        (view.layer.borderWidth, view.layer.cornerRadius, view.layer.maskedCorners) = (
            1, 8, .layerMaxXMaxYCorner
        )
        (toggle.alpha, toggle.transform) = (0.5, CGAffineTransform(rotationAngle: 1))
        view.layer.addSublayer(gradient)
        let label = UILabel("<\"Tea\"> & more tea", in: CGSize(width: 80, height: 30))
        for subview in [toggle, label, UIImageView(image: UIImage(systemName: "star"))] {
            view.addSubview(subview)
        }
        var list = AttributeList(
            viewport: Size(width: 200, height: 200), elements: [Attributes(frame: view.frame.model)])
        list.elements[0].showViews(of: view)
        list.window = WindowAttributes(size: list.viewport, origin: .zero)
        list.window?.views = list.elements[0].views

        var wire = Wire()
        wire.write(list)
        #expect(try wire.read() as AttributeList == list)
        let path = Path.join(try Files.makeTemporaryDirectory(), "list.json")
        defer { try? FileManager.default.removeItem(atPath: Path.directory(path)) }
        try Files.write(list.json(), to: path)
        #expect(try AttributeList(contentsOf: path) == list)
    }

    @Test func aMaskIsLaidOutInTheWindowBeforeItIsDrawn() throws {
        final class Mask: UIView {
            override func layoutSubviews() { if window != nil { backgroundColor = .black } }
        }
        let view = UIView(width: 50, height: 50)
        try useDevice().window.addSubview(view)
        view.mask = Mask(width: 20, height: 20)
        #expect(view.captured.layer.mask.map(\.layer.background) == [Color(hex: 0)])
    }
}
