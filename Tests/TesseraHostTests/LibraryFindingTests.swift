import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost
@testable import TesseraProject

/// Packages, pods and checkouts, and the folders in which they are found.
@Suite struct LibraryFindingTests {
    private static let snap: String = "import UIKit\npublic final class Maker {}"
    private static let snapManifest: String = manifest(
        "Snap", #"products: [.library(name: "Snap", targets: ["Snap"])], targets: [.target(name: "Snap")]"#)

    @Test func aPackageIsReadAsXcodeReadsItForIOS() throws {
        let text = manifest(
            "Shop",
            """
            defaultLocalization: "fr", dependencies: [.package(url: "https://example.com/Gone.git", from: "1.0.0")], targets: [
                .target(
                    name: "Shop", dependencies: ["Look", .target(name: "Mac", condition: .when(platforms: [.macOS])), "Gone", "C"],
                    exclude: ["Old.swift"], resources: [.copy("Web"), .process("a.json")],
                    swiftSettings: [.define(flag), .define("PHONE", .when(platforms: [.iOS])), .define("SHIP", .when(configuration: .release))]),
                .target(name: "Look", path: "Design", sources: ["In"]), .target(name: "Mac"), .target(name: "C"), .testTarget(name: "ShopTests"),
            ]
            """,
            before:
                "#if os(Linux)\nlet flag = \"LINUX\"\n#elseif canImport(Darwin)\n  && !os(Windows)\nimport Darwin\nlet flag = \"APPLE\"\n#endif"
        )
        var files = ["Package.swift": text, "Sources/Shop/Home.swift": controller("Home")]
        let others =
            "Shop/Old.swift Shop/Web/i.html Shop/a.json Shop/notes.txt Shop/M.xcassets/Contents.json Mac/Mac.swift C/c.c"
        for name in others.split(separator: " ") { files["Sources/\(name)"] = "" }
        for name in ["Design/In/Look.swift", "Design/Out.swift", "Tests/ShopTests/T.swift"] {
            files[name] = ""
        }
        let app = try withFiles(files) { try listing(in: $0) }
        #expect(app.summary == ["Look: Look", "Shop: Home Old? Out?"])
        #expect(app.modules[1].conditions == ["SWIFT_PACKAGE", "Xcode", "DEBUG", "APPLE", "PHONE"])
        #expect(app.bundleSummary == ["App.app: ", "Shop_Shop.bundle: Contents.json a.json i.html"])
        #expect(
            app.bundles[1].resourceModule == "Shop"
                && app.bundles[1].info["CFBundleDevelopmentRegion"] == "fr")
        #expect(app.modules[1].missingPackages["Gone"]?.contains("no Package.resolved pins it") == true)
        #expect(app.modules[1].missingPackages["C"]?.contains("C is Objective-C, C or a binary") == true)
    }

    @Test(arguments: [
        ("let a: Int = \"\"", "Package.swift:3:1: error: the manifest does not compile"),
        (
            "if CommandLine.argc > 0 { fatalError(\"no key\") }",
            "Package.swift:3:1: error: the manifest gave no package: no key"
        ),
    ])
    func aFaultyManifestIsAnErrorAtItsLine(code: String, words: String) {
        let files = [
            "Package.swift": manifest("A", "targets: []", before: code),
            "Sources/A/Home.swift": controller("Home"),
        ]
        let message = errorMessage { try withFiles(files) { try listing(in: $0) } }
        #expect(message.contains(words), "\(message)")
    }

    @Test func aLocalPackageOutsideTheSourcesGivesOnlyTheScreensThatAreUsed() throws {
        let files = [
            "Shop/Package.swift": manifest(
                "Shop",
                #"dependencies: [.package(path: "../Kit")], targets: [.target(name: "Shop", dependencies: ["Kit"])]"#
            ),
            "Kit/Package.swift": manifest(
                "Kit",
                #"products: [.library(name: "Kit", targets: ["Kit"])], targets: [.target(name: "Kit"), .target(name: "Demo")]"#
            ),
            "Shop/Sources/Shop/Home.swift": controller("Home"),
            "Kit/Sources/Kit/Help.swift": controller("Help"),
            "Kit/Sources/Demo/Demo.swift": controller("Demo"),
        ]
        let found = try withFiles(files) { try findDeclarations(in: [$0 + "/Shop"], exclude: []) }
        #expect(found.map { "\($0.name) \($0.target ?? "-")" } == ["Help -", "Home -"])
    }

    @Test func aManifestCannotWriteInItsPackage() throws {
        let code =
            "import Foundation\ntry? \"x\".write(toFile: Context.packageDirectory + \"/made\", atomically: false, encoding: .utf8)"
        let files = [
            "Package.swift": manifest("A", #"targets: [.target(name: "A")]"#, before: code),
            "Sources/A/Home.swift": controller("Home"),
        ]
        try withFiles(files) { folder in
            let app = try listing(in: folder)
            #expect(app.summary == ["A: Home"] && !Files.exists(folder + "/made"))
        }
    }

    @Test(arguments: [".build/checkouts/Snap", "SourcePackages/checkouts/snap", "Vendor/Snap-5.0"])
    func aPinnedPackageIsFoundWhereToolsPutIt(checkout: String) throws {
        var project = ProjectWriter()
        let package = project.add(
            #"isa = XCRemoteSwiftPackageReference; repositoryURL = "https://example.com/Snap.git";"#)
        let product = project.add(
            "isa = XCSwiftPackageProductDependency; package = \(package); productName = Snap;")
        project.target("Shop", code: ["Home.swift"], fields: "packageProductDependencies = (\(product));")
        let pin =
            #"{"location": "https://example.com/Snap.git", "state": {"revision": "\#(String(repeating: "a", count: 40))"}}"#
        var files = [
            "S.xcodeproj/project.pbxproj": project.text,
            "Home.swift": controller("Home", importing: ["Snap"]),
            "S.xcodeproj/project.xcworkspace/xcshareddata/swiftpm/Package.resolved":
                #"{"version": 3, "pins": [\#(pin)]}"#,
        ]
        try withFiles(files) { folder in
            let missing = try listing(in: folder).modules[0].missingPackages
            #expect(missing == ["Snap": "the package Snap is not here; run `tessera resolve \(folder)`"])
        }
        files[checkout + "/Package.swift"] = Self.snapManifest
        files[checkout + "/Sources/Snap/Maker.swift"] = Self.snap
        files[checkout + "/Example/Demo.swift"] = controller("Demo")
        let app = try withFiles(files) { try listing(in: $0) }
        #expect(app.summary == ["Snap*: Maker", "Shop: Home"] && app.modules[1].missingPackages.isEmpty)
    }

    @Test(arguments: [
        (["App", "Snap"], true), (["App", "Snap"], false), (["App", "Snap/Sources"], false), (["."], false),
    ])
    func aCheckoutAmongTheSourcesIsALibrary(sources: [String], hasManifest: Bool) throws {
        var files = [
            "App/Home.swift": controller("Home", importing: ["Snap"]),
            "Snap/Sources/Snap/Maker.swift": Self.snap,
            "Snap/Example/Demo.swift": controller("Demo", importing: ["Snap"]),
        ]
        files["Snap/Package.swift"] = hasManifest ? Self.snapManifest : nil
        #expect(
            try withFiles(files) { try listing(in: $0, sources: sources).summary } == [
                "Snap*: Maker", "App: Home",
            ])
    }

    @Test func aFolderOfTheAppsOwnIsNoLibraryForItsName() throws {
        let files = [
            "Home.swift": controller("Home", importing: ["Snap", "Cart"]),
            "Snap/Helper.swift": "import Snap\npublic func pin() {}",
            "Cart/Cart.swift": "import UIKit\npublic class Cart: UIViewController {}",
            "Package.swift": "struct Package {}",
        ]
        #expect(try withFiles(files) { try listing(in: $0).summary } == ["App: Cart Helper Home Package"])
    }

    @Test func podsAreReadWithoutTheirProject() throws {
        var project = ProjectWriter()
        project.target("Shop", code: ["Home.swift"], links: ["Pods_Shop.framework"])
        let files = [
            "S.xcodeproj/project.pbxproj": project.text,
            "Home.swift": controller("Home", importing: ["Lottie", "Gone"]),
            "Podfile.lock": """
            PODS:
              - "Dial/Core (1.0)":
                - Base (~> 1)
              - Base (1.0)
              - Gone (1.0)
              - HUD (1.0)
              - lottie-ios (4.0)
              - Own (0.1)

            EXTERNAL SOURCES:
              Own:
                :path: "Local/"
            """,
            "Pods/Dial/Dial.swift": "", "Pods/Dial/en.lproj/L.strings": "", "Pods/Base/Base.swift": "",
            "Pods/HUD/HUD.m": "",
            "Pods/lottie-ios/View.swift": "", "Local/Code/A/Own.swift": "",
            "Local/Tests/Mock.swift": "import XCTest",
            "Local/Own.podspec":
                "s.source_files = 'Code/**/*.{h,swift}'\ns.test_spec 'T' do |t|\nt.source_files = 'Tests/*'\nend",
        ]
        let app = try withFiles(files) { try listing(in: $0) }
        #expect(
            app.summary == ["Base*: Base", "Dial*: Dial", "Lottie*: View", "Own: Own", "Shop: Home Mock?"])
        #expect(
            app.bundleSummary.prefix(3) == ["Shop.app: ", "Base.framework: ", "Dial.framework: L.strings"])
        #expect(app.modules[4].missingPackages["Gone"] == "the pod Gone is not here; run `pod install`")
        #expect(app.modules[4].missingPackages["HUD"]?.hasPrefix("HUD is Objective-C") == true)
    }

    @Test func carthagesFrameworksAreBuiltFromTheirCheckouts() throws {
        var (app, library) = (ProjectWriter(), ProjectWriter())
        let frameworks = ["Snap", "Paid"].map { "fileRef = \(app.file("Carthage/Build/\($0).xcframework"));" }
        let links = app.phase("Frameworks", frameworks)
        app.target("Shop", code: ["Home.swift"], phases: [links])
        library.target(
            "SnapMac", type: "framework", code: ["Mac.swift"],
            settings: "SDKROOT = macosx; PRODUCT_NAME = Snap;")
        library.target(
            "SnapPhone", type: "framework", code: ["Maker.swift"], settings: "PRODUCT_NAME = Snap;")
        let checkout = "Carthage/Checkouts/snap-kit/"
        let files = [
            "S.xcodeproj/project.pbxproj": app.text, "Home.swift": controller("Home"),
            checkout + "L.xcodeproj/project.pbxproj": library.text, checkout + "Maker.swift": Self.snap,
            checkout + "Mac.swift": "",
        ]
        let found = try withFiles(files) { try listing(in: $0) }
        #expect(
            found.summary == ["Snap*: Maker", "Shop: Home"]
                && Array(found.modules[1].missingPackages.keys) == ["Paid"])
    }

    @Test func linkedFoldersAreReadOnceAndTuistsManifestsNever() throws {
        let files = [
            "App/Home.swift": controller("Home"), "Common/Cell.swift": "", "Other/No.swift": "",
            "App/Project.swift": "import ProjectDescription",
            "App/Tuist/ProjectDescriptionHelpers/Help.swift": "",
        ]
        try withFiles(files) { folder in
            for (link, target) in [
                "App/A": "../Common", "App/B": "../Common", "App/Up": "..", "Common/Back": "../App",
                "App/Self": "Self",
            ] {
                symlink(target, folder + "/" + link)
            }
            let app = try listing(in: folder, sources: ["App"])
            #expect(app.summary == ["App: Cell Home"])
        }
    }

    @Test func tooManyFilesAreRefused() {
        let message = errorMessage {
            try withFiles(["a/1": "", "a/2": "", "a/3": ""]) {
                try SourceInventory(tree: FileTree(paths: SourcePaths([$0]), exclude: [], mostFiles: 3))
            }
        }
        #expect(message.contains("more than the limit of 3 files"))
    }
}
