import TesseraBuild
import TesseraLayout
import TesseraProject
import TesseraSystem

/// Gives the reader of projects the compiler, the scanner and the cache.
struct HostTools: ProjectTools {
    let paths: SourcePaths

    var packageCache: String? { try? packageCacheFolder() }

    func run(_ manifest: ManifestFile) throws -> [UInt8] { try ManifestProgram(of: manifest).output() }

    func outline(of files: [SourceFile], in module: AppModule) throws -> SourceOutline {
        try Cache.forProjects().answer(
            to: "outline", in: [files.fingerprintOfStamps] + module.conditionInputs
        ) {
            let named = files.map { AppFiles.File($0, in: module, paths: paths) }
            let scans = try AppScan.Source.all(for: named, in: [module]).map(\.scan)
            var outline = SourceOutline()
            outline.imports = Set(scans.flatMap(\.imports)).sorted()
            outline.declaresViews = scans.contains { $0.groups.contains(where: \.looksLikeView) }
            outline.declaresInterface = scans.contains(where: \.declaresInterface)
            return outline
        }
    }
}

/// The folder into which packages are cloned.
package func packageCacheFolder() throws -> String { Path.join(try Cache.standard().folder, "packages") }

extension SwiftScan.Group {
    /// Whether it seems to be a view, a controller or a layout, by the name of its superclass alone.
    var looksLikeView: Bool {
        guard keyword == "class", let base = inherited.first else { return false }
        return base.hasPrefix("UI") || ["Controller", "View", "Cell"].contains(where: base.hasSuffix)
    }
}
