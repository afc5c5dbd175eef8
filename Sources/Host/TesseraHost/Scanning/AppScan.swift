import TesseraLayout
import TesseraSystem

/// What an app's files declare, from a scan of their text.
package struct AppScan: Sendable {
    struct Source: Sendable {
        var file: AppFiles.File
        var scan: SwiftScan

        /// Whether it imports a framework that iOS does not have.
        var isForAnotherSystem: Bool {
            !scan.imports.contains("UIKit")
                && !scan.imports.isDisjoint(with: ["AppKit", "Cocoa", "WatchKit", "TVUIKit"])
        }
    }

    /// Tests and scripts are not among them.
    let sources: [Source]
    let interfaces: [InterfaceScan]
    /// The superclass of each class that a header declares.
    let objectiveCSuperclasses: [String: String]
    /// By name. One that has several values is left out, since the preprocessor would have chosen among them.
    let headerConstants: [String: HeaderScan.Constant]

    package init(of files: AppFiles) throws {
        sources = try parallelMap(count: files.swift.count) {
            try Self.source(files.swift[$0], isAlone: files.swift.count == 1)
        }
        .compactMap { $0 }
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

    private static func source(_ file: AppFiles.File, isAlone: Bool) throws -> Source? {
        let isWanted = file.isNamed || isAlone
        let bytes =
            isWanted
            ? try Files.read(file.path, limit: Limits.sceneBytes)
            : try? Files.read(file.path, limit: Limits.sceneBytes)
        guard let bytes, bytes.withUnsafeBytes({ $0.offset(of: "\0") == nil }) else {
            guard isWanted else { return nil }
            throw TesseraError(
                "a Swift file must be UTF-8 text, and this is not", at: FilePosition(file: file.path))
        }
        let scan = SwiftScan(
            of: TextEncoding(of: bytes).utf8(from: bytes) ?? [])
        let isTest = !scan.imports.isDisjoint(with: ["XCTest", "Testing", "Quick", "PackageDescription"])
        return isWanted || !(isTest || bytes.starts(with: "#!".utf8))
            ? Source(file: file, scan: scan) : nil
    }
}
