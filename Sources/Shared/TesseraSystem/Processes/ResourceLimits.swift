/// The most that a program may use. Each program that it starts gets as much again.
package struct ResourceLimits: Sendable {
    package var bytes: Int
    var processorSeconds: Int?

    package init(bytes: Int, processorSeconds: Int? = nil) {
        self.bytes = bytes
        self.processorSeconds = processorSeconds
    }

    /// For whatever reads a user's sources, so that no source can exhaust the machine.
    package static let compiler: ResourceLimits = ResourceLimits(bytes: 4 << 30, processorSeconds: 600)
    /// For the app's code, whose time the scene's `timeout` limits.
    package static let app: ResourceLimits = ResourceLimits(bytes: 4 << 30)

    /// Such as "the memory limit of 4 GB".
    package var memoryLimit: String {
        "the memory limit of " + (bytes >= 1 << 30 ? "\(bytes >> 30) GB" : "\(bytes >> 20) MB")
    }
}
