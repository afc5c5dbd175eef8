import TesseraSystem
import TestSupport
import Testing

struct UserFileTests {
    func scene(_ item: String) -> String {
        "{viewport: [40, 60], scale: 1, style: {text: blocks}, sections: [{items: [{\(item)}]}]}"
    }

    func withArt(_ body: (String, _ photo: [UInt8]) throws -> Void) throws {
        try withTemporaryDirectory { folder in
            let photo = try Files.read(projectPath("Tests/Photos/srgb.png"))
            try Files.write(photo, to: folder + "/Art/banner.png")
            try Files.write(scene(""), to: folder + "/Art/banner.yaml")
            try Files.write(scene("image: banner.png"), to: folder + "/Art/promo.yaml")
            try body(folder, photo)
        }
    }

    @Test(arguments: [
        "render Art/promo.yaml Art/banner.yaml -o Art/", "render Art/banner.yaml -o Art/",
        "check Art/banner.yaml Art/promo.yaml -o Art/",
        "diff Art/banner.yaml Art/promo.yaml -o Art/banner.png",
        "test --junit Art/banner.yaml Art/promo.yaml",
        "render --format svg -o Art/banner.yaml Art/promo.yaml",
        "test Art --references Art --record failed", "sheet Art/promo.yaml -o Art/banner.png",
    ])
    func aSlipIsRefusedBeforeAnythingIsWritten(line: String) throws {
        try withArt { folder, photo in
            let outcome = try runTessera(line, in: folder)
            #expect(outcome.status == 2)
            #expect(try Files.names(in: folder) == ["Art"] && Files.names(in: folder + "/Art").count == 3)
            #expect(try Files.read(folder + "/Art/banner.png") == photo)
            #expect(try Files.read(folder + "/Art/banner.yaml") == Array(scene("").utf8))
        }
    }

    @Test(arguments: [
        "render Art/promo.yaml", "render Art/promo.yaml --format svg", "render Art/promo.yaml --format pdf",
        "animate Art/promo.yaml --to 5 --duration 0.1", "render Art/banner.yaml -o Art/banner.png",
        "test Art --record all --junit results.txt",
    ])
    func ownAndNamedFilesAreReplaced(line: String) throws {
        try withArt { folder, _ in
            let statuses = try (0..<2).map { _ in try runTessera(line, in: folder).status }
            #expect(statuses == [0, 0])
        }
    }

    @Test func anImageGivenByURLIsAPlaceholderWithAWarning() throws {
        let input = scene("image: 'https://example.invalid/a.jpg'")
        let (list, picture) = try (
            runTessera("layout -", input: input), runTessera("render - -o -", input: input)
        )
        #expect(list.output.contains(#""image": "https://example.invalid/a.jpg""#))
        #expect(
            [list, picture].allSatisfy {
                $0.status == 0 && $0.errors.contains("warning: images given by URL")
            })
        #expect(try runTessera("render - -o -", input: list.output).bytes == picture.bytes)
    }

    /// The user's files lie where outputs might go, and no command names one as its output.
    @Test(arguments: 0..<12) func noCommandChangesAUsersFile(seed: Int) throws {
        try withTemporaryDirectory { root in
            var random = SeededRandom(seed: seed)
            let (folders, names) = (
                [".", "s", "s/t", "out", "out/diff", "out/expected", "out/actual"], ["a", "b"]
            )
            let photo = try Files.read(projectPath("Tests/Photos/srgb.png"))
            var own: [String: [UInt8]] = ["budget.csv": Array("1,2".utf8)]
            for _ in 0..<6 {
                let kind = random.pick(["png", "png", "json", "svg"])
                own["\(random.pick(folders))/\(random.pick(names)).\(kind)"] =
                    kind == "png" ? photo : Array(#"{"reference": 1}"#.utf8)
            }
            own["s/b.png"] = photo
            let scenes = ["s/a.yaml", "s/b.yaml", "s/t/a.yaml"]
            for (path, bytes) in own { try Files.write(bytes, to: Path.join(root, path)) }
            try Files.makeDirectory(root + "/s/__Snapshots__")
            symlink(
                Path.join(root, random.pick(["budget.csv", "s/b.png"])),
                root + random.pick(["/s/__Snapshots__/a.png", "/a.png"]))
            for _ in 0..<7 {
                for path in scenes {
                    own[path] = Array(
                        scene("height: \(random.int(10...11))" + (path == "s/a.yaml" ? ", image: b.png" : ""))
                            .utf8)
                    try Files.write(own[path] ?? [], to: Path.join(root, path))
                }
                let (first, second) = (random.pick(folders), random.pick(folders))
                let options = [
                    "--references \(first)", "--report \(second)",
                    "--record \(random.pick(["failed", "all", "never"]))", "--prune",
                    "--compare layout",
                ].filter { _ in random.bool() }
                let test = "test \(random.pick(["s", "s/t", "s/b.yaml"])) " + options.joined(separator: " ")
                let line = random.pick([
                    test, test, test, test, "accept", "accept --report \(first)",
                    "merge .tessera/report -o \(first)",
                    "render \(random.pick(scenes)) -o \(first)/ --format \(random.pick(["png", "svg"]))",
                    "test --junit \(random.pick(scenes)) s",
                ])
                #expect(try (0...2).contains(runTessera(line, in: root).status), "\(line)")
                let harmed = own.filter { (try? Files.read(Path.join(root, $0.key))) != $0.value }.keys
                try #require(harmed.isEmpty, "\(line) changed \(harmed)")
            }
        }
    }
}
