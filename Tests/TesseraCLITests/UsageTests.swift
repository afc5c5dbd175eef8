import TesseraArguments
import TestSupport
import Testing

@testable import TesseraCLI

struct UsageTests {
    @Test(arguments: [
        ("rendr x", "did you mean 'render'?"), ("render", "render needs INPUT"),
        ("devices x", "unexpected argument 'x'"),
        ("layout - --lanscape", "did you mean '--landscape'?"),
        ("layout - --device iphone16", "did you mean 'iphone-16'?"),
        ("layout - --size 390", "such as 390x844"), ("layout - --scale 17", "limit of 16"),
        ("layout - --offset nan", "or end"),
        ("layout - --size", "--size needs a value"), ("layout - --dark=yes", "takes no value"),
        ("layout - --device ipad --size 1x1", "cannot be used together"),
        ("layout missing.yaml", "No such file"),
        ("layout a.yaml b.yaml", "one is needed"), ("layout Fixtures", "Fixtures/*.yaml"),
        ("render - -o a.gif", ".png, .svg or .pdf"),
        ("render - -o a.png --format svg", "make them agree"),
        ("render a.yaml b.yaml -o c.png", "name a folder"),
        ("render a/x.yaml b/x.json", "would both be drawn"), ("render -", "add -o FILE"),
        ("check - --widths 9..3", "320..1376"),
        ("layout - --variant wide", "no variant"), ("render - -o - --size 90000x90000", "500 megapixels"),
    ])
    func badUsageExitsTwoAndSaysWhatWouldBeRight(arguments: String, advice: String) throws {
        let outcome = try runTessera(arguments, input: "sections: []")
        #expect(
            outcome.status == 2 && outcome.output == "" && outcome.errors.contains(advice),
            "\(outcome.errors)")
    }

    @Test(arguments: [
        "layout --device ipad", "layout --size 1x1", "layout --landscape", "layout --rtl",
        "layout --offset 5", "check --widths 1..2",
    ])
    func aStoredListRefusesWhatNeedsANewLayout(arguments: String) throws {
        let list = #"{"viewport": [9, 9], "elements": [{"frame": [0, 0, 9, 9], "pinned": true}]}"#
        let outcome = try runTessera(arguments + " -", input: list)
        #expect(outcome.status == 2 && outcome.errors.contains("cannot be laid out again"))
    }

    @Test func aSceneRunsNoCodeUnlessAllowed() throws {
        let outcome = try runTessera("layout -", input: "layout: {type: swift, sources: [Package.swift]}")
        #expect(outcome.status == 2 && outcome.errors.contains("--allow-swift"))
    }

    @Test(arguments: Command.all.map(\.name)) func helpNamesEveryOptionAndItsExamplesParse(name: String)
        throws
    {
        let (command, help) = (try Command.named(name), try runTessera(name + " --help"))
        #expect(help.status == 0 && command.options.allSatisfy { help.output.contains("--" + $0.name) })
        #expect(!command.examples.isEmpty && Set(command.options.map(\.name)).count == command.options.count)
        for example in command.examples where example.line.hasPrefix("tessera \(name)") {
            let words = example.line.split(separator: " ").dropFirst(2).prefix { $0 != "|" && $0 != "&&" }
                .map(String.init)
            _ = try command.parse(words)
        }
    }

    @Test func versionAndDevices() throws {
        #expect(try runTessera("--version").output.hasPrefix("tessera 2."))
        let row = try runTessera("devices").output.split(separator: "\n").first {
            $0.hasPrefix("iphone-air ")
        }
        #expect(row?.split(separator: " ") == ["iphone-air", "420x912", "3x", "68,0,34,0", "0,68,20,68"])
    }
}
