import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

@Suite struct BadInputTests {
    private func message(_ source: String, className: String? = nil, function: String? = nil) throws -> String
    {
        try withLayout(["My Layout.swift": source], className: className, function: function) { layout in
            defer { #expect((try? Files.read(layout.sources[0] + "/My Layout.swift")) == Array(source.utf8)) }
            return errorMessage { try Scene.sample(for: layout).list() }
        }
    }

    @Test(arguments: [
        ("fatal", "error: the layout crashed: Fatal error: no room: at all\n        case \"fatal\""),
        ("index", "error: the layout crashed: Fatal error: Index out of range"),
        ("exit", "error: the app crashed: it called exit"),
        ("section", "section 9 was asked of a collection view with 1 sections"),
    ])
    func aCrashIsAnError(misdeed: String, words: String) {
        let message = errorMessage { try testLayout(misdeed).list() }
        #expect(
            message.contains(words) && (misdeed == "exit" || message.contains("TestLayouts.swift:")),
            "\(message)")
    }

    @Test func anEndlessLoopIsStopped() {
        var scene = testLayout("loop")
        scene.swiftLayout?.timeout = 0.3
        #expect(errorMessage { try scene.list() }.contains("did not answer within 0.3 s"))
    }

    @Test(arguments: [
        ("_ = count", "My Layout.swift:6:44: error: cannot convert"),
        (
            "_ = UIPencilInteraction()",
            ":7:31: error: cannot find 'UIPencilInteraction' in scope; this API is unsupported"
        ),
        (
            "_ = Spacing.small",
            ":7:31: error: cannot find 'Spacing' in scope; Tessera drops the import of Palette"
        ),
    ])
    func compileErrorsPointAtTheOriginal(statement: String, words: String) throws {
        let message = try message(
            """
            import UIKit\r
            import Palette\r
            #if os(macOS)\r
            let unused = NSScreen.main\r
            #endif\r
            @objc class Mine: UICollectionViewLayout { @objc var count: Int = "three"\r
                override func prepare() { \(statement) }\r
            }
            """)
        #expect(message.contains(words), "\(message)")
    }

    private static let two = "class A: UICollectionViewLayout {}\nclass B: UICollectionViewFlowLayout {}"

    @Test(
        arguments: [
            (two, nil, nil, "Choose one with --class, or 'class:' in a scene: A, B"),
            (two, "C", nil, "there is no layout class 'C'. The classes are: A, B"),
            (two, nil, "make", "there is no function 'make'"),
            ("struct A {}", nil, nil, "there is no subclass of UICollectionViewLayout"),
            ("class A: UICollectionViewLayout {\n  func (", nil, nil, "My Layout.swift:2:8: error: expected"),
            ("class A: UICollectionViewLayout { init(columns: Int) {} }", nil, nil, "A(columns: <#Int#>)"),
            ("\0", nil, nil, "must be UTF-8 text"),
            (
                "class C: UIViewController {\n  let model: Model\n  func make() -> UICollectionViewLayout { model.layout } }\nstruct Model { let layout: UICollectionViewLayout }",
                nil, "make",
                ":2:3: error: the layout needs 'model', which has a value only in the running app"
            ),
        ] as [(String, String?, String?, String)])
    func theRewriterSaysWhatItNeeds(source: String, className: String?, function: String?, words: String)
        throws
    {
        let message = try message(source, className: className, function: function)
        #expect(message.contains(words), "\(message)")
    }

    @Test func anUnsetDelegateIsExplainedWithLinesThatWork() throws {
        let board = projectPath("Examples/BoardLayout.swift")
        let message = errorMessage { try Scene.sample(for: SwiftLayout(sources: [board])).list() }
        #expect(message.contains("nobody has set that delegate"))
        let lines = message.split(separator: "\n").filter { $0.hasPrefix("    ") }.joined(separator: "\n")
        let list = try withLayout(["Adapter.swift": lines]) { adapter in
            try Scene(
                swiftLayout: SwiftLayout(sources: [board] + adapter.sources), sections: [Section(items: 1)]
            ).list()
        }
        #expect(list.frames == [[12, 12, 177, 177]])
    }

    @Test func aMissingCompilerIsNamed() {
        #expect(
            errorMessage { try Toolchain(searchPath: projectPath("Examples")) }.contains("no swiftc on PATH"))
    }
}
