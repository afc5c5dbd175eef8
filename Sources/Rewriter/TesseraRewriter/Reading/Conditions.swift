import SwiftIfConfig
import SwiftSyntax

/// The parts of a file that its `#if`s leave out of a release build for an iPhone, directives included.
func inactiveRanges(in tree: SourceFileSyntax) -> [Range<Int>] {
    let finder = InactiveRangeFinder(viewMode: .sourceAccurate)
    finder.walk(tree)
    return finder.ranges
}

private final class InactiveRangeFinder: SyntaxVisitor {
    var ranges: [Range<Int>] = []

    override func visit(_ node: IfConfigDeclSyntax) -> SyntaxVisitorContinueKind {
        let active = node.activeClause(in: PhoneBuild()).clause
        // Filtering the syntax collection itself would give a copy with other positions.
        ranges += Array(node.clauses).filter { $0.id != active?.id }.map(\.textRange)
        ranges += [active?.poundKeyword.textRange, active?.condition?.textRange].compactMap { $0 }
        ranges.append(node.poundEndif.textRange)
        return .visitChildren
    }
}

private struct PhoneBuild: BuildConfiguration {
    var targetPointerBitWidth: Int { 64 }
    var targetAtomicBitWidths: [Int] { [32, 64, 128] }
    var endianness: Endianness { .little }
    /// The files are compiled in Swift 5 mode.
    var languageVersion: VersionTuple { VersionTuple(5, 10) }

    /// The rewriter is built by the compiler that will build the app.
    var compilerVersion: VersionTuple {
        #if compiler(>=6.4)
            VersionTuple(6, 4)
        #elseif compiler(>=6.3)
            VersionTuple(6, 3)
        #elseif compiler(>=6.2)
            VersionTuple(6, 2)
        #else
            VersionTuple(6, 1)
        #endif
    }

    func isCustomConditionSet(name: String) -> Bool { false }
    func hasFeature(name: String) -> Bool { false }
    func hasAttribute(name: String) -> Bool { true }
    func isActiveTargetOS(name: String) -> Bool { name == "iOS" }
    func isActiveTargetArchitecture(name: String) -> Bool { name == "arm64" }
    func isActiveTargetEnvironment(name: String) -> Bool { false }
    func isActiveTargetRuntime(name: String) -> Bool { name == "_ObjC" }
    func isActiveTargetPointerAuthentication(name: String) -> Bool { name == "_none" }
    func isActiveTargetObjectFormat(name: String) -> Bool { name == "MachO" }

    func canImport(importPath: [(TokenSyntax, String)], version: CanImportVersion) -> Bool {
        ["UIKit", "Foundation", "CoreGraphics", "QuartzCore"].contains(importPath.first?.1)
    }
}
