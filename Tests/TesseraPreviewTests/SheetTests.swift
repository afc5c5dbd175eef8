import TesseraArguments
import TestSupport
import Testing

@testable import TesseraPreview

private let plain = "sections: [{items: 2}]"
private let varied =
    "{viewport: [100, 200], sections: [{items: 2}], variants: {wide: {viewport: [500, 200]}}}"
private let stored = #"{"viewport": [100, 200], "elements": [{"frame": [0, 0, 9, 9]}]}"#

/// Each screen's caption, viewport, top inset and appearance.
private func screens(_ text: String, _ words: String) throws -> [String] {
    let arguments = try Arguments(
        words.split(separator: " ").map(String.init), options: Option.sheet + Option.view)
    let input = try Input(bytes: Array(text.utf8), name: "board.yaml", directory: ".")
    return try SheetOptions(arguments).sheet(of: input, view: ViewOptions(arguments)).screens.map {
        let list = try $0.layout.attributeList(.outline)
        return "\($0.caption): \(list.viewport.caption) \(Int(list.safeArea.top)) \(list.appearance)"
    }
}

struct SheetTests {
    @Test(arguments: [
        (
            plain, "--dark",
            ["iphone-se: 375 × 667 20 dark", "iphone-16: 393 × 852 59 dark", "ipad-mini: 744 × 1133 32 dark"]
        ),
        (plain, "--size 10x20", ["board: 10 × 20 0 light"]),
        (varied, "", ["board: 100 × 200 0 light", "wide: 500 × 200 0 light"]),
        (varied, "--devices ipad --landscape", ["ipad: 1180 × 820 32 light"]),
        (varied, "--variant wide", ["wide: 500 × 200 0 light"]),
        (varied, "--variants wide --orientations Portrait", ["wide, portrait: 200 × 500 0 light"]),
        (
            "{device: iphone-16, landscape: true, sections: []}", "--orientations portrait,landscape",
            ["iphone-16, portrait: 393 × 852 59 light", "iphone-16, landscape: 852 × 393 0 light"]
        ),
        (stored, "--appearances light,dark", ["light: 100 × 200 0 light", "dark: 100 × 200 0 dark"]),
    ])
    func optionsChooseTheScreens(text: String, words: String, expected: [String]) throws {
        #expect(try screens(text, words) == expected)
    }

    @Test(arguments: [
        (stored, "--devices ipad", "which --devices needs"),
        (plain, "--devices ipda", "did you mean 'ipad'?"),
        (plain, "--devices ,", "names between commas"), (plain, "--orientations up", "portrait or landscape"),
        (plain, "--devices ipad --size 1x1", "cannot be used together"),
        (varied, "--variants tall", "no variant"),
    ])
    func badOptionsAreRefused(text: String, words: String, message: String) {
        #expect(errorMessage { try screens(text, words) }.contains(message))
    }

    @Test func screensShareOneScale() throws {
        let square = try Scene(yaml: "sections: [{layout: {type: flow}, items: [{color: red, label: ''}]}]")
        func redPixels(on devices: [String]) throws -> Int {
            let png = try Sheet(square, devices: devices.map(Device.init)).render(
                .png, options: RenderOptions(scale: 0.5))
            let pixels = try PNGFile(bytes: png, path: "sheet").bitmap().pixels
            return stride(from: 0, to: pixels.count, by: 4).count {
                pixels[$0] == 255 && pixels[$0 + 1] < 128
            }
        }
        // A cell of 50 points covers 25 × 25 pixels on a 2x and a 3x phone alike, less its corners.
        #expect(try (2 * 540...2 * 650).contains(redPixels(on: ["iphone-se", "iphone-16"])))
    }
}
