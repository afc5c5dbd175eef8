// swift-tools-version: 6.0
import Foundation
import PackageDescription

// The rewriter links the toolchain's own SwiftSyntax, which a package that others depend on may not do. So it
// is a package by itself, for its tests; TesseraHost compiles the same sources on first use.

/// The folder of the toolchain's SwiftSyntax, beside the `swiftc` that is on the path.
let hostLibraries: String =
    (ProcessInfo.processInfo.environment["PATH"] ?? "").split(separator: ":").lazy
    .map { URL(fileURLWithPath: "\($0)/swiftc").resolvingSymlinksInPath().deletingLastPathComponent() }
    .map { $0.appendingPathComponent("../lib/swift/host").standardized.path }
    .first(where: FileManager.default.fileExists) ?? ""

let compiling: [SwiftSetting] = [.unsafeFlags(["-I", hostLibraries])]
let linking: [LinkerSetting] = [
    .unsafeFlags(["-L", hostLibraries, "-Xlinker", "-rpath", "-Xlinker", hostLibraries])
]

let package = Package(
    name: "Rewriter",
    platforms: [.macOS(.v15)],
    targets: [
        .executableTarget(name: "Rewriter", swiftSettings: compiling, linkerSettings: linking),
        .testTarget(
            name: "RewriterTests", dependencies: ["Rewriter"], swiftSettings: compiling,
            linkerSettings: linking),
    ]
)
