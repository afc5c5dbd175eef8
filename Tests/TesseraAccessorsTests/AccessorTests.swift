import TesseraBase
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraAccessors

/// The text of all that is generated for a module of these files, by the type that each part declares.
private func generate(_ files: [String: String], missing: [String] = [], bytes: [String: [UInt8]] = [:])
    throws
    -> [String: String]
{
    try withTemporaryDirectory { folder in
        var request = AccessorRequest(moduleName: "Shop", folder: folder)
        for (name, contents) in files.mapValues({ Array($0.utf8) }).merging(bytes, uniquingKeysWith: { $1 }) {
            let path = Path.join(folder, name)
            try Files.makeDirectory(Path.directory(path))
            try Files.write(contents, to: path)
            let isCode = name.hasSuffix(".swift") && name != "Project.swift"
            if isCode { request.swiftFiles.append(path) } else { request.otherFiles.append(path) }
        }
        request.resources = request.otherFiles.filter { $0.contains("/Resources/") }
        request.missingFiles = missing.map { Path.join(folder, $0) }
        let sources = try AccessorPlan(for: request)?.sources() ?? []
        return Dictionary(uniqueKeysWithValues: sources.map { ($0.typeName, $0.text) })
    }
}

private let resources: [String: String] = [
    "Resources/en.lproj/Localizable.strings": #""cart.title" = "Cart"; "cart.total" = "%2$@ for %1$d";"#,
    "Resources/de.lproj/Localizable.strings": #""only.german" = "Nur";"#,
    "Resources/Assets.xcassets/Brand Red.colorset/Contents.json": "{}",
    "Resources/Assets.xcassets/Icons/Contents.json": #"{"properties": {"provides-namespace": true}}"#,
    "Resources/Assets.xcassets/Icons/ic_home.imageset/Contents.json": "{}",
    "Resources/Assets.xcassets/Plain/logo.imageset/Contents.json": "{}",
]

private let swiftGenSettings: String = """
    input_dir: Resources
    strings:
      inputs: [en.lproj]
      outputs: {templateName: structured-swift5, output: Strings.swift, params: {enumName: Words, publicAccess: true}}
    xcassets:
      - inputs: Assets.xcassets
        outputs: [{templateName: swift5, output: Assets.swift}]
    """

struct AccessorTests {
    // The names are worked out from the filters that SwiftGen's templates apply.
    @Test(arguments: [
        ("sign_in title", "SignInTitle", "signInTitle"), ("OK_BUTTON", "OkButton", "okButton"),
        ("URLChooser", "URLChooser", "urlChooser"), ("42-answers", "_42Answers", "_42Answers"),
        ("_hidden", "Hidden", "hidden"), ("größe", "Größe", "größe"),
    ])
    func swiftGenNames(text: String, type: String, member: String) {
        #expect(text.swiftGenTypeName == type)
        #expect(text.swiftGenMemberName == member)
    }

    @Test(arguments: [
        ("habit.done", "habitDone"), ("ic_home-filled", "ic_homeFilled"), ("2 Cats", "cats"),
        ("URLChooser", "urlChooser"), ("Localizable", "localizable"), ("OK", "oK"), ("A_B", "a_B"),
    ])
    func rSwiftNames(text: String, name: String) { #expect(text.rSwiftName == name) }

    @Test func swiftGenFollowsItsSettings() throws {
        let made = try generate(resources.merging(["swiftgen.yml": swiftGenSettings, "A.swift": ""]) { $1 })
        #expect(made.keys.sorted() == ["Asset", "ColorAsset", "ImageAsset", "Words"])
        let words = try #require(made["Words"])
        #expect(
            words.contains("public enum Words {\n    public enum Cart {\n        public static var title: "))
        #expect(words.contains("func total(_ p0: Swift.Int, _ p1: Any)"))
        #expect(!words.contains("german"))
        let assets = try #require(made["Asset"])
        #expect(
            assets.contains(
                #"    enum Icons {\#n        static var icHome: ImageAsset { ImageAsset(name: "Icons/ic_home") }"#
            ))
        #expect(
            assets.contains("\n    static var logo: ImageAsset")
                && assets.contains("var brandRed: ColorAsset"))
    }

    @Test func whatTheSourcesHaveIsNotGenerated() throws {
        let own = [
            "swiftgen.yml": swiftGenSettings, "Strings.swift": "// Committed.", "A.swift": "enum Asset {}",
        ]
        #expect(try generate(resources.merging(own) { $1 }).isEmpty)
        #expect(try generate(resources.merging(["A.swift": "let a = L10n.title"]) { $1 }).isEmpty)
    }

    @Test func badFilesAreNamed() {
        #expect(
            errorMessage { try generate(["swiftgen.yml": "a: b\nstrings: [", "A.swift": ""]) }.contains(
                "swiftgen.yml:2"))
        let files = [
            "swiftgen.yml": swiftGenSettings, "A.swift": "", "Resources/en.lproj/Bad.strings": #""a" = "b"#,
        ]
        #expect(errorMessage { try generate(files) }.contains("Bad.strings"))
    }

    @Test func rSwiftIsFoundByItsFileOrItsPod() throws {
        let listed = try generate(resources.merging(["A.swift": ""]) { $1 }, missing: ["R.generated.swift"])
        let text = try #require(listed["R"])
        for part in [
            "var cartTitle: _RString", "func cartTotal(_ p0: Swift.Int, _ p1: Swift.String", "enum icons {",
            "var ic_home",
        ] {
            #expect(text.contains(part))
        }
        let pod = ["Podfile": "pod 'R.swift'", "A.swift": "let a = R.color.brandRed()"]
        #expect(try generate(resources.merging(pod) { $1 })["R"] == text)
    }

    @Test func tuistsTargetsAreKnownByTheCodeThatUsesThem() throws {
        let files = [
            "Project.swift": "", "design-kit/Resources/Colors.xcassets/ink.colorset/Contents.json": "{}",
            "design-kit/Resources/Images.xcassets/star.imageset/Contents.json": "{}",
            "Other/Resources/Colors.xcassets/paper.colorset/Contents.json": "{}",
            "A.swift":
                "let a = [DesignKitAsset.Colors.ink, PHAsset.fetchAssets, DesignKitFontFamily.DejaVuSansMono.book]",
        ]
        let font = try Files.read("/usr/share/fonts/truetype/dejavu/DejaVuSansMono.ttf")
        let fonts = [
            "design-kit/Resources/Mono.ttf": font, "design-kit/Resources/Cut.ttf": Array(font.prefix(99)),
        ]
        let made = try generate(files, bytes: fonts)
        #expect(
            made.keys.sorted() == [
                "DesignKitAsset", "DesignKitColors", "DesignKitFontFamily", "DesignKitImages",
            ])
        #expect(made["DesignKitAsset"]?.contains("paper") == false)
        #expect(
            made["DesignKitFontFamily"]?.contains(
                #"var book: DesignKitFontConvertible { DesignKitFontConvertible(name: "DejaVuSansMono""#)
                == true)
    }

    @Test func aTableInUTF16IsRead() throws {
        let bytes: [UInt8] =
            [0xFF, 0xFE] + #""größe" = "x";"#.utf16.flatMap { [UInt8($0 & 255), UInt8($0 >> 8)] }
        let made = try generate(
            ["A.swift": ""], missing: ["TuistStrings+Shop.swift"], bytes: ["Resources/L.strings": bytes])
        #expect(made["ShopStrings"]?.contains("var größe") == true)
    }

    @Test func anyKeyStaysText() throws {
        var random = SeededRandom(seed: 7)
        let pieces = [
            "\"", "\\", "\\(", ")", "\n", "\r", "`", ".", "_", "1", "a", "B", "é", "😀", "☀", "*/", "\u{0}",
            "%@", "self", "Type", " ",
        ]
        let keys = (0..<400).map { _ in (0..<random.int(1...4)).map { _ in random.pick(pieces) }.joined() }
        let table = StringTable(
            name: "T",
            entries: keys.map { .init(key: $0, fallback: $0, parameters: FormatParameter.all(in: $0)) })
        let text = Templates(parameters: [:], bundle: "Bundle.main").strings([table], separator: ".").source
            .text
        let printing =
            "for key in [\(keys.map(\.swiftLiteral).joined(separator: ", "))] as [String] { print(Array(key.utf8)) }"
        try withTemporaryDirectory { folder in
            try Files.write(
                text.replacing("import UIKit", with: "import Foundation") + printing,
                to: folder + "/main.swift")
            let compiled = try run(["swiftc", "main.swift", "-o", "main"], in: folder)
            try #require(compiled.status == 0, "\(compiled.errors)")
            #expect(try run([folder + "/main"]).output == keys.map { "\(Array($0.utf8))\n" }.joined())
        }
    }
}
