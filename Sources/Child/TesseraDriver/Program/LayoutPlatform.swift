import TesseraLayout
import TesseraUIKit
import TesseraWire

/// The system as the headless UIKit sees it while a layout runs alone.
final class LayoutPlatform: Platform, @unchecked Sendable {
    var isRunningScreen: Bool { false }
    var scene: Scene { MainActor.assumeIsolated { SceneSource.current.scene } }
    var measurer: any TextMeasuring { HostMeasurer() }
    var resources: [String] { [] }
    var skippedStatementCount: Int { 0 }
    var window: UIWindow { SceneSource.current.window }
    var loneCollectionView: UICollectionView? { SceneSource.current.collectionView }
    private(set) var standIns: [StandIn] = []

    func appClass(named name: String) -> AnyClass? { nil }

    func report(_ standIn: StandIn) {
        if !standIns.contains(standIn) { standIns.append(standIn) }
    }

    func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value? { body() }

    func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition?) -> Never {
        guard kind == .crash else { endRun(Failure(kind, message, at: position)) }
        endRun(after: .crash(Crash(.exception, cause: message, at: position)))
    }

    func failAfterTrap() -> Never { fail(.crash, "the layout gave no answer", at: nil) }
}
