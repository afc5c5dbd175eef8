import TestSupport
import Testing

/// Only a real run has the system's clock, random numbers and tasks replaced.
@Test func anAppFindsTheSameWorldOnEveryRun() throws {
    let command = "layout Tests/Apps/World/world.yaml --allow-swift"
    func lines(_ mark: String, in outcome: Outcome) -> [Substring] {
        outcome.errors.split(separator: "\n").filter { $0.hasPrefix(mark) }.map {
            $0.dropFirst(mark.count + 1)
        }
    }
    let first = try runTessera(command)
    // India is five and a half hours ahead of 09:41 UTC.
    #expect(lines("clock", in: first) == ["15:11"])
    #expect(
        lines("event", in: first) == [
            "task 0", "async 0", "sum 3 10", "cancelled 10", "Kingfisher 100.0 20", "SDWebImage true 20",
            "Nuke true 20", "tick 30", "performed 40", "slept 50", "tick 60",
        ])
    #expect(first.output.contains("blocked thread"))
    #expect(lines("chance", in: first).count == 1)
    #expect(lines("chance", in: first) == lines("chance", in: try runTessera(command)))
    #expect(lines("chance", in: first) != lines("chance", in: try runTessera(command + " --seed 1")))
    #expect(try runTessera(command + " --variant nowhere").errors.contains("world.yaml:5:"))
}
