import TesseraLayout

/// The platform of a process that no driver runs, such as a unit test's. Its settings are plain properties.
package final class DetachedPlatform: Platform, @unchecked Sendable {
    package var scene: Scene = Scene()
    package var measurer: any ContentMeasuring = MissingMeasurer()
    package var bundles: [AppBundle] = [AppBundle(inferredFrom: [])]
    package var classes: [String: AnyClass] = [:]
    package var standIns: [StandIn] = []
    package var skippedStatementCount: Int { 0 }
    @MainActor package lazy var window: UIWindow = UIWindow(
        frame: CGRect(origin: .zero, size: CGSize(scene.viewport)))

    package init() {}

    package func appClass(named name: String) -> AnyClass? { classes[name] }
    package func report(_ standIn: StandIn) { standIns.append(standIn) }
    package func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value? { body() }
    package func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition?) -> Never {
        fatalError(message)
    }
    package func failAfterTrap() -> Never { fatalError("the app's code gave no answer") }
}

private struct MissingMeasurer: ContentMeasuring {
    private let refusal: TesseraError = TesseraError("there is no host to measure with")

    func size(of content: Content, maximumWidth: Double) throws -> Size { throw refusal }
    func sizeOfImage(at path: String) throws -> Size { throw refusal }
}
