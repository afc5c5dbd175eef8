import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

/// Which target shows a screen.
@Suite struct TargetChoiceTests {
    private static var files: [String: String] {
        var project = ProjectWriter()
        project.target("Lite", code: ["Home.swift", "Lite.swift"], links: ["Kit.framework"])
        project.target("Pro", code: ["Home.swift", "Pro.swift"], links: ["Kit.framework"])
        project.target("Kit", type: "framework", code: ["Kit.swift"])
        project.target("Spare", type: "framework", code: ["Spare.swift"])
        project.target("Tests", type: "bundle.unit-test", code: ["Mock.swift"])
        return [
            "A.xcodeproj/project.pbxproj": project.text, "Home.swift": controller("Home"),
            "Lite.swift": controller("Advert") + controller("About"),
            "Pro.swift": controller("Export") + controller("About") + "let paywall = Paywall()",
            "Kit.swift": controller("Paywall") + controller("Help"), "Spare.swift": controller("Unused"),
            "Mock.swift": controller("Mock"), "Old.swift": controller("Old"),
            "Previews.swift": """
            func advert() -> UIViewController { Advert() }
            func export() -> UIViewController { Export() }
            #Preview("Spare part") { Unused() }
            """,
        ]
    }

    @Test(arguments: [
        ("Advert", "Lite"), ("Export", "Pro"), ("Paywall", "Pro"), ("Unused", "Spare"), ("advert", "Lite"),
        ("export", "Pro"),
        ("Spare part", "Spare"),
    ])
    func theAppThatHoldsOrUsesAScreenElseItsOwnTarget(screen: String, module: String) throws {
        #expect(
            try withFiles(Self.files) { try listing(in: $0, screen: screen).modules.last?.name } == module)
    }

    @Test(arguments: ["Home", "Help", "About", "@main"])
    func aChoiceIsAnErrorThatTheTargetSettles(screen: String) throws {
        try withFiles(Self.files) { folder in
            #expect(
                errorMessage { try listing(in: folder, screen: screen) }.contains(
                    "could show '\(screen)': Lite, Pro"))
            let chosen = try listing(in: folder, screen: screen) { $0.target = "Pro" }
            #expect(chosen.modules.last?.name == "Pro")
        }
    }

    @Test func aWrongTargetOrConfigurationIsExplained() throws {
        try withFiles(Self.files) { folder in
            #expect(
                errorMessage { try listing(in: folder) { $0.target = "Lit" } }.contains(
                    "did you mean 'Lite'?"))
            #expect(
                errorMessage { try listing(in: folder) { $0.target = "Tests" } }.contains(
                    "not one of the project's own apps"))
            let message = errorMessage {
                try listing(in: folder, screen: "Advert") { $0.configuration = "Beta" }
            }
            #expect(message.contains("no configuration 'Beta'; it has Debug, Release"))
        }
    }

    @Test func anEditThatMovesAScreenMovesTheChoice() throws {
        try withFiles(Self.files) { folder in
            let before = try listing(in: folder, screen: "Advert")
            try Files.write("", to: folder + "/Lite.swift")
            try Files.write(controller("Advert"), to: folder + "/Pro.swift")
            let after = try listing(in: folder, screen: "Advert")
            #expect([before, after].map { $0.modules.last?.name } == ["Lite", "Pro"])
        }
    }

    @Test func screensAreListedByTargetAndNameOneOnlyForAChoice() throws {
        let found = try withFiles(Self.files) { try findDeclarations(in: [$0], exclude: []) }
        #expect(
            found.map { "\($0.name) \($0.target ?? "-")" }.sorted() == [
                "About Lite", "About Pro", "Advert -", "Export -", "Help Lite", "Home Lite", "Paywall -",
                "Spare part -", "Unused -",
            ])
    }

    @Test func twoScreensOfOneNameInABareFolderNameBothFiles() {
        let message = errorMessage {
            try withFiles(["A.swift": controller("Home"), "B.swift": controller("Home")]) { folder in
                let scan = try AppScan(of: listing(in: folder))
                try scan.requireScreen(named: "@main", among: scan.declarations())
                return try scan.requireScreen(named: "Home", among: scan.declarations())
            }
        }
        #expect(message.contains("A.swift:2") && message.contains("B.swift declares a Home too"))
    }
}
