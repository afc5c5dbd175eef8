import TesseraBuild
import TesseraSystem

/// The Package.swift of a folder, or its variant for this compiler.
package struct ManifestFile: Sendable {
    /// The absolute path of the package.
    package let folder: String
    package let text: ProjectText
    /// Such as "5.9".
    package let toolsVersion: String
    private let fileName: String

    /// `nil` if the folder is no package. An app may have a Package.swift that declares a type of that name.
    init?(in folder: String, tree: FileTree) throws {
        let names = try tree.items(in: folder).map(\.name).filter(Self.isName)
        guard names.contains("Package.swift") else { return nil }
        let all = try names.compactMap { name in
            try tree.text(at: folder + "/" + name).flatMap { ManifestFile($0, named: name, in: folder) }
        }
        let compiler = BuildConditions.compilerVersion
        let usable = all.filter { !compiler.lexicographicallyPrecedes($0.version.prefix(2)) }
        guard let best = usable.max(by: { $0.version.lexicographicallyPrecedes($1.version) }) ?? all.first
        else { return nil }
        self = best
    }

    init?(_ text: ProjectText, named fileName: String, in folder: String) {
        let marker = "swift-tools-version"
        guard
            let line = text.lines.lazy.map({ $0.lowercased() }).first(where: {
                $0.firstRange(of: marker) != nil
            }),
            let end = line.firstRange(of: marker)?.upperBound
        else { return nil }
        self.folder = folder
        self.text = text
        self.fileName = fileName
        toolsVersion = String(
            line[end...].drop { $0 == ":" || $0.isWhitespace }.prefix { $0.isNumber || $0 == "." })
    }

    static func isName(_ name: String) -> Bool {
        name == "Package.swift" || (name.hasPrefix("Package@swift-") && name.hasSuffix(".swift"))
    }

    /// One that cannot be read counts, so that its fault is reported.
    static func isInFolder(_ folder: String, tree: FileTree) throws -> Bool {
        _ = try tree.items(in: folder)
        do { return try ManifestFile(in: folder, tree: tree) != nil } catch { return true }
    }

    package var languageMode: String { AppModule.languageMode(for: toolsVersion) }

    /// The name by which the compiler gives the places of errors.
    package var path: String { folder + "/" + fileName }

    /// The manifest as Xcode would see it, for this system's compiler. Every line keeps its number.
    package var portedSource: String {
        let conditions = BuildConditions.forManifest(toolsVersion: toolsVersion)
        var rest = text.lines[...]
        var ported = ["#sourceLocation(file: \(path.debugDescription), line: 1)"]
        while let line = rest.popFirst() {
            let code = line.trimmed
            let directive = "#" + code.dropFirst().prefix(while: \.isLetter)
            guard code.hasPrefix("#"), ["#if", "#elseif"].contains(directive) else {
                ported.append(Self.porting(import: code) ?? String(line))
                continue
            }
            var parts = [String(code.dropFirst(directive.count))]
            while let next = rest.first, BuildConditions.continues(parts.joined(separator: "\n"), on: next) {
                parts.append(String(rest.removeFirst()))
            }
            ported.append("\(directive) \(conditions.holds(parts.joined(separator: "\n")))")
            ported += parts.dropFirst().map { _ in "" }
        }
        return ported.joined(separator: "\n") + "\n"
    }

    private var version: [Int] { BuildConditions.numbers(in: toolsVersion[...]) }

    private static func porting(import line: String) -> String? {
        #if canImport(Glibc)
            line.hasPrefix("import Darwin") ? "import Glibc" : nil
        #else
            nil
        #endif
    }
}
