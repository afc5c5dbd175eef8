import TesseraSystem
import TestSupport
import Testing

struct FilesTests {
    @Test func writingReplacesAFileWholeThroughALinkAndKeepsItsPermissions() throws {
        try withTemporaryDirectory { folder in
            let (file, link) = (folder + "/new/é a.txt", folder + "/link")
            try Files.write("first", to: file)
            chmod(file, 0o600)
            symlink(file, link)
            try Files.write("2nd", to: link)
            #expect(try Files.read(file) == Array("2nd".utf8))
            #expect(Files.isLink(link) && Files.status(of: file)!.st_mode & 0o777 == 0o600)
            #expect(try Files.names(in: folder + "/new") == ["é a.txt"])
        }
    }

    @Test func failuresNameThePathAndTheCause() throws {
        try withTemporaryDirectory { folder in
            try Files.write("12345", to: folder + "/a")
            #expect(
                errorMessage { try Files.read(folder + "/b") }
                    == "error: cannot read \(folder)/b: No such file or directory")
            #expect(errorMessage { try Files.read(folder + "/a", limit: 4) }.contains("over the limit"))
            #expect(
                errorMessage { try Files.write("", to: folder + "/a/b") }.contains("cannot make the folder"))
        }
    }

    @Test func aLinkCannotLeadOutOfAFolderUnnoticed() throws {
        try withTemporaryDirectory { folder in
            try Files.write("", to: folder + "/outside/kept")
            try Files.makeDirectory(folder + "/project")
            symlink(folder + "/outside", folder + "/project/link")
            #expect(!Path.isInside(folder + "/project/link/new.png", directory: folder + "/project"))
            #expect(!Path.isInside(folder + "/project2/a", directory: folder + "/project"))
            #expect(Path.isInside(folder + "/project/x/../new.png", directory: folder + "/project"))
            try Files.remove(folder + "/project")
            #expect(Files.exists(folder + "/outside/kept"))
        }
    }

    @Test func pathArithmetic() {
        #expect(
            ["a/./b//../c", "../../a", "/../a", ""].map(Path.normalized) == ["a/c", "../../a", "/a", "."])
        #expect(
            ["a/b.c.PNG", ".hidden", "a."].map { [Path.stem($0), Path.fileExtension($0)] } == [
                ["b.c", "png"], [".hidden", ""], ["a", ""],
            ])
        #expect(Path.relative("/a/b/c", from: "/a/d") == "../b/c")
    }

    @Test func textStaysText() {
        #expect("<a b=\"c\">&'\u{1}".escapedForMarkup == "&lt;a b=&quot;c&quot;&gt;&amp;&#39;\u{FFFD}")
        #expect(["a.png", "it's $x", ""].map(\.quotedForShell) == ["a.png", #"'it'\''s $x'"#, "''"])
    }

    @Test func parallelWorkKeepsItsOrderAndThrowsTheFirstError() throws {
        struct Failure: Error { let index: Int }
        #expect(try parallelMap(count: 100) { $0 * 2 } == Array(stride(from: 0, to: 200, by: 2)))
        #expect(
            errorMessage { try parallelMap(count: 100) { if $0 >= 7 { throw Failure(index: $0) } } }
                == "Failure(index: 7)")
    }
}
