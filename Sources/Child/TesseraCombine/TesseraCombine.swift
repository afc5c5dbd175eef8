// Combine, under Apple's names, for the files of an app that import it. Apple documents those names, so here only
// departures have comments. The app's code runs on one thread, so nothing takes a lock.

import TesseraFoundation

public enum Publishers {}
public enum Subscribers {}
public enum Subscriptions {}

/// Ends a publisher that would otherwise never give up the thread.
enum EndlessPublisher {
    static let mostValues: Int = 100_000

    static func report() {
        World.report(
            .unsupported, for: "endless publisher", affects: .items,
            "a publisher is past the limit of 100,000 values or retries at once, and is stopped")
    }
}
