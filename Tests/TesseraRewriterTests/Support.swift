import Foundation
import SwiftSyntax
import TesseraBuild
import TestSupport
import Testing

@testable import TesseraRewriter

/// What the rewriter makes of some files, before any compiler has seen it.
struct Rewriting {
    let selection: Selection
    let entries: [any Entry]
    let module: WrittenModule
    let losses: Losses

    /// The compiler is played by `system`, the names that exist, and by `errors`, each a message for some text.
    ///
    /// With `isLibrary` everything is selected and nothing is guarded, which leaves porting alone.
    init(
        _ files: [String: String], screen: String? = nil, others: [String] = [], isLibrary: Bool = false,
        system: Set<String> = [],
        errors: [(text: String, message: String)] = []
    ) throws {
        var request = BuildRequest(
            sources: files.keys.sorted().map { Self.outline(of: files[$0]!, at: "/App/" + $0) })
        request.screens = [screen].compactMap { $0 } + others
        request.modules[0].isLibrary = isLibrary
        request.suppliedModules = ["Combine": "TesseraCombine"]
        func makeApp(_ request: BuildRequest) -> App {
            App(request, uiKit: Self.uiKit) { source in
                SourceFile(
                    source, text: files[String(source.absolutePath.dropFirst(5))]!, conditions: Self.phone,
                    keepsRegisteredViews: screen != nil || isLibrary)
            }
        }
        let plan = isLibrary ? nil : try ProgramPlan(for: request, makeApp: makeApp)
        if let refusal = plan?.refusals.values.first { throw refusal }
        let app = plan?.app ?? makeApp(request)
        let entries = plan?.entries ?? []
        let names = SystemNames(
            answers: Dictionary(uniqueKeysWithValues: system.union(Self.commonNames).map { ($0, true) }))
        let uncut = Losses(app: app, cuts: Cuts(), system: names)
        let parts = entries.map { Selection(of: $0, losses: uncut) }
        let selection =
            isLibrary
            ? Selection(ofTarget: uncut)
            : Selection(joining: parts, entries: entries, wanted: [], losses: uncut)
        func write(_ cuts: Cuts) -> (writer: ModuleWriter, module: WrittenModule) {
            let writer = ModuleWriter(
                of: app.target, in: selection, losses: Losses(app: app, cuts: cuts, system: names),
                entries: entries)
            return (writer, writer.write(importing: Imports(app: app, builtModules: [])))
        }
        var cuts = Cuts()
        var result = write(cuts)
        for (text, message) in errors {
            let error = try #require(result.module.error(at: text, message))
            cuts.mend(
                [try #require(error.traced(in: result.module))], in: result.writer.text,
                guarded: result.writer.isGuarded)
            result = write(cuts)
        }
        self.selection = selection
        self.entries = entries
        module = result.module
        losses = result.writer.losses
    }

    var table: SiteTable { SiteTable(of: module.sites, after: losses) }

    /// In the order in which they were written.
    var sites: [Site] { table.sites.sorted { $0.key < $1.key }.map(\.value) }

    /// The text of the first file, as it is.
    var text: String { String(decoding: module.files[0].bytes, as: UTF8.self) }

    /// The code of all the files, with each run of white space as one space and each site's number as `#`.
    var code: String {
        module.files.map { String(decoding: $0.bytes, as: UTF8.self) }.joined(separator: " ")
            .split(whereSeparator: \.isWhitespace).joined(separator: " ")
            .replacing(#/(_App\.\w+|_Stored)\((\w+: )?\d+/#) { "\($0.1)(\($0.2 ?? "")#" }
    }

    /// The code that is left out, with what its loss may change.
    var skips: [String: Site.Impact] {
        Dictionary(
            sites.filter { $0.reason != nil }.map { ($0.text, $0.impact) }, uniquingKeysWith: max)
    }

    /// What the host's scan would say of a file.
    private static func outline(of text: String, at path: String) -> BuildRequest.Source {
        let file = SourceFile(BuildRequest.Source(absolutePath: path), text: text, conditions: phone)
        return withExtendedLifetime(file) {
            var source = file.source
            source.names = file.declarations.flatMap(\.names)
            source.imports = file.imports
            source.aliases = Dictionary(
                uniqueKeysWithValues: file.declarations.compactMap { alias in
                    alias.node.as(TypeAliasDeclSyntax.self).map {
                        (alias.name, $0.initializer.value.composedNames[0])
                    }
                })
            source.groups = file.allDeclarations.filter { $0.group != nil }.map {
                BuildRequest.Group(
                    type: $0.qualifiedName, isExtension: $0.isExtension, members: $0.members.flatMap(\.names),
                    inherited: $0.inherited)
            }
            return source
        }
    }

    private static let phone = BuildConditions(for: AppModule(name: "App"))
    private static let commonNames: Set<String> = [
        "Codable", "Error", "LocalizedError", "CustomStringConvertible", "Task", "Comparable",
    ]

    private static let uiKit: UIKitSummary = {
        let sources = projectPath("Sources/Child")
        let paths = ["/TesseraFoundation/", "/TesseraUIKit/", "/TesseraDriver/", "/TesseraCombine/"].flatMap {
            module in
            FileManager.default.subpaths(atPath: sources + module)!.map { sources + module + $0 }
        }
        return UIKitSummary(
            reading: paths.filter { $0.hasSuffix(".swift") }.map {
                SourceFile(reading: BuildRequest.Source(absolutePath: $0), conditions: phone.onThisMachine)
            })
    }()
}

extension WrittenModule {
    /// The error that swiftc would print at the first place where the written code has `text`.
    fileprivate func error(at text: String, _ message: String) -> CompilerError? {
        for output in files {
            for (index, line) in String(decoding: output.bytes, as: UTF8.self).components(separatedBy: "\n")
                .enumerated()
            {
                guard let found = line.range(of: text) else { continue }
                let column = line[..<found.lowerBound].utf8.count + 1
                return CompilerError.all(in: "\(output.file.path):\(index + 1):\(column): error: \(message)")
                    .first
            }
        }
        return nil
    }
}

/// A screen called Shop, whose `viewDidLoad` has `statements`.
func shop(_ statements: String, members: String = "") -> String {
    """
    import UIKit
    final class Shop: UIViewController {
        @IBOutlet weak var collectionView: UICollectionView!
        \(members)
        override func viewDidLoad() {
            super.viewDidLoad()
            \(statements)
        }
    }
    """
}
