import TesseraLayout
import TesseraUIKit
import TesseraWire

/// Scrolls, resizes and steps a screen that has no list, as `ListProbe` does one that has.
@MainActor final class WindowProbe {
    private let screen: RunningScreen
    /// Whether the window has been lengthened to show all its content.
    private var isGrown: Bool = false

    /// Scrolls to `offset`. With 0, the app's own scrolling stands.
    init(of screen: RunningScreen, at offset: ScrollOffset) {
        self.screen = screen
        if offset != 0 { scroll(by: offset) }
    }

    /// The attribute list, with no window and no elements.
    var outline: AttributeList { scroller.outline(for: scene) }

    private var scene: Scene { screen.platform.scene }
    /// The app may replace its views at any time, so the scroll view is found afresh.
    private var scroller: WindowScroller { WindowScroller(in: screen.window) }

    func move(to position: ScrollPosition) {
        guard !position.showsAllContent else { return grow() }
        if isGrown { fitWindow(to: scene) }
        scroll(to: position.contentOffset)
    }

    func targetContentOffset(forProposed proposed: Point) -> Point {
        scroller.targetContentOffset(forProposed: proposed, in: scene)
    }

    /// Turns the device, and comes to rest at the start.
    func resize(to other: Scene) {
        fitWindow(to: other)
        scroll(by: 0)
    }

    func perform(_ step: HostedStep) throws {
        switch step {
        case .update, .reload:
            throw TesseraError("the screen has no table or collection view whose items could change")
        case .scroll(let offset): scroller.view?.swiping { scroll(by: offset) }
        case .resize(let other):
            let offset = outline.offset
            fitWindow(to: other)
            scroll(by: .points(min(offset, outline.maximumOffset)))
        case .call(let method):
            guard screen.call(method) else {
                throw TesseraError("the screen has no method '\(method)' that takes no arguments")
            }
        case .screen(let action): try screen.perform(action)
        }
        screen.wait(after: step)
    }

    private func scroll(to offset: Point) {
        if scroller.scroll(to: offset) { screen.settle() }
    }

    private func scroll(by offset: ScrollOffset) {
        let outline = outline
        scroll(to: outline.contentOffset(scrolledBy: offset.resolved(maximum: outline.maximumOffset)))
    }

    /// Lengthens the window until nothing is left to scroll. The traits stay those of the scene.
    private func grow() {
        guard !isGrown else { return }
        isGrown = true
        scroll(by: 0)
        // Content that is tied to the window's length grows with it, and is left as it is after a few tries.
        for _ in 0..<3 {
            let outline = outline
            guard outline.maximumOffset > 0 else { return }
            screen.lengthenWindow(by: outline.maximumOffset, on: outline.scrollDirection)
        }
    }

    private func fitWindow(to other: Scene) {
        var resized = scene
        resized.viewport = other.viewport
        resized.safeArea = other.safeArea
        resized.windowWidth = other.windowWidth
        isGrown = false
        screen.fitWindow(to: resized)
        screen.settle()
    }
}
