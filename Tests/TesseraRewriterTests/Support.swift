import Foundation
import TesseraBuild
import TestSupport
import Testing

@testable import TesseraRewriter

/// What the rewriter makes of some files, before any compiler has seen it.
struct Rewriting {
    let selection: Selection
    let program: ProgramWriter.Program

    /// The compiler is played by `system`, the names that exist, and by `errors`, each a message for some text.
    init(
        _ files: [String: String], screen: String? = nil, function: String? = nil,
        system: Set<String> = [], errors: [(text: String, message: String)] = []
    ) throws {
        var request = BuildRequest(
            sources: files.keys.sorted().map { Self.outline(of: files[$0]!, at: "/App/" + $0) })
        (request.screen, request.function) = (screen, function)
        let (app, entry) = try App.withEntry(for: request, uiKit: Self.uiKit) { source, isScreen in
            let text = files[String(source.absolutePath.dropFirst(5))]!
            return SourceFile(source, text: text, keepsRegisteredViews: isScreen)
        }
        let names = SystemNames(answers: Dictionary(uniqueKeysWithValues: system.map { ($0, true) }))
        func write(_ cuts: Cuts) throws -> (Selection, ProgramWriter.Program) {
            let losses = Losses(app: app, cuts: cuts, system: names, entry: entry.declaration)
            let selection = Selection(from: entry, losses: losses, depthLimit: nil)
            return (selection, try ProgramWriter(of: selection, entry: entry).write())
        }
        var (cuts, result) = (Cuts(), try write(Cuts()))
        for (text, message) in errors {
            let error = try #require(result.1.error(at: text, message))
            cuts.mend(try #require(error.traced(in: result.1)), after: result.0.losses)
            result = try write(cuts)
        }
        (selection, program) = result
    }

    /// The code of all the files, with each run of white space as one space and each site's number as `#`.
    var code: String {
        program.files.map { String(decoding: $0.bytes, as: UTF8.self) }.joined(separator: " ")
            .split(whereSeparator: \.isWhitespace).joined(separator: " ")
            .replacing(#/(_App\.\w+|_Stored)\((\w+: )?\d+/#) { "\($0.1)(\($0.2 ?? "")#" }
    }

    /// The code that is left out, with what its loss may change.
    var skips: [String: Site.Impact] {
        Dictionary(
            program.sites.filter { $0.reason != nil }.map { ($0.text, $0.impact) }, uniquingKeysWith: max)
    }

    /// What the host's scan would say of a file.
    private static func outline(of text: String, at path: String) -> BuildRequest.Source {
        let file = SourceFile(BuildRequest.Source(absolutePath: path), text: text)
        return withExtendedLifetime(file) {
            var source = file.source
            source.names = file.declarations.flatMap(\.names)
            source.extensions = file.declarations.filter(\.isExtension).map {
                BuildRequest.Extension(
                    type: $0.qualifiedName, members: $0.members.flatMap(\.names), adopts: $0.inherited)
            }
            return source
        }
    }

    private static let uiKit: UIKitSummary = {
        let sources = projectPath("Sources/Child")
        let paths = ["/TesseraUIKit/", "/TesseraDriver/"].flatMap { module in
            FileManager.default.subpaths(atPath: sources + module)!.map { sources + module + $0 }
        }
        return UIKitSummary(
            reading: paths.filter { $0.hasSuffix(".swift") }.map {
                SourceFile(reading: BuildRequest.Source(absolutePath: $0))
            })
    }()
}

extension ProgramWriter.Program {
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
