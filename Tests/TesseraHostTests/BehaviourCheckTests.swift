import TesseraHost
import TesseraLayout
import Testing

@Suite struct BehaviourCheckTests {
    private func findings(_ scene: Scene) throws -> [Finding] {
        try swiftLayoutFindings(in: scene, measuring: MonospacedMeasurer())
    }

    @Test(arguments: ["board", "carousel", "feed"], [320.0, 1376])
    func soundLayoutsPass(name: String, width: Double) throws {
        var scene = try example(name)
        scene.viewport.width = width
        #expect(try findings(scene) == [])
    }

    @Test(arguments: [
        ("missing-from-query", CheckRule.missingFromQuery, "item 2 is missing"),
        (
            "inconsistent-attributes", .inconsistentAttributes,
            "[16, 0, 358, 100] and layoutAttributesForItem [0, 0, 390, 100]"
        ),
        ("stale-after-resize", .staleAfterResize, "a fresh layout puts it at [0, 0, 844, 100]"),
        (
            "stale-after-update", .staleAfterUpdate,
            "give the scene steps: [{insert: {section: 0, at: 0, items: 1}}]"
        ),
        ("changes-without-invalidating", .changesWithoutInvalidating, "item 0 changes as the view scrolls"),
        ("never-settles", .neverSettles, "after 10 rounds"),
        ("mutates-shared-attributes", .mutatesSharedAttributes, "from [0, 0, 50, 50] to [2, 2, 46, 46]"),
        ("lost-change", .lostChange, "contentInsets is set on an item"),
        ("not-mirrored", .notMirrored, "item 0 is at [40, 0, 350, 100]"),
        ("crash", .crash, "with no sections, the layout crashed: Fatal error: Unexpectedly found nil"),
    ])
    func eachExampleTripsItsRuleAlone(name: String, rule: CheckRule, words: String) throws {
        var scene = try example("Faults/" + name)
        let found = try findings(scene)
        #expect(Set(found.map(\.rule)) == [rule] && found[0].message.contains(words))
        scene.disabledChecks.insert(rule)
        #expect(try findings(scene) == [])
    }

    @Test(arguments: [
        ("losesLast", ["section 0: item 20 is missing from a rect query"]),
        ("doubles", ["section 0: item 0 is returned twice"]),
        ("nearScreen", []), ("flow", []), ("sideways", []), ("selfSizing", []),
    ])
    func queriesAreCompared(name: String, starts: [String]) throws {
        var scene = testLayout(name, Scene(offset: 100, sections: [Section(header: "Title", items: 21)]))
        // The adapter reads its first item.
        scene.disabledChecks = [.crash]
        let messages = try findings(scene).map(\.message)
        #expect(
            messages.count == starts.count && zip(messages, starts).allSatisfy { $0.hasPrefix($1) },
            "\(messages)")
    }
}
