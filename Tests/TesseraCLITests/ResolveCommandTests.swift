import TesseraSystem
import TestSupport
import Testing

/// `tessera resolve`, against a repository that the test makes.
@Suite struct ResolveCommandTests {
    /// An app, a cache, and a package with two commits.
    private struct Setting {
        let folder: String
        var revisions: [String] = []

        init(in folder: String) throws {
            self.folder = folder
            for name in ["Dial", "App"] { try Files.makeDirectory(folder + "/" + name) }
            try git("init")
            for text in ["first", "second"] {
                try Files.write(text, to: folder + "/Dial/Dial.swift")
                try git("add", ".")
                try git("-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", text)
                revisions.append(String(try git("rev-parse", "HEAD").dropLast()))
            }
        }

        @discardableResult func git(_ arguments: String...) throws -> String {
            try run(["git"] + arguments, in: folder + "/Dial").output
        }

        func resolve(_ text: String, at path: String = "Package.resolved") throws -> Outcome {
            try Files.makeDirectory(Path.directory(folder + "/App/" + path))
            try Files.write(text, to: folder + "/App/" + path)
            return try runTessera(
                "resolve App", in: folder, environment: ["XDG_CACHE_HOME": folder + "/cache"])
        }

        var cache: String { folder + "/cache/tessera/packages" }
        var checkouts: [String] { (try? Files.names(in: cache)) ?? [] }
    }

    private static func pins(_ location: String, _ revision: String, version: Int = 2) -> String {
        let state = #""state": {"revision": "\#(revision)", "version": "1.0.0"}"#
        return version == 1
            ? #"{"version": 1, "object": {"pins": [{"package": "Dial", "repositoryURL": "\#(location)", \#(state)}]}}"#
            : #"{"version": \#(version), "pins": [{"identity": "dial", "location": "\#(location)",\#n\#(state)}]}"#
    }

    @Test(arguments: [
        (1, "A.xcworkspace/xcshareddata/swiftpm/Package.resolved"), (2, "Package.resolved"),
        (3, "iOS/A.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved"),
    ])
    func thePinnedRevisionIsClonedOnce(version: Int, path: String) throws {
        try withTemporaryDirectory { folder in
            let setting = try Setting(in: folder)
            let text = Self.pins("file://\(folder)/Dial", setting.revisions[0], version: version)
            let first = try setting.resolve(text, at: path)
            #expect(first.status == 0 && first.errors == "Fetching Dial 1.0.0 (1 of 1)\n", "\(first.errors)")
            #expect(setting.checkouts == ["dial-" + setting.revisions[0]])
            let files = try Files.files(under: setting.cache).map { try Files.read($0) }
            #expect(files == [Array("first".utf8)])
            let project = try Files.files(under: folder + "/App")
            #expect(project == [folder + "/App/" + path])
            try Files.remove(folder + "/Dial")
            let second = try setting.resolve(text, at: path)
            #expect(second.output == "1 package: 0 fetched, 1 already in the cache.\n")
        }
    }

    @Test func aFailureLeavesNothingAndNoTextIsTakenForACommand() throws {
        try withTemporaryDirectory { folder in
            let setting = try Setting(in: folder)
            let cases = [
                (Self.pins(folder + "/Dial", String(repeating: "1", count: 40)), "cannot fetch Dial at 1111"),
                (Self.pins(folder + "/Gone", setting.revisions[0]), "cannot fetch Gone"),
                (
                    Self.pins("--upload-pack=touch \(folder)/made", setting.revisions[0]),
                    "is not an absolute path"
                ),
                (Self.pins("ext::touch \(folder)/made", setting.revisions[0]), "is not an absolute path"),
                (
                    Self.pins(folder + "/Dial", "--help"),
                    "Package.resolved:2:1: error: the revision \"--help\" is not"
                ),
                ("{\n<<<<<<< ours\n", "Package.resolved:2:1: error: the file holds a merge conflict"),
                ("{\n\"pins\": [\n}\n\n", "Package.resolved:3:1: error:"),
            ]
            for (text, words) in cases {
                let outcome = try setting.resolve(text)
                #expect(outcome.status == 2 && outcome.errors.contains(words), "\(outcome.errors)")
                #expect(setting.checkouts.isEmpty && !Files.exists(folder + "/made"))
            }
        }
    }

    @Test func aPackageComesWithItsSubmodulesOrNotAtAll() throws {
        try withTemporaryDirectory { folder in
            let setting = try Setting(in: folder)
            try setting.git("clone", ".", "../Knob")
            let modules = "[submodule \"knob\"]\npath = Sources/Knob\nurl = ../Knob\n"
            try Files.write(modules, to: folder + "/Dial/.gitmodules")
            try setting.git("add", ".")
            try setting.git(
                "update-index", "--add", "--cacheinfo", "160000,\(setting.revisions[0]),Sources/Knob")
            try setting.git(
                "-c", "user.name=Test", "-c", "user.email=test@example.com", "commit", "-m", "Knob")
            let revision = String(try setting.git("rev-parse", "HEAD").dropLast())
            let pins = Self.pins(folder + "/Dial", revision)

            #expect(rename(folder + "/Knob", folder + "/Away") == 0)
            let failed = try setting.resolve(pins)
            #expect(failed.status == 2 && failed.errors.contains("one of its submodules cannot be fetched"))
            #expect(setting.checkouts.isEmpty)

            #expect(rename(folder + "/Away", folder + "/Knob") == 0)
            let fetched = try setting.resolve(pins)
            #expect(fetched.status == 0, "\(fetched.errors)")
            let file = "\(setting.cache)/dial-\(revision)/Sources/Knob/Dial.swift"
            #expect(try Files.read(file) == Array("first".utf8))
        }
    }
}
