import TesseraLayout

/// What UIKit gets from the system around it on a phone: fonts, the app's bundle and classes, and a place to
/// report to. The driver supplies one before any of the app's code runs.
package protocol Platform: AnyObject, Sendable {
    /// The scene that is open, for the device's settings: its language, text size and defaults.
    var scene: Scene { get }
    var measurer: any ContentMeasuring { get }
    /// The app's bundles, the main one first. In each, the files nearest the screen's own file come first.
    var bundles: [AppBundle] { get }
    /// How many times one of the app's statements has been skipped so far.
    var skippedStatementCount: Int { get }
    /// Whether code or state has been left out that might have given the app its data.
    var mayLackSomething: Bool { get }
    /// The number of the app's statement that is running, if one is.
    var runningSite: Int? { get }
    @MainActor var window: UIWindow { get set }

    /// The app's class that a storyboard or xib calls `name`, if it could be compiled.
    func appClass(named name: String) -> AnyClass?

    /// The text of a statement that resizes a cell so, if one was skipped since `skippedStatementCount` was `count`.
    func statement(resizing: Resizing, skippedSince count: Int) -> String?

    /// Records a stand-in. One with no file is put at the app's statement that is running.
    func report(_ standIn: StandIn)

    /// Notes that UIKit has answered `nil` only because the screen runs without its app.
    func noteAbsence()

    /// Notes that a responder or a layout has been made.
    func noteObject(of type: AnyClass)

    /// Runs the app's code, and gives `nil` if it traps.
    func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value?

    /// Runs `body`. If that traps, gives what raises the trap again, so that the caller can first tidy up.
    func holdingBackTrap(in body: () -> Void) -> (() -> Void)?
    /// Stops the app's code. A `crash` or `cannotRun` may end only the statement; any other kind ends the run.
    func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition?) -> Never

    /// Ends the run with the cause of the last trap, which left nothing worth drawing.
    func failAfterTrap() -> Never
}

extension Platform {
    package var mayLackSomething: Bool { true }
    package var runningSite: Int? { nil }
    package func noteAbsence() {}
    package func noteObject(of type: AnyClass) {}

    package func holdingBackTrap(in body: () -> Void) -> (() -> Void)? {
        body()
        return nil
    }

    package func statement(resizing: Resizing, skippedSince count: Int) -> String? { nil }
}

/// Why UIKit calls the app, which decides what a statement that is skipped meanwhile may affect.
package enum CallPurpose: Sendable {
    /// Making a controller or view, and the life cycle.
    case setUp
    /// Counting sections or items.
    case count
    /// Preparing or querying a layout, a section provider, or a delegate's size, inset or spacing.
    case layout
    /// Making, configuring or measuring a cell or supplementary view.
    case cell
    /// The app delegate and the scene delegate, and the work that they queue.
    case launch
}

extension UIApplication {
    /// Fonts and images are made on any thread, and the driver lets only one thread run at a time.
    nonisolated(unsafe) package static var currentPlatform: any Platform = DetachedPlatform()
}

package var platform: any Platform { UIApplication.currentPlatform }

/// Does what an exception of UIKit's does. It is the app's crash, unless something left out may be the cause.
package func raiseException(_ reason: String, at position: FilePosition? = nil) -> Never {
    platform.fail(.crash, reason, at: position)
}

/// Stops for a reason that UIKit would not have, such as a malformed file or one of Tessera's limits.
package func fail(_ kind: Diagnostic.Kind, _ message: String, at position: FilePosition? = nil) -> Never {
    platform.fail(kind, message, at: position)
}

/// UIKit's methods cannot throw, so an error in one of them stops the app's code.
package func orFail<Result>(_ body: () throws -> Result) -> Result {
    do {
        return try body()
    } catch {
        let cause = (error as? TesseraError)?.diagnostics.first
        fail(cause?.kind ?? .badInput, cause?.message ?? "\(error)", at: cause?.position)
    }
}

/// Records a stand-in. `subject` names what it replaces, such as "symbol heart" or "UIScrollView.zoomScale".
///
/// Tests know a stand-in by its subject, so that holds no count or length, and is never reworded.
package func reportStandIn(
    _ kind: StandIn.Kind, for subject: String, affects: StandIn.Effect, _ message: String,
    file: String? = nil, line: Int? = nil
) {
    platform.report(StandIn(kind, for: subject, affects: affects, message: message, file: file, line: line))
}

/// Gives `value`, which the running app might have had where it is `nil` here, as a navigation controller is.
/// Unwrapping it by force is then no crash of the app's.
func mayBeAbsent<Value>(_ value: Value?) -> Value? {
    if value == nil { platform.noteAbsence() }
    return value
}

/// Says that a setting which the app has changed has no effect here.
func reportIgnored(_ affects: StandIn.Effect, if isChanged: Bool, setting: String = #function) {
    if isChanged {
        reportStandIn(.unsupported, for: setting, affects: affects, "\(setting) has no effect here")
    }
}

/// Runs the app's code, and gives `nil` if it traps. Nothing inside `body` is unwound, so keep `defer` outside.
package func callApp<Value>(_ purpose: CallPurpose, _ body: () -> Value) -> Value? {
    platform.callApp(purpose, body)
}
