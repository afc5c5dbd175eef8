import TesseraSystem
import TestSupport
import Testing

@testable import TesseraPreview

private let scene = "{viewport: [40, 60], scale: 3, style: {text: blocks}, sections: [{items: 3}]}"

private func block(_ words: String, _ content: String = scene) -> String {
    "```tessera \(words)\n\(content)\n```\n"
}

/// A project in a temporary folder, with room beside it.
private struct Project {
    let root: String

    static func with(_ files: [String: String], _ body: (Project) throws -> Void) throws {
        try withTemporaryDirectory { folder in
            let project = Project(root: folder + "/project")
            try Files.makeDirectory(project[".git"])
            for (name, text) in files { try Files.write(text, to: project[name]) }
            try body(project)
        }
    }

    subscript(name: String) -> String { root + "/" + name }

    func text(_ name: String) throws -> String { String(decoding: try Files.read(self[name]), as: UTF8.self) }

    /// The files that were stale, and now are not.
    @discardableResult func update(_ name: String = "d.md") throws -> [String] {
        let update = try DocumentUpdate(of: self[name])
        try update.apply()
        return update.staleFiles.map { Path.relative($0, from: root) }
    }

    /// The error of an update, which must leave every file as it was.
    func refusal() throws -> String {
        func everything() throws -> [[UInt8]] {
            try Files.files(under: Path.directory(root)).map {
                Array($0.utf8) + ((try? Files.read($0)) ?? [])
            }
        }
        let before = try everything()
        let message = errorMessage { try update() }
        #expect(try everything() == before)
        return message.replacing(root + "/", with: "")
    }
}

struct DocumentUpdateTests {
    @Test func aPairIsShownAtItsWidthInPoints() throws {
        let text = block("'../my pictures/a.png' --light-and-dark")
        try Project.with(["docs/d.md": text]) { project in
            #expect(
                try project.update("docs/d.md") == [
                    "my pictures/a.png", "my pictures/a~dark.png", "docs/d.md",
                ])
            let markup = """

                <picture>
                  <source media="(prefers-color-scheme: dark)" srcset="../my%20pictures/a~dark.png">
                  <img src="../my%20pictures/a.png" alt="A: a list layout of 3 cells" width="40">
                </picture>

                """
            #expect(try project.text("docs/d.md") == text + markup && project.update("docs/d.md").isEmpty)
            var dark = try Scene(yaml: scene)
            dark.appearance = .dark
            #expect(try PNGFile(path: project["my pictures/a~dark.png"]).bitmap() == dark.bitmap())
        }
    }

    @Test(arguments: [
        ("a.svg --alt '<b> [c] & d'", #"![&lt;b&gt; \[c\] &amp; d](a.svg)"#),
        ("tall-list.png --scale 1", "![Tall list: a list layout of 3 cells](tall-list.png)"),
        ("a.svg --width 20", #"<img src="a.svg" alt="A: a list layout of 3 cells" width="20">"#),
        ("a.png --scale 1 --to end --fps 2", "![A: a list layout of 3 cells, scrolling](a.png)"),
        ("a.svg --appearances light,dark", "![A: a list layout of 3 cells, on several screens](a.svg)"),
    ])
    func optionsChooseTheMarkup(words: String, markup: String) throws {
        try Project.with(["d.md": block(words)]) { project in
            try project.update()
            #expect(try project.text("d.md") == block(words) + "\n\(markup)\n" && project.update().isEmpty)
        }
    }

    @Test func derivedWordsFollowTheSceneAndEditedOnesStay() throws {
        let marker = "<!-- tessera s.yaml -o a.svg -->\n\n"
        try Project.with(["d.md": marker + "![A: a grid layout of 1 cell](a.svg)", "s.yaml": scene]) {
            project in
            try project.update()
            #expect(try project.text("d.md") == marker + "![A: a list layout of 3 cells](a.svg)")
            try Files.write(marker + "![A: a fine list layout of 9 cells](a.svg)", to: project["d.md"])
            #expect(try project.update().isEmpty)
        }
    }

    @Test func aCatalogsPicturesAreNamedAsDocCWants() throws {
        let text = block("Resources/a.png --light-and-dark --alt A")
        try Project.with(["Kit.docc/d.md": text]) { project in
            let names = try project.update("Kit.docc/d.md").map(Path.name)
            #expect(
                try names == ["a@2x.png", "a~dark@2x.png", "d.md"]
                    && project.text("Kit.docc/d.md") == text + "\n![A](a)\n")
            #expect(try PNGFile(path: project["Kit.docc/Resources/a@2x.png"]).size.width == 80)
        }
    }

    @Test func aPictureIsJudgedByItsPixels() throws {
        try Project.with(["d.md": block("a.png")]) { project in
            try project.update()
            var bitmap = try PNGFile(path: project["a.png"]).bitmap()
            try Files.write(PNGEncoder.encode(CompressedImage(bitmap, hasAlpha: true)), to: project["a.png"])
            #expect(try project.update().isEmpty)
            bitmap[x: 5, y: 5].red ^= 1
            try Files.write(PNGEncoder.encode(bitmap), to: project["a.png"])
            #expect(try project.update() == ["a.png"])
            try Files.write("damaged", to: project["a.png"])
            #expect(try project.update() == ["a.png"])
        }
    }

    @Test func anAnimationIsJudgedByEveryFrame() throws {
        func encoded(last: String) throws -> [UInt8] {
            let rows = "{viewport: [40, 44], sections: [{items: [{color: red}, {color: \(last)}]}]}"
            return try Scene(yaml: rows).render(ScrollAnimation(duration: 1, framesPerSecond: 2))
        }
        try withTemporaryDirectory { folder in
            // Bytes after the end change the file, but none of its frames.
            try Files.write(encoded(last: "blue") + [0], to: folder + "/a.png")
            let verdicts = try ["blue", "green"].map {
                PictureFile(path: folder + "/a.png", bytes: try encoded(last: $0)).isCurrent
            }
            #expect(verdicts == [true, false])
        }
    }

    @Test(arguments: [
        ("> ```tessera b.png\n> sections: [{itemz: 3}]\n> ```", "d.md:5:15: error: "),
        (block("b.png --drak"), "d.md:4:1: error: unknown option '--drak'; did you mean '--dark'?"),
        (block(""), "d.md:4:1: error: this names no picture"),
        (block("b.png", ""), "d.md:"),
        (block("b.pdf"), "d.md:4:1: error: a document cannot show b.pdf"),
        (block("b.svg --animate"), "d.md:4:1: error: an animation is a PNG"),
        (block("a.png --dark"), "d.md:1:1: error: a.png is also the name of a different picture at d.md:4:1"),
        (block("../b.png"), "d.md:4:1: error: ../b.png is "),
        (block("out/b.png"), "d.md:4:1: error: out/b.png is "),
        (block("new/../out/b.png"), "d.md:4:1: error: out/b.png is "),
        (block("link.png"), "d.md:4:1: error: link.png is bad.yaml, which is no place for a picture"),
        (block(".git/b.png"), "d.md:4:1: error: .git/b.png is .git/b.png, which is no place"),
        (block("b.png --allow-swift"), "d.md:4:1: error: --allow-swift has no effect in a document"),
        ("<!-- tessera L.swift -o b.png -->", "d.md:4:1: error: drawing L.swift compiles and runs its code"),
        (
            block("b.png", "layout: {type: swift, sources: [L.swift]}"),
            "d.md:5:1: error: 'layout' has type swift"
        ),
        ("<!-- tessera none.yaml -o b.png -->", "d.md:4:1: error: cannot read none.yaml"),
        ("<!-- tessera - -o b.png -->", "d.md:4:1: error: a document cannot read standard input"),
        (
            "<!-- tessera bad.yaml -o b.png -->",
            "d.md:4:1: error: this picture cannot be drawn, because of bad.yaml\nbad.yaml:1:"
        ),
        (block("bad.yaml/b.png"), "error: cannot make the folder bad.yaml"),
    ])
    func aFaultChangesNothing(directive: String, message: String) throws {
        try Project.with(["d.md": block("a.png") + directive, "bad.yaml": "sektions: 1", "L.swift": ""]) {
            project in
            try #require(symlink("..", project["out"]) == 0 && symlink("bad.yaml", project["link.png"]) == 0)
            #expect(try project.refusal().prefix(message.count) == message)
        }
    }

    @Test func noScenesPhotoIsOverwritten() throws {
        let text = block("photo.png") + block("b.png", "sections: [{items: [{image: photo.png}]}]")
        try Project.with(["d.md": text]) { project in
            try Scene(viewport: Size(width: 4, height: 4)).write(to: project["photo.png"])
            #expect(
                try project.refusal().hasPrefix(
                    "d.md:1:1: error: photo.png is a photo that the scene at d.md:4:1 uses"))
        }
    }

    @Test func anEditMadeWhileDrawingIsNotLost() throws {
        try Project.with(["d.md": block("a.png")]) { project in
            let update = try DocumentUpdate(of: project["d.md"])
            try Files.write("Edited", to: project["d.md"])
            #expect(
                try errorMessage(update.apply).contains("was changed") && project.text("d.md") == "Edited")
        }
    }
}
