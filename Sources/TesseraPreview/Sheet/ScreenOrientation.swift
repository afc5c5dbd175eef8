/// The way up that a screen is held.
enum ScreenOrientation: String, CaseIterable, Sendable {
    case portrait
    case landscape
}

extension Scene {
    /// Turns the screen, unless it already lies that way.
    mutating func turn(to orientation: ScreenOrientation) {
        guard orientation == .portrait else { return turnToLandscape() }
        guard viewport.width > viewport.height else { return }
        let (turned, ownScale, ownSafeArea) = (viewport.transposed, scale, safeArea)
        let followsDevice = safeArea == device?.safeArea
        device = Device.allCases.first { $0.name == device?.name }
        (viewport, scale) = (turned, ownScale)
        if !followsDevice { safeArea = ownSafeArea }
    }
}
