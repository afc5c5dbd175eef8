/// Which names Swift, Foundation and the C library have on this machine. Only the compiler can tell.
final class SystemNames {
    private(set) var answers: [String: Bool]
    /// The names that were asked about and have no answer yet. They count as missing until they have one.
    private(set) var unanswered: Set<String> = []

    init(answers: [String: Bool] = [:]) { self.answers = answers }

    func contains(_ name: String) -> Bool {
        if answers[name] == nil { unanswered.insert(name) }
        return answers[name] ?? false
    }

    /// Answers the open questions, and `others` with them. `findMissing` gives the names that do not compile.
    func answer(alongWith others: Set<String>, findMissing: ([String]) throws -> Set<String>) rethrows {
        let names = unanswered.union(others).filter { answers[$0] == nil }.sorted()
        let missing = try findMissing(names)
        for name in names { answers[name] = !missing.contains(name) }
        unanswered = []
    }
}
