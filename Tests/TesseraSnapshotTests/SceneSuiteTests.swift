import Tessera
import TesseraSnapshot
import TesseraSystem
import TestSupport
import Testing

@Suite struct SceneSuiteTests {
    let scene = Workspace.scene()
    let withVariant = Workspace.scene("variants: {dark: {appearance: dark}}")

    @Test func findsScenesAndOnlyScenes() throws {
        let files = [
            "a.yaml": withVariant, "_base.yaml": scene, "deep/b.YML": "extends: ../_base.yaml",
            "package.json": "{\"name\": 1}",
            "c.json": #"{"viewport": [9, 9], "sections": [{"items": {"from": "data.json"}}]}"#,
            "data.json": #"[{"height": 3, "viewport": 1}]"#,
            "list.json": #"{"viewport": [9, 9], "elements": []}"#,
            "tools/compose.yaml": "services: {}", ".hidden/d.yaml": scene,
        ]
        try Workspace.with(files) { work in
            let report = try work.test(record: .missing, report: "report")
            #expect(report.results.map(\.name) == ["a", "a.dark", "c", "deep/b"])
            #expect(try work.files("__Snapshots__") == ["a.dark.png", "a.png", "c.png"])
            #expect(
                try work.test(report: "report").count(.passed) == 4
                    && work.files("deep/__Snapshots__") == ["b.png"])
        }
    }

    @Test func aBadSceneStopsNoOther() throws {
        let files = [
            "a.yaml": "{{{", "b.yaml": scene, "c.yaml": scene, "c.yml": scene, "x/d.json": #"{"sections": ["#,
        ]
        try Workspace.with(files) { work in
            let report = try work.test(record: .missing)
            #expect(report.outline == "a error, b recorded, c error, x/d error")
        }
    }

    @Test(arguments: [
        ("mkdocs.yml", "site_name: Docs\ntheme: {features: [navigation.sections]}\nkey: !ENV KEY", false),
        ("empty.yml", "", false), ("list.yaml", "- a\n- b", false),
        ("two.yaml", "kind: Pod\n---\nkind: Service", false),
        ("package.json", #"{"name": "a", "version": "1", "sections": ["intro"]}"#, false),
        ("tsconfig.json", #"{"extends": "@tsconfig/node/tsconfig.json"}"#, false),
        ("renovate.json", #"{"$schema": "a", "extends": ["config:base"]}"#, false),
        ("node_modules/a/b.json", #"{"sections": 1}"#, false), ("Pods/a.yaml", "sections: []", false),
        ("n/b.json", #"{"sectoins": [{"items": 3}]}"#, true),
        ("n/b.json", #"{"extends": "mneu.yaml", "appearance": "dark"}"#, true),
        ("n/b.json", #"{"extends": "../a.yaml", "theme": "dark"}"#, true),
        ("n/b.yaml", "extends: mneu.yaml", true),
        ("n/b.yaml", "title: A\nsections: [{items: 3}]", true),
        ("n/b.yaml", "device: iphone-16\nsections:\n\t- items: 3", true),
        ("vendor/b.yaml", "sections: 3", true),
    ])
    func aFileThatFailsToLoadIsAnErrorOnlyIfItWasMeantAsAScene(name: String, text: String, isScene: Bool)
        throws
    {
        try Workspace.with(["a.yaml": scene, name: text]) { work in
            let statuses = try work.test(record: .missing).results.map(\.status)
            #expect(statuses == [.recorded] + (isScene ? [.error] : []))
        }
    }

    @Test func nothingToRunIsAnError() throws {
        try Workspace.with(["_a.yaml": scene, "s/b.yaml": scene]) { work in
            try Files.makeDirectory(work["empty"])
            #expect(errorMessage { try work.test(["empty"]) }.contains("found no scene"))
            #expect(errorMessage { try work.test(["absent"]) }.contains("No such file"))
            #expect(errorMessage { try work.test(filter: "z*") }.contains("no scene's name matches"))
        }
    }

    @Test(arguments: [["s"], ["s/feed"], ["s/feed/b.yaml"], ["s/feed", "s/a.yaml"]])
    func anyPartOfATreeFindsItsReferences(paths: [String]) throws {
        try Workspace.with(["s/a.yaml": scene, "s/feed/b.yaml": scene]) { work in
            try work.test(["s"], references: "r", record: .missing)
            let report = try work.test(paths, references: "r", prunes: true)
            #expect(
                try report.results.allSatisfy { $0.status == .passed }
                    && work.files("r") == ["a.png", "feed/b.png"])
        }
    }

    @Test func prunesOnlyItsOwnAndOnlyAfterAWholeSoundRun() throws {
        try Workspace.with([
            "s/a.yaml": withVariant, "s/b.yaml": scene, "s/c.yaml": scene, "s/d.yaml": scene,
            "other/e.yaml": scene,
        ]) { work in
            for path in ["s", "other"] { try work.test([path], references: "r", record: .missing) }
            try work.edit("r/c.png") { _, text in text = nil }
            try work.write(scene, to: "s/a.yaml")
            for name in ["b", "c"] { try Files.remove(work["s/\(name).yaml"]) }
            let all = try work.files("r")

            #expect(try work.test(["s"], references: "r").unused == ["r/a.dark.png", "r/b.png", "r/c.png"])
            try work.test(["s"], references: "r", shard: "1/2", prunes: true)
            try work.test(["s"], references: "r", filter: "a", prunes: true)
            try work.test(["s/a.yaml", "s/d.yaml"], references: "r", prunes: true)
            try work.write("sections: 3", to: "s/d.yaml")
            try work.test(["s"], references: "r", prunes: true)
            #expect(try work.files("r") == all)

            try work.write(scene, to: "s/d.yaml")
            #expect(
                try work.test(["s"], references: "r", prunes: true).pruned == ["r/a.dark.png", "r/b.png"])
            #expect(try work.files("r") == ["a.png", "c.png", "d.png", "e.png"])
        }
    }

    @Test func shardsSplitTheSuiteStablyAndMergeAgain() throws {
        try Workspace.with(Dictionary(uniqueKeysWithValues: (10..<34).map { ("s\($0).yaml", scene) })) {
            work in
            func shards() throws -> [[String]] {
                try (1...3).map {
                    try work.test(shard: "\($0)/3", report: ".shards/\($0)").results.map(\.name)
                }
            }
            func merge() throws -> Report {
                try work.folder().merge(ReportFolder.find(in: work[".shards"], project: work.project))
            }
            let before = try shards()
            #expect(
                before.allSatisfy { $0.count >= 4 } && before.joined().sorted() == (10..<34).map { "s\($0)" })
            try work.write(scene, to: "s0.yaml")
            #expect(try shards().map { $0.filter { $0 != "s0" } } == before)

            #expect(try merge().count(.missing) == 25)
            try Files.remove(work[".shards/2"])
            #expect(errorMessage(merge).contains("shard 2/3 is missing"))
            #expect(try work.accept().count == 25 && work.test().count(.passed) == 25)
        }
    }

    @Test(arguments: ["0/2", "3/2", "1", "1/0", "a/b", "1/2/3", "-1/2"])
    func refusesABadShard(text: String) { #expect(Shard(text) == nil) }
}
