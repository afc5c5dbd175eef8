import Tessera
import TesseraSystem
import TestSupport
import Testing

struct RenderCommandTests {
    private let grid = "{viewport: [120, 80], sections: [{layout: {type: grid}, items: 6}]}"

    private func size(ofPNG bytes: [UInt8]) throws -> [Int] {
        let bitmap = try PNGFile(bytes: bytes, path: "picture").bitmap()
        return [bitmap.width, bitmap.height]
    }

    @Test(arguments: [
        ("", [240, 160]), ("--scale 3", [360, 240]), ("--full --scale=1", [120, 180]),
        ("--size 50x70 --landscape", [140, 100]),
        ("--device iphone-se --scale 0.2", [75, 133]), ("--offset -50", [240, 160]),
    ])
    func flagsSetThePicturesSize(flags: String, pixels: [Int]) throws {
        #expect(try size(ofPNG: runTessera("render - -o - \(flags)", input: grid).bytes) == pixels)
    }

    @Test func theExtensionPicksTheFormatAndFoldersTakeManyPictures() throws {
        try withTemporaryDirectory { folder in
            for name in ["a", "b"] { try Files.write(grid, to: "\(folder)/\(name).yaml") }
            for arguments in ["a.yaml", "a.yaml -o x.PDF", "a.yaml b.yaml -o out --format svg"] {
                #expect(try runTessera("render " + arguments, in: folder).status == 0)
            }
            #expect(try size(ofPNG: Files.read(folder + "/a.png")) == [240, 160])
            #expect(try Files.read(folder + "/x.PDF").starts(with: "%PDF".utf8))
            #expect(try Files.names(in: folder + "/out") == ["a.svg", "b.svg"])
        }
    }

    @Test(
        arguments: ["feed", "nested-tags", "store-front", "prominent-cards", "badges"],
        ["--rtl --offset 70", "--full --annotate"])
    func theAttributeListDrawsTheSamePictureAsItsScene(fixture: String, flags: String) throws {
        let list = try runTessera("layout Fixtures/\(fixture).yaml \(flags)").output
        let picture = flags.contains("--full") ? flags : ""
        let fromList = try runTessera("render - -o - --scale 1 \(picture)", input: list)
        #expect(fromList.status == 0)
        #expect(
            try fromList.bytes == runTessera("render Fixtures/\(fixture).yaml -o - --scale 1 \(flags)").bytes)
    }

    @Test func scaleMovesNoFrameAndVisibleListsOnlyTheScreen() throws {
        #expect(
            try runTessera("layout - --scale 3", input: grid).output
                == runTessera("layout -", input: grid).output)
        let visible = try AttributeList(
            json: runTessera("layout - --visible --offset end", input: grid).bytes, name: "")
        #expect(visible.elements.map(\.item) == [2, 3, 4, 5] && visible.contentOffset.y == 100)
    }

    @Test func aSceneWithNoSectionsDrawsAnEmptyPicture() throws {
        #expect(
            try size(ofPNG: runTessera("render - -o - --full", input: "viewport: [9, 7]").bytes) == [18, 14])
    }

    @Test func oneBadInputDoesNotStopTheRestOrTouchItsOldPicture() throws {
        try withTemporaryDirectory { folder in
            try Files.write("sections:\n  - itmes: 3\n", to: folder + "/bad.yaml")
            try Files.write("old", to: folder + "/bad.png")
            try Files.write(grid, to: folder + "/good.yaml")
            let outcome = try runTessera("render bad.yaml good.yaml", in: folder)
            #expect(
                outcome.status == 2 && outcome.errors.hasPrefix("bad.yaml:2:5: error: ")
                    && outcome.errors.contains("'items'"))
            #expect(
                try Files.read(folder + "/bad.png") == Array("old".utf8) && Files.exists(folder + "/good.png")
            )
        }
    }

    @Test func aPictureNeverReplacesAPhotoThatItsSceneUses() throws {
        try withTemporaryDirectory { folder in
            let photo = try runTessera("render - -o -", input: grid).bytes
            try Files.write(photo, to: folder + "/cat.png")
            try Files.write("sections: [{items: [{image: cat.png}]}]", to: folder + "/cat.yaml")
            #expect(try runTessera("render cat.yaml", in: folder).errors.contains("would overwrite cat.png"))
            #expect(try Files.read(folder + "/cat.png") == photo)
        }
    }

    @Test func aLayoutErrorPointsAtItsSection() throws {
        let scene =
            "sections:\n  - items: 1\n  - id: shelf\n    layout: {type: compositional, group: {subitems: [{width: 500}]}}\n    items: 1"
        #expect(
            try runTessera("layout -", input: scene).errors.hasPrefix(
                "<stdin>:3:5: error: section 1 (shelf): nothing fits"))
    }

    @Test(arguments: [
        (#"{ "$0" layout - || echo "status $?" >&2; } | true"#, "Broken pipe"),
        (#"(ulimit -f 1; "$0" render - -o a.png 2>&1; echo "status $?") | cat >&2; ls -A"#, "File too large"),
    ])
    func aFailedWriteIsOneLineAndLeavesNothing(script: String, cause: String) throws {
        try withTemporaryDirectory { folder in
            let outcome = try run(
                ["sh", "-c", script, tesseraPath], in: folder, input: "sections: [{items: 5000}]")
            #expect(
                outcome.errors.hasSuffix(": \(cause)\nstatus 2\n") && outcome.errors.count { $0 == "\n" } == 2
            )
            #expect(outcome.output == "")
        }
    }
}
