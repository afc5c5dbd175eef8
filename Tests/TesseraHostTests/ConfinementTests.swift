import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

/// What a layout can reach. Screens are started in the same way.
@Suite struct ConfinementTests {
    private func outcome(_ words: String..., sources: [String] = []) throws -> String {
        var scene = testLayout("try", value: .list(words.map(Value.string)))
        scene.swiftLayout?.sources += sources
        return try scene.report()
    }

    @Test func itSeesNoneOfTheCallersEnvironment() throws {
        let own =
            "CFFIXED_USER_HOME GLIBC_TUNABLES HOME LANG LC_ALL LD_PRELOAD SWIFT_BACKTRACE SWIFT_DETERMINISTIC_HASHING"
        #expect(try outcome("environment") == own + " TMPDIR TZ XDG_CACHE_HOME XDG_DATA_HOME")
    }

    #if os(Linux)
        @Test func itsFoldersHaveTheSameNamesInEveryRun() throws {
            let names = ["/Documents", "/Library/Caches", "/Library/Application Support", "", "/tmp/"]
            #expect(try outcome("folders") == names.map { "/proc/self/cwd" + $0 }.joined(separator: "\n"))
        }
    #endif

    @Test(.enabled(if: Confinement.canControlPaths)) func eachSceneWritesInEmptyFoldersOfItsOwn() throws {
        for _ in 0..<3 { #expect(try outcome("keep") == "kept kept kept kept") }
    }

    @Test func noDefaultReachesTheNextScene() throws {
        for _ in 0..<3 { #expect(try outcome("count") == "1") }
    }

    @Test(arguments: ["write", "delete", "mode", "owner"]) func itChangesNoFileOfTheUsers(deed: String) throws
    {
        try withTemporaryDirectory { folder throws in
            let path = folder + "/notes.txt"
            try Files.write("mine", to: path)
            let stamp = Files.stamp(of: path)
            #expect(try outcome(deed, path, sources: [path]) == "refused")
            #expect(Files.stamp(of: path) == stamp)
        }
    }

    @Test(.enabled(if: Confinement.canControlPaths)) func itReadsOnlyTheAppsOwnFiles() throws {
        try withTemporaryDirectory { folder throws in
            try Files.write("secret", to: folder + "/.env")
            // The second text is in a new file of the same name, as after an editor has saved it.
            for text in ["first", "second"] {
                try Files.write(text, to: folder + "/data.txt")
                #expect(try outcome("read", folder + "/data.txt", sources: [folder]) == text)
            }
            #expect(try outcome("read", folder + "/data.txt") == "refused")
            #expect(try outcome("read", folder + "/.env", sources: [folder]) == "refused")
            #expect(try outcome("read", "/proc/\(getpid())/environ") == "refused")
        }
    }

    @Test func itOpensNoSocketAndSignalsOnlyItself() throws {
        #expect(try outcome("socket") == "refused")
        #expect(try outcome("signal", "\(getpid())") == "refused")
        #expect(try outcome("signal", "itself") == "done")
    }

    @Test func itsFoldersGoWithIt() throws {
        var home: AppHome? = try AppHome()
        let path = try #require(home?.path)
        #expect(home?.isUntouched == true)
        try Files.write("note", to: path + "/Library/Caches/note")
        #expect(home?.isUntouched == false)
        home = nil
        #expect(!Files.exists(path))
    }

    @Test func theMemoryLimitIsNamed() throws {
        let error = try #require(throws: TesseraError.self) { try testLayout("memory").list() }
        #expect(
            error.diagnostics[0].kind == .memory && "\(error)".contains("memory limit of 4 GB"), "\(error)")
    }

    @Test func aStoryboardPastItsLimitFailsItsScreen() {
        let scene = #"<viewController id="a" customClass="Shop" sceneMemberID="viewController"/>"#
        let storyboard =
            #"<document><scenes><scene sceneID="s"><objects>\#(scene)</objects></scene></scenes></document>"#
        let message = errorMessage {
            try screenList([
                "Shop.swift": "import UIKit\nfinal class Shop: UIViewController {}",
                "Main.storyboard": storyboard + String(repeating: " ", count: 16 << 20),
            ])
        }
        #expect(message.contains("Main.storyboard") && message.contains("16 MB"), "\(message)")
    }
}
