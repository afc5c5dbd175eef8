import Foundation
import Tessera
import TesseraSystem
import TestSupport
import Testing

@Suite struct SnapshotCommandTests {
    func write(_ path: String, height: Int = 10) throws {
        let scene =
            "{viewport: [40, 60], scale: 1, style: {text: blocks}, sections: [{items: [{height: \(height)}, {}]}]}"
        try Files.write(scene, to: path)
    }

    @Test func recordsFailsAndAccepts() throws {
        try withTemporaryDirectory { folder in
            func statuses(_ lines: String...) throws -> [Int32] {
                try lines.map { try runTessera($0, in: folder).status }
            }
            #expect(try statuses("test", "accept") == [2, 2])
            try write(folder + "/a.yaml")
            #expect(try runTessera("test", in: folder, environment: ["CI": "true"]).status == 1)
            #expect(try statuses("test", "test") == [1, 0])
            try write(folder + "/a.yaml", height: 14)
            let failed = try runTessera("test --junit junit.xml", in: folder)
            #expect(
                failed.status == 1 && failed.output.contains("cell 0 grew from 10 to 14")
                    && Files.exists(folder + "/junit.xml"))
            #expect(try statuses("accept b", "accept a", "test") == [2, 0, 0])
            try Files.write("sections: 3", to: folder + "/bad.yaml")
            let broken = try runTessera("test", in: folder)
            #expect(
                broken.status == 2 && broken.errors.hasPrefix("bad.yaml:1:11: error:")
                    && broken.output.contains("1 passed"))
        }
    }

    @Test func anEmptyShardPassesAndTheMergeFails() throws {
        try withTemporaryDirectory { folder in
            try write(folder + "/a.yaml")
            let shards = try (1...2).map {
                try runTessera("test --record never --shard \($0)/2", in: folder).status
            }
            #expect(shards.sorted() == [0, 1])
            #expect(try runTessera("merge .tessera -o all", in: folder).status == 1)
        }
    }

    @Test func aFullDiskLeavesTheReferenceWhole() throws {
        try withTemporaryDirectory { folder in
            try write(folder + "/a.yaml")
            _ = try runTessera("test", in: folder)
            let before = try Files.read(folder + "/__Snapshots__/a.png")
            let script = #"ulimit -f 1 && exec "$0" test --record all --scale 16"#
            let outcome = try run(["sh", "-c", script, tesseraPath], in: folder)
            #expect(outcome.status == 2 && outcome.errors.contains("cannot write __Snapshots__/a.png"))
            #expect(try Files.read(folder + "/__Snapshots__/a.png") == before)
            #expect(try Files.names(in: folder + "/__Snapshots__") == ["a.png"])
        }
    }

    @Test(arguments: [
        ("a.png a.png", 0, "no pixels differ"), ("a.png b.png --json", 1, #""differentPixels": 1,"#),
        ("a.png b.png --max-pixels 1", 0, "1 pixel differs"),
        ("a.png b.png --ignore 3,2,1,1", 0, "no pixels"),
        ("a.png b.png --threshold 0.1", 0, "no pixels"),
        ("a.png tall.png -o d.png", 1, "expected 8×8, got 8×9"),
        ("a.yaml b.yaml", 1, "cell 0 grew from 10 to 11"), ("a.yaml b.yaml --points 1", 0, "the same"),
        ("a.yaml dump.json", 0, "the same in geometry"), ("b.yaml dump.json", 1, "shrank from 11 to 10"),
        ("a.png a.yaml", 2, "a.yaml:1:1: error: this is not a PNG"),
        ("a.png b.png -o b.png", 2, "another file"),
        ("a.png b.png --ignore 1,2,3", 2, "four whole numbers"),
        ("a.png b.png --threshold 2", 2, "from 0 to 1"),
    ])
    func diffs(arguments: String, status: Int, text: String) throws {
        try withTemporaryDirectory { folder in
            var pictures = [8, 8, 9].map { Bitmap(width: 8, height: $0, filledWith: Color(hex: 0xFFFFFF)) }
            pictures[1][x: 3, y: 2].red = 250
            for (name, picture) in zip(["a", "b", "tall"], pictures) {
                try Files.write(PNGEncoder.encode(picture), to: "\(folder)/\(name).png")
            }
            try write(folder + "/a.yaml")
            try write(folder + "/b.yaml", height: 11)
            let dump = """
                {"viewport": [40, 60], "elements": [{"section": 0, "frame": [0, 0, 40, 10]},
                 {"section": 0, "item": 1, "frame": [0, 10, 40, 44]}]}
                """
            try Files.write(dump, to: folder + "/dump.json")
            let outcome = try runTessera("diff " + arguments, in: folder)
            #expect(outcome.status == status && (outcome.output + outcome.errors).contains(text))
            #expect(Files.exists(folder + "/d.png") == arguments.contains("d.png"))
        }
    }
}
