import TesseraBuild
import TesseraLayout
import TesseraUIKit
import TesseraWire

/// Where the screen is declared. An error with no place of its own is shown there.
nonisolated(unsafe) var placeOfEntry: FilePosition?

/// Ends the run with an error, unless a crash of the app's came first and is the truer one.
func endRun(_ failure: Failure) -> Never {
    if failure.kind != .memory { endRunIfAppHasCrashed() }
    send(failure)
}

/// Ends the run with a fault in what was asked, such as a step. Its place is in the scene, which the host knows.
func refuseRequest(_ failure: Failure) -> Never {
    placeOfEntry = nil
    endRun(failure)
}

/// Ends the run with a trap that leaves nothing to draw.
func endRun(after trap: Trap, stopping subject: String? = nil) -> Never {
    let log = SkipLog.shared
    endRun(log.caught(trap).failure(stopping: subject ?? (log.isStrict ? "the layout" : "the screen")))
}

func endRunIfAppHasCrashed() {
    let log = SkipLog.shared
    guard let crash = log.judge.crashOfApp else { return }
    let subject = log.isStrict ? "the layout" : "the app"
    send(
        crash.failure(
            .crash,
            opening: crash.origin == .exception ? "the app crashed in UIKit" : "\(subject) crashed"))
}

private func send(_ failure: Failure) -> Never {
    var placed = failure
    let running = SkipLog.shared.runningSite.map { Site.all[$0].position }
    placed.nearestPlace = failure.nearestPlace ?? (running ?? placeOfEntry)?.description
    Channel.inherited.send(MessageKind.failure, placed)
    _exit(1)
}
