/// The bounds past which input is refused at once, so that nothing runs out of time or memory.
package enum Limits {
    package static let items: Int = 2_000_000
    package static let sceneBytes: Int = 64 << 20
    package static let attributeListBytes: Int = 512 << 20
    /// The files and folders among an app's sources and the libraries that it uses.
    package static let projectFiles: Int = 200_000
    package static let nesting: Int = 64
    package static let length: Double = 1e9
    package static let scale: Double = 16
    package static let pixels: Int = 500_000_000
}
