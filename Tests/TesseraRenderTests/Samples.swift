import TesseraBase
import TesseraImage
import TesseraSystem

@testable import TesseraRender

let red = Color(hex: 0xFF_0000)
let green = Color(hex: 0x00_FF00)
let blue = Color(hex: 0x00_00FF)
let white = Color(hex: 0xFF_FFFF)

func tile(
    _ x: Double, _ y: Double, _ width: Double, _ height: Double, _ color: Color? = red,
    change: (inout Attributes) -> Void = { _ in }
) -> Attributes {
    var element = Attributes(section: 0, frame: Rect(x: x, y: y, width: width, height: height))
    element.color = color
    change(&element)
    return element
}

/// Square, unlabelled tiles on a white page at 1x, so that every pixel can be worked out.
func plainList(_ elements: [Attributes], width: Double = 100, height: Double = 100) -> AttributeList {
    var list = AttributeList(viewport: Size(width: width, height: height), elements: elements)
    list.scale = 1
    list.style = Style(background: white, cornerRadius: 0, labels: false)
    return list
}

/// A little of everything that the renderer draws, in the default look.
func busyList(photo: String? = nil) -> AttributeList {
    let elements = [
        tile(4, 4, 192, 120, nil) { $0.kind = .decoration },
        tile(0, 0, 200, 40, nil) { ($0.kind, $0.text, $0.isPinned) = (.header, "Pins & <things>", true) },
        tile(10, 50, 85.3, 60, nil),
        tile(105, 50, 85.3, 60, nil) { ($0.text, $0.image) = ("Some words to wrap", photo) },
        tile(84, 42, 20, 20, nil) { ($0.kind, $0.text) = (.supplementary, "3") },
        tile(20, 140, 90, 50) {
            ($0.alpha, $0.transform) = (0.5, Transform(a: 0.8, b: 0.6, c: -0.6, d: 0.8))
        },
        tile(120, 140, 70, 50, nil) { $0.children = [tile(40, 10, 60, 30, blue)] },
        tile(10, 210, 180, 44) { ($0.text, $0.style) = ("A row", Style(cell: .row)) },
    ]
    return AttributeList(viewport: Size(width: 200, height: 260), elements: elements)
}

/// Writes a picture in thirds of red, green and blue, left to right.
func writeStripes(to path: String, width: Int = 90, height: Int = 30) throws {
    var bitmap = Bitmap(width: width, height: height, filledWith: red)
    for y in 0..<height {
        for x in width / 3..<width { bitmap[x: x, y: y] = x < width * 2 / 3 ? green : blue }
    }
    try Files.write(PNGEncoder.encode(bitmap), to: path)
}

extension Bitmap {
    /// The box around the pixels that pass `test`.
    func box(where test: (Color) -> Bool) -> Rect? {
        var box: Rect?
        for y in 0..<height {
            for x in 0..<width where test(self[x: x, y: y]) {
                let pixel = Rect(x: Double(x), y: Double(y), width: 1, height: 1)
                box = box?.union(pixel) ?? pixel
            }
        }
        return box
    }
}

extension Color {
    /// The greatest difference in any channel.
    func distance(to other: Color) -> Int {
        zip([red, green, blue, alpha], [other.red, other.green, other.blue, other.alpha])
            .map { abs(Int($0) - Int($1)) }.max() ?? 0
    }
}

extension Drawing {
    var textLines: [TextLine] {
        var lines: [TextLine] = []
        for mark in marks { mark.visitText { lines.append($0) } }
        return lines
    }
}
