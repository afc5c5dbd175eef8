import TesseraImage
import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraRender

private func view(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: Color? = nil,
    change: (inout ViewAttributes) -> Void = { _ in }
) -> ViewAttributes {
    var view = ViewAttributes(className: "UIView", frame: Rect(x: x, y: y, width: width, height: height))
    view.layer.background = color
    change(&view)
    return view
}

private func list(of views: ViewAttributes...) -> AttributeList {
    plainList([tile(0, 0, 100, 100, nil) { $0.views = views }])
}

struct ViewTests {
    @Test func aSeparatorIsNeverSnappedUnderTheNextRow() throws {
        // The first row's edges go to 11 and 21, and its separator's top, 9.67 within it, to 10.
        let first = view(0, 32.0 / 3, 100, 32.0 / 3, green) { $0.views = [view(0, 29.0 / 3, 100, 1, red)] }
        let picture = try list(of: first, view(0, 64.0 / 3, 100, 10, blue)).bitmap()
        #expect((19...21).map { picture[x: 50, y: $0] } == [green, red, blue])
    }

    @Test func elementsLieAtTheirPlaceAmongTheWindowsViews() throws {
        var list = plainList([tile(0, 0, 200, 200)], width: 60, height: 60)
        list.window = WindowAttributes(size: Size(width: 100, height: 120), origin: Point(x: 20, y: 20))
        let collection = view(20, 20, 60, 60, blue) {
            $0.layer.clips = true
            $0.views = [view(0, 0, 60, 60) { $0.holdsElements = true }]
        }
        list.window?.views = [view(0, 0, 100, 120, green), collection, view(0, 0, 100, 30, blue)]
        let picture = try list.bitmap()
        #expect([picture.width, picture.height] == [100, 120])
        #expect([picture[x: 50, y: 25], picture[x: 50, y: 50], picture[x: 85, y: 50]] == [blue, red, green])
        list.elements[0].frame.height = 10
        #expect(try list.bitmap(options: RenderOptions(full: true))[x: 30, y: 100] == blue)
    }

    @Test(arguments: [false, true]) func elementsThatNoViewHoldsAreNotDrawn(full: Bool) throws {
        var list = plainList([tile(0, 0, 60, 60)], width: 60, height: 60)
        list.window = WindowAttributes(size: Size(width: 60, height: 60), origin: .zero)
        #expect(try list.bitmap(options: RenderOptions(full: full))[x: 8, y: 30] == red)
        list.window?.views = [view(0, 0, 60, 60, green)]
        #expect(try list.bitmap(options: RenderOptions(full: full))[x: 8, y: 30] == (full ? .white : green))
    }

    @Test func layersClipMaskAndCastShadows() throws {
        let rounded = view(0, 0, 40, 40) {
            ($0.layer.cornerRadius, $0.layer.roundedCorners, $0.layer.clips) = (20, 1, true)
            ($0.layer.borderWidth, $0.layer.borderColor, $0.views) = (2, blue, [view(0, 0, 90, 40, red)])
        }
        let masked = view(50, 0, 40, 40, red) { $0.layer.mask = [view(0, 0, 20, 40, blue)] }
        let raised = view(10, 50, 40, 30, red) {
            $0.layer.shadow = ViewShadow(color: Color(hex: 0), offset: Point(x: 20, y: 0), radius: 2)
        }
        let picture = try list(of: rounded, masked, raised).bitmap()
        #expect(
            [picture[x: 1, y: 1], picture[x: 39, y: 0], picture[x: 20, y: 20], picture[x: 45, y: 20]] == [
                white, blue, red, white,
            ])
        #expect([picture[x: 60, y: 20], picture[x: 80, y: 20]] == [red, white])
        #expect(
            [picture[x: 30, y: 65], picture[x: 58, y: 65], picture[x: 80, y: 65]] == [
                red, Color(hex: 0), white,
            ])
        // Half a point inside the edge of a Gaussian blur of 2 points, 40% of the page shows.
        #expect(abs(Int(picture[x: 69, y: 65].red) - 102) < 12)
    }

    @Test func aGradientRunsFromItsStartToItsEnd() throws {
        let gradient = ViewGradient(
            colors: [Color(hex: 0), white], locations: [0, 1], start: .zero, end: Point(x: 1, y: 0))
        let picture = try list(of: view(0, 0, 100, 20) { $0.layer.gradient = gradient }).bitmap()
        #expect(
            abs(Int(picture[x: 24, y: 10].red) - 62) <= 1 && abs(Int(picture[x: 74, y: 10].red) - 190) <= 1)
    }

    @Test(arguments: [60.0, 75, 90])
    func textIsFittedToItsWidth(width: Double) throws {
        let run = ViewText.Run(
            text: "HHHHHH", origin: Point(x: 5, y: 20), width: width, font: ViewFont(size: 17),
            color: Color(hex: 0))
        let picture = try list(
            of: view(0, 0, 100, 30) {
                $0.layer.text = ViewText(string: "", lines: [[run]], isTruncated: false)
            }
        ).bitmap()
        let end = try #require((0..<100).last { picture[x: $0, y: 12] != white })
        #expect(abs(Double(end) - (5 + width)) <= 4)
    }

    @Test func imagesAreTintedAndSliced() throws {
        let folder = try Files.makeTemporaryDirectory()
        let path = Path.join(folder, "stripes.png")
        defer { try? Files.remove(folder) }
        try writeStripes(to: path)
        var image = ViewImage(name: nil, file: path, frame: Rect(x: 0, y: 0, width: 100, height: 30))
        (image.capInsets, image.naturalSize) = (Insets(left: 10, right: 10), Size(width: 30, height: 30))
        let sliced = try list(of: view(0, 0, 100, 30) { $0.layer.image = image }).bitmap()
        #expect(
            [sliced[x: 5, y: 15], sliced[x: 30, y: 15], sliced[x: 70, y: 15], sliced[x: 95, y: 15]] == [
                red, green, green, blue,
            ])
        image.tint = blue
        #expect(try list(of: view(0, 0, 100, 30) { $0.layer.image = image }).bitmap()[x: 5, y: 15] == blue)
        image.file = path + ".missing"
        #expect(throws: TesseraError.self) {
            try list(of: view(0, 0, 100, 30) { $0.layer.image = image }).bitmap()
        }
    }

    @Test func tilesReplaceTheAppsViews() throws {
        var options = RenderOptions()
        options.cells = .tiles
        #expect(
            try list(of: view(0, 0, 50, 50, red)).render(.png, options: options)
                == plainList([tile(0, 0, 100, 100, nil)]).render(.png))
    }

    @Test func theThemesTextGrowsWithTheTextSize() {
        var scene = Scene()
        scene.textSize = .accessibilityLarge
        scene.style = Style(fontSize: 17)
        let size = ContentMeasurer().size(of: Content(text: "A", style: scene.style), maximumWidth: 100)
        // Body text is then 33 points, in a line of 44, with 8 above and below.
        #expect(size.height == 60)
    }

    @Test func noNumberStopsTheDrawing() throws {
        var random = SeededRandom(seed: 7)
        func number() -> Double {
            [0, 1, -3, 0.001, 40, 40, 1e9, -1e9, .nan, .infinity].randomElement(using: &random) ?? 0
        }
        func point() -> Point { Point(x: number(), y: number()) }
        for round in 0..<150 {
            var shape = ViewShape(
                path: ViewPath([.move(point()), .curve(.zero, point(), .zero)]), fill: red, stroke: blue,
                lineWidth: number())
            (shape.dashes, shape.dashPhase) = ([number(), number()], number())
            let run = ViewText.Run(
                text: "a b", origin: point(), width: number(), font: ViewFont(size: number()), color: red,
                kern: number())
            let odd = view(0, 0, round % 2 == 0 ? 50 : number(), round % 3 == 0 ? number() : 50, green) {
                ($0.layer.cornerRadius, $0.layer.borderWidth, $0.layer.shape, $0.layer.placeholder) = (
                    number(), number(), shape, "A"
                )
                $0.layer.shadow = ViewShadow(color: red, offset: point(), radius: number())
                $0.layer.gradient = ViewGradient(
                    colors: [red, blue], locations: [number(), 1], start: point(), end: point(),
                    isRadial: round % 4 == 0)
                $0.layer.text = ViewText(string: "", lines: [[run]], isTruncated: false)
            }
            #expect(
                try !list(of: odd).render(
                    PictureFormat.allCases[round % 3], options: RenderOptions(annotate: true)
                ).isEmpty)
        }
    }
}
