import TesseraBuild
import TesseraWire

/// The code that the rewriter has left for a later build. The host repeats a run that reaches any of it.
enum DeferredCode {
    nonisolated(unsafe) private static var reported: Set<String> = []
    private static let classes: Set<String> = BuildTable(.deferredClasses)[0]

    static func reach(_ name: String) {
        if reported.insert(name).inserted { Channel.inherited.send(MessageKind.reachedCode, name) }
    }

    /// Says that a class which the program lacks has been asked for by its name.
    static func reachClass(named name: String) {
        if classes.contains(name) { reach(name) }
    }
}
