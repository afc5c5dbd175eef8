import TesseraHost
import TesseraLayout
import TestSupport
import Testing

/// Screens that have no list, in a window of 390 × 844 unless they have a device.
@Suite struct WindowTests {
    private func scene(_ screen: String, device: String? = nil) throws -> Scene {
        Scene(
            device: try device.map(Device.init),
            swiftLayout: SwiftLayout(sources: [projectPath("Tests/Apps/Plain")], screen: screen))
    }

    private func frame(of id: String, in list: AttributeList) -> Rect? {
        list.window?.views.flattened().first { $0.id == id }?.frame
    }

    /// The scroll view is 700 tall, from y = 100, and holds 1,000 with a mark at 900.
    @Test(arguments: [(ScrollOffset.points(0), 1000.0), (.points(120), 880), (.end, 700)])
    func theOffsetMovesTheLargestScrollView(offset: ScrollOffset, y: Double) throws {
        var scene = try scene("Page")
        scene.offset = offset
        let list = try scene.list()
        #expect(
            list.elements.isEmpty && list.standIns.isEmpty && list.viewport == Size(width: 390, height: 844))
        #expect(frame(of: "mark", in: list)?.y == y)
        #expect(list.maximumOffset == 300 && list.offset == 1000 - y)
    }

    @Test func theWindowGrowsToShowAllItsContentAndShrinksAgain() throws {
        let screen = try HostedScene(scene: scene("Page"), measuring: MonospacedMeasurer())
        #expect(
            try screen.showingAllContent.attributeList(.all).window?.size == Size(width: 390, height: 1144))
        #expect(try screen.attributeList(.all).window?.size == Size(width: 390, height: 844))
    }

    @Test func stepsScrollAndTurnItAndCannotChangeItems() throws {
        var screen = try HostedScene(scene: scene("Page"), measuring: MonospacedMeasurer())
        _ = try screen.perform(.scroll(to: .points(50)))
        _ = try screen.perform(.viewport(Size(width: 600, height: 400)))
        let list = try screen.attributeList(.all)
        #expect(list.window?.size == Size(width: 600, height: 400) && frame(of: "mark", in: list)?.y == 950)
        #expect(errorMessage { try screen.perform(.delete(at: 0)) }.contains("no table or collection view"))
    }

    /// The card holds a box of 60 × 30, with 10 all round, and says how wide the device is.
    @Test(arguments: [
        (ViewSize(width: nil, height: nil), Size(width: 80, height: 50)),
        (ViewSize(width: 500, height: nil), Size(width: 500, height: 50)),
        (ViewSize(width: 90, height: 2000), Size(width: 90, height: 2000)),
    ])
    func aViewAloneHasItsOwnSizeAndTheDevicesScreen(viewSize: ViewSize, size: Size) throws {
        var scene = try scene("Card", device: "iphone-16")
        scene.viewSize = viewSize
        let list = try scene.list()
        #expect(list.window?.size == size && list.viewport == size && list.window?.safeArea == 0)
        #expect(frame(of: "screen 393", in: list) == Rect(origin: .zero, size: size))
    }

    @Test func withNoViewSizeAViewFillsAViewportAndFitsItsHeightOnADevice() throws {
        #expect(
            try frame(of: "screen 390", in: scene("Card").list()) == Rect(x: 0, y: 0, width: 390, height: 844)
        )
        let onDevice = try scene("Card", device: "iphone-16").list()
        #expect(frame(of: "screen 393", in: onDevice) == Rect(x: 0, y: 59, width: 393, height: 50))
    }
}
