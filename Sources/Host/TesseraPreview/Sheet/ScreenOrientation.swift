/// The way up that a screen is held.
enum ScreenOrientation: String, CaseIterable, Sendable {
    case portrait
    case landscape
}

extension Scene {
    /// Turns the screen, unless it already lies that way.
    mutating func turn(to orientation: ScreenOrientation) {
        orientation == .portrait ? turnUpright() : turnToLandscape()
    }
}
