import Dispatch
import TesseraSystem

/// Runs `work`, and meanwhile shows the text of the file at `path`. A build that is over quickly shows nothing.
func showingProgress<Result>(from path: String, _ work: () throws -> Result) rethrows -> Result {
    let secondsBeforeFirst = 3
    // A log gets a line now and then, where a terminal has one line that changes.
    let secondsBetweenLines = 20
    let finished = DispatchSemaphore(value: 0)
    let stopped = DispatchSemaphore(value: 0)
    DispatchQueue(label: "progress").async {
        var seconds = 0
        while finished.wait(timeout: .now() + 1) == .timedOut {
            seconds += 1
            guard seconds >= secondsBeforeFirst else { continue }
            let text =
                (try? Files.read(path)).map { String(decoding: $0, as: UTF8.self) } ?? "Reading the app"
            if Console.showsProgress {
                Console.progress("\(text) (\(seconds) s)")
            } else if seconds.isMultiple(of: secondsBetweenLines) {
                Console.message("\(text) (\(seconds) s)")
            }
        }
        if seconds >= secondsBeforeFirst { Console.progress("") }
        stopped.signal()
    }
    defer {
        finished.signal()
        stopped.wait()
    }
    return try work()
}
