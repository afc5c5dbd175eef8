import TesseraHost

extension SwiftLayout {
    /// The screens in an app's sources: its view controllers, its previews of UIKit, and the views that fill a
    /// collection view of their own. None of the app is compiled.
    ///
    /// ```swift
    /// for screen in try SwiftLayout.screens(in: ["App"]) {
    ///     try Scene(device: Device("iphone-16"), swiftLayout: screen).write(to: "\(screen.screen ?? "").png")
    /// }
    /// ```
    ///
    /// - Throws: `TesseraError` if the sources cannot be read, or hold no Swift file.
    public static func screens(in sources: [String], exclude: [String] = []) throws -> [SwiftLayout] {
        let found = try findDeclarations(in: sources, exclude: exclude)
        return found.filter(\.isScreen).map {
            SwiftLayout($0, among: found, sources: sources, exclude: exclude)
        }
    }

    /// Names a screen or layout that a scan has found, with its target if there is a choice. In a bare folder,
    /// it leaves out the others of that name.
    package init(
        _ declaration: FoundDeclaration, among all: [FoundDeclaration], sources: [String], exclude: [String]
    ) {
        self.init(sources: sources)
        if declaration.kind == .layout { className = declaration.name } else { screen = declaration.name }
        target = declaration.target
        let rivals = all.filter {
            $0.name == declaration.name && $0.file != declaration.file && $0.target == target
        }
        self.exclude = exclude + rivals.map(\.file)
    }
}
