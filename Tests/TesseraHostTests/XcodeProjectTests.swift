import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

/// What is read from an Xcode project, with nothing compiled.
@Suite struct XcodeProjectTests {
    private static let path: String = "Shop.xcodeproj/project.pbxproj"

    @Test func aTargetHasItsOwnFilesAndThoseOfWhatItLinks() throws {
        var project = ProjectWriter()
        project.target(
            "Shop", code: ["Home.swift", "Both.swift"], resources: ["A.xcassets"], links: ["Kit.framework"])
        project.target(
            "Kit", type: "framework", code: ["Kit.swift", "Both.swift"], resources: ["k.png"],
            links: ["libCore.a"])
        project.target("Core", type: "library.static", code: ["Core.swift"])
        project.target("Widget", type: "app-extension", code: ["Widget.swift"], resources: ["w.png"])
        project.target("Mac", code: ["Mac.swift", "Home.swift"], settings: "SDKROOT = macosx;")
        project.target("Tests", type: "bundle.unit-test", code: ["Mock.swift"])
        var files = [
            Self.path: project.text, "Home.swift": controller("Home"), "A.xcassets/x.imageset/x.png": "",
        ]
        for name in ["Both", "Kit", "Core", "Widget", "Mac", "Mock", "Old"] { files[name + ".swift"] = "" }
        for name in ["k.png", "w.png", "stray.png"] { files[name] = "" }
        let app = try withFiles(files) { try listing(in: $0) }
        #expect(app.summary == ["Core: Core", "Kit: Both Kit", "Shop: Both Home Old?"])
        #expect(app.modules.map(\.dependencies) == [[], ["Core"], ["Core", "Kit"]])
        #expect(app.bundleSummary == ["Shop.app: x.png", "Kit.framework: k.png"])
    }

    @Test func groupsVariantsFiltersAndNamesAsOnAMac() throws {
        var project = ProjectWriter()
        let home = project.add(#"isa = PBXFileReference; path = HOME.swift; sourceTree = "<group>";"#)
        let top = project.add("isa = PBXFileReference; path = Top.swift; sourceTree = SOURCE_ROOT;")
        let words = ["en", "de"].map {
            project.add(#"isa = PBXFileReference; path = \#($0).lproj/L.strings; sourceTree = "<group>";"#)
        }
        let variant = project.add(
            #"isa = PBXVariantGroup; sourceTree = "<group>"; children = (\#(words[0]), \#(words[1]));"#)
        project.children.append(
            project.add(
                "isa = PBXGroup; path = \"Caf\u{E9}\"; sourceTree = \"<group>\"; children = (\(home), \(top), \(variant));"
            ))
        let mac = project.file("Mac.swift")
        let code = project.phase(
            "Sources",
            ["fileRef = \(home);", "fileRef = \(top);", "fileRef = \(mac); platformFilters = (macos);"])
        let copies = project.phase("Resources", ["fileRef = \(variant);"])
        project.target(
            "Shop", code: ["Gone.swift", "Debug+Menu.swift"], resources: ["Web"],
            settings: #"EXCLUDED_SOURCE_FILE_NAMES = "Debug+*";"#, phases: [code, copies])
        let folder = "cafe\u{301}/"
        let files = [
            Self.path: project.text, folder + "Home.swift": controller("Home"), "Top.swift": "",
            "Mac.swift": "",
            "Debug+Menu.swift": "", folder + "en.lproj/L.strings": "", folder + "de.lproj/L.strings": "",
            "Web/a/b.html": "",
        ]
        let app = try withFiles(files) { try listing(in: $0) }
        #expect(app.summary == ["Shop: Home Top"])
        #expect(app.bundleSummary == ["Shop.app: L.strings L.strings b.html"])
        #expect(app.bundles[0].folders.map(Path.name) == ["Web"])
    }

    @Test func aSynchronizedFolderHasExceptionsBothWays() throws {
        var project = ProjectWriter()
        let kind = "isa = PBXFileSystemSynchronizedBuildFileExceptionSet;"
        let sets = [
            project.add(
                "\(kind) target = Shop; membershipExceptions = (Old.swift, Info.plist); platformFiltersByRelativePath = { TV.swift = (tvos); };"
            ),
            project.add("\(kind) target = Share; membershipExceptions = (Deep/Look.swift, A.xcassets);"),
        ]
        let folder = project.add(
            #"isa = PBXFileSystemSynchronizedRootGroup; path = S; sourceTree = "<group>"; exceptions = (\#(sets[0]), \#(sets[1]));"#
        )
        project.children.append(folder)
        project.target("Shop", fields: "fileSystemSynchronizedGroups = (\(folder));")
        project.target("Share", type: "app-extension", code: ["Sheet.swift"])
        let files = [
            Self.path: project.text, "S/Home.swift": controller("Home"), "S/Old.swift": "", "S/TV.swift": "",
            "S/Info.plist": "",
            "S/Deep/Look.swift": "", "S/A.xcassets/Contents.json": "", "S/a.json": "",
            "Sheet.swift": controller("Sheet"),
        ]
        try withFiles(files) { folder in
            let (shop, share) = (try listing(in: folder), try listing(in: folder, screen: "Sheet"))
            #expect(
                shop.summary + shop.bundleSummary == [
                    "Shop: Home Look Old?", "Shop.app: Contents.json a.json",
                ])
            #expect(
                share.summary + share.bundleSummary == [
                    "Share: Look Old? Sheet", "Share.appex: Contents.json",
                ])
        }
    }

    @Test(arguments: [
        ("Debug", ["PROJECT", "BASE", "PHONE", "VERBOSE", "OWN", "A", "B"]),
        ("Release", ["PROJECT", "BASE", "PHONE", "OWN", "A", "B"]),
    ])
    func settingsInheritThroughEveryLevel(configuration: String, conditions: [String]) throws {
        var project = ProjectWriter()
        let key = "SWIFT_ACTIVE_COMPILATION_CONDITIONS"
        project.settings += "\(key) = PROJECT;"
        project.target(
            "Shop", code: ["Home.swift"],
            settings: """
                \(key) = ("$(inherited)", OWN); OTHER_SWIFT_FLAGS = "-DA -Xcc -DC \\"-D\\" B -D N=1"; SWIFT_VERSION = 4.2;
                PRODUCT_NAME = "$(NAME_$(FLAVOUR:upper))"; INFOPLIST_FILE = "$(SRCROOT)/Info.plist"; GENERATE_INFOPLIST_FILE = YES;
                INFOPLIST_KEY_UIUserInterfaceStyle = Dark; ASSETCATALOG_COMPILER_GLOBAL_ACCENT_COLOR_NAME = Brand;
                """, xcconfig: "C/App.xcconfig")
        let files = [
            Self.path: project.text, "Home.swift": controller("Home"),
            "C/App.xcconfig": """
            #include "../Base.xcconfig"
            #include? "Secrets.xcconfig"
            \(key)[sdk=iphoneos*] = $(inherited) PHONE // a comment
            \(key)[sdk=macosx*] = MAC
            \(key)[config=Debug][arch=*] = ${\(key)} VERBOSE;
            """,
            "Base.xcconfig":
                "#include \"C/App.xcconfig\"\n\(key) = $(inherited) BASE\nFLAVOUR = pro\nNAME_PRO = My Shop\nHOST = https:/$()/a.b",
            "Info.plist": """
            <?xml version="1.0"?><plist version="1.0"><dict><key>Hosts</key><array><string>$(HOST)</string><integer>3</integer><true/></array>
            <key>Delegate</key><string>$(PRODUCT_MODULE_NAME).Scenes</string></dict></plist>
            """,
        ]
        let app = try withFiles(files) { try listing(in: $0) { $0.configuration = configuration } }
        #expect(
            app.modules.map { [$0.name, $0.languageVersion] + $0.conditions } == [
                ["My_Shop", "4.2"] + conditions
            ])
        let bundle = app.bundles[0]
        #expect(
            bundle.info["Hosts"] == ["https://a.b", 3, true] && bundle.info["Delegate"] == "My_Shop.Scenes")
        #expect(bundle.info["CFBundleDevelopmentRegion"] == "de" && bundle.accentColorName == "Brand")
        #expect(app.withForcedAppearance(Scene(sections: [])).appearance == .dark)
    }

    @Test func aWorkspaceAndASubprojectLeadOutsideTheSources() throws {
        var (app, kit, core) = (ProjectWriter(), ProjectWriter(), ProjectWriter())
        app.target("Shop", code: ["Home.swift"], links: ["Kit.framework"])
        let proxy = kit.add(
            "isa = PBXContainerItemProxy; containerPortal = \(kit.file("../Core/Core.xcodeproj")); remoteGlobalIDString = Core;"
        )
        let dependency = kit.add("isa = PBXTargetDependency; targetProxy = \(proxy);")
        kit.target("Kit", type: "framework", code: ["Kit.swift"], fields: "dependencies = (\(dependency));")
        core.target("Core", type: "framework", code: ["Core.swift"])
        let files = [
            "iOS/" + Self.path: app.text, "R&D/Kit.xcodeproj/project.pbxproj": kit.text,
            "Core/Core.xcodeproj/project.pbxproj": core.text,
            "iOS/Shop.xcworkspace/contents.xcworkspacedata": """
            <Workspace><Group location = "container:../R&amp;D"><FileRef location = "group:Kit.xcodeproj"></FileRef></Group></Workspace>
            """,
            "iOS/Home.swift": controller("Home"), "R&D/Kit.swift": "", "Core/Core.swift": "",
        ]
        #expect(
            try withFiles(files) { try listing(in: $0, sources: ["iOS"]).summary } == [
                "Core: Core", "Kit: Kit", "Shop: Home",
            ])
    }

    @Test(arguments: [
        (
            path, "{\n objects = {\n<<<<<<< HEAD\n",
            "project.pbxproj:3:1: error: the file holds a merge conflict"
        ),
        (path, "{\n objects = {\n a = (1, 2;\n };\n}\n", "project.pbxproj:3:1: error: the file is malformed"),
        (
            path, "{ rootObject = a;\n objects = {\n a = { isa = PBXProject;\n targets = 3; }; }; }",
            "project.pbxproj:4:1: error: the file is malformed: 'targets'"
        ),
        (
            path, "{ objects = {};\n rootObject = a; }",
            "project.pbxproj:2:1: error: the file is malformed: its rootObject"
        ),
        (path, "", "project.pbxproj:1:1: error: the file is malformed"),
        ("A.xcconfig", "A = 1\n\nnonsense\n", "A.xcconfig:3:1: error: the file is malformed"),
        (
            "Info.plist", "<plist>\n<dict>\n<key>a</key>\n<string>b</key></dict></plist>",
            "Info.plist:4:1: error: the file is malformed"
        ),
        (
            "S.xcworkspace/contents.xcworkspacedata", "<Workspace>\n<Group>\n",
            "contents.xcworkspacedata:2:1: error: the file is malformed"
        ),
    ])
    func aFaultyFileIsAnErrorAtItsLine(name: String, text: String, words: String) {
        var project = ProjectWriter()
        project.target(
            "Shop", code: ["Home.swift"], settings: "INFOPLIST_FILE = Info.plist;", xcconfig: "A.xcconfig")
        let files = [Self.path: project.text, "Home.swift": controller("Home")].merging([name: text]) { $1 }
        let message = errorMessage { try withFiles(files) { try listing(in: $0) } }
        #expect(message.contains(words), "\(message)")
    }

    @Test func aSubfolderOrSomeFilesOfAProjectAreABareFolder() throws {
        var project = ProjectWriter()
        project.target("Shop", code: ["S/Home.swift"])
        try withFiles([Self.path: project.text, "S/Home.swift": controller("Home"), "S/Old.swift": ""]) {
            folder in
            let summaries = try [["S"], ["S/Home.swift"], ["Shop.xcodeproj"]].map {
                try listing(in: folder, sources: $0).summary
            }
            #expect(summaries == [["App: Home Old"], ["App: Home"], ["Shop: Home"]])
        }
    }
}
