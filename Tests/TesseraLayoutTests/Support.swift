import TesseraLayout

/// Text is 10 points a character and 20 a line, and every photo is 400×200.
struct FixedMeasurer: ContentMeasuring {
    func size(of content: Content, maximumWidth: Double) -> Size {
        let natural = Double(content.text?.count ?? 0) * 10
        let width = min(natural, max(10, (maximumWidth / 10).rounded(.down) * 10))
        return Size(width: width, height: natural == 0 ? 0 : (natural / width).rounded(.up) * 20)
    }

    func sizeOfImage(at path: String) -> Size { Size(width: 400, height: 200) }
}

extension Scene {
    /// A scene of one section, `width` by 400.
    init(width: Double = 300, _ layout: any SectionLayout, _ items: Items) {
        self.init(
            viewport: Size(width: width, height: 400), sections: [Section(layout: layout, items: items)])
    }

    func prepared() throws -> any PreparedLayout { try prepare(measuring: FixedMeasurer()) }
    func list() throws -> AttributeList { try prepared().attributeList(.all) }

    /// The frames of one kind as `[x, y, width, height]`, to four decimals.
    func frames(_ kind: Attributes.Kind = .cell) throws -> [[Double]] {
        try list().elements.filter { $0.kind == kind }.map(\.frame.numbers)
    }

    func xs() throws -> [Double] { try frames().map { $0[0] } }
    func ys() throws -> [Double] { try frames().map { $0[1] } }
    func height() throws -> Double { try list().contentSize.height }

    func with(_ change: (inout Scene) -> Void) -> Scene {
        var scene = self
        change(&scene)
        return scene
    }
}

extension Rect {
    init(_ x: Double, _ y: Double, _ width: Double, _ height: Double) {
        self.init(x: x, y: y, width: width, height: height)
    }

    var numbers: [Double] { [x, y, width, height].map { ($0 * 10_000).rounded() / 10_000 } }

    func isClose(to other: Rect) -> Bool {
        zip([x, y, width, height], [other.x, other.y, other.width, other.height]).allSatisfy {
            abs($0 - $1) < 1e-6
        }
    }
}

func sized(_ sizes: (Double, Double)...) -> Items { Items(sizes.map { Item(width: $0, height: $1) }) }
func tall(_ heights: Double...) -> Items { Items(heights.map { Item(height: $0) }) }
func letters(_ count: Int) -> Item { Item(text: String(repeating: "x", count: count)) }
