import TesseraBuild
import TesseraLayout
import TesseraSystem

/// What an app's files declare, from a scan of their text.
package struct AppScan: Sendable {
    struct Source: Sendable {
        var file: AppFiles.File
        var scan: SwiftScan
        var isInLibrary: Bool

        /// Whether it imports a framework that iOS does not have.
        var isForAnotherSystem: Bool {
            !scan.imports.contains("UIKit")
                && !scan.imports.isDisjoint(with: ["AppKit", "Cocoa", "WatchKit", "TVUIKit"])
        }
    }

    let modules: [AppModule]
    /// Tests and scripts are not among them.
    let sources: [Source]
    let interfaces: [InterfaceScan]
    /// The superclass of each class that a header declares.
    let objectiveCSuperclasses: [String: String]
    /// By name. One that has several values is left out, since the preprocessor would have chosen among them.
    let headerConstants: [String: HeaderScan.Constant]

    package init(of files: AppFiles) throws {
        modules = files.modules
        sources = try Source.all(for: files.swift, in: files.modules)
        interfaces = try parallelMap(count: files.interface.count) { index in
            // One that is too large to load is scanned all the same, so that its screens fail and no others do.
            let file = files.interface[index]
            return InterfaceScan.all(in: try Files.read(file.path), path: file.absolutePath)
        }.flatMap { $0 }
        let headers = files.headers.map {
            HeaderScan(of: (try? Files.read($0.path, limit: Limits.sceneBytes)) ?? [])
        }
        objectiveCSuperclasses = Dictionary(headers.flatMap(\.superclasses)) { first, _ in first }
        headerConstants = Dictionary(grouping: headers.flatMap(\.constants), by: \.name).compactMapValues {
            Set($0).count == 1 ? $0.first : nil
        }
    }
}
