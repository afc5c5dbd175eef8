// swift-tools-version: 6.0
import PackageDescription

/// A C library that the system provides, with the packages that hold it.
func systemLibrary(_ name: String, pkgConfig: String, apt: [String], brew: [String]) -> Target {
    .systemLibrary(name: name, pkgConfig: pkgConfig, providers: [.apt(apt), .brew(brew)])
}

let libraries: [Target] = [
    systemLibrary("CCairo", pkgConfig: "cairo", apt: ["libcairo2-dev"], brew: ["cairo"]),
    // Pango's own pkg-config file passes -pthread, of which SwiftPM would warn in every user's build.
    systemLibrary("CPango", pkgConfig: "fontconfig", apt: ["libpango1.0-dev"], brew: ["pango"]),
    systemLibrary("CDeflate", pkgConfig: "libdeflate", apt: ["libdeflate-dev"], brew: ["libdeflate"]),
    systemLibrary("CJPEG", pkgConfig: "libjpeg", apt: ["libjpeg-dev"], brew: ["jpeg-turbo"]),
    systemLibrary("CPNG", pkgConfig: "libpng", apt: ["libpng-dev"], brew: ["libpng"]),
    systemLibrary("CYAML", pkgConfig: "yaml-0.1", apt: ["libyaml-dev"], brew: ["libyaml"]),
    .target(name: "CImageDecoding", dependencies: ["CDeflate", "CPNG", "CJPEG"]),
    .target(name: "CPNGEncoding", linkerSettings: [.linkedLibrary("z")]),
    .target(name: "CPixels"),
]

let modules: [Target] = [
    .target(name: "TesseraLayout"),
    .target(name: "TesseraSystem", dependencies: ["TesseraLayout"]),
    .target(
        name: "TesseraImage", dependencies: ["TesseraSystem", "CDeflate", "CImageDecoding", "CPNGEncoding"]),
    .target(name: "TesseraRender", dependencies: ["TesseraImage", "CCairo", "CPango", "CPixels"]),
    .target(name: "TesseraScene", dependencies: ["TesseraSystem", "CYAML"]),
    .target(name: "Tessera", dependencies: ["TesseraRender", "TesseraScene"]),
    .target(name: "TesseraArguments", dependencies: ["Tessera"]),
    .executableTarget(name: "TesseraCLI", dependencies: ["TesseraArguments"]),
]

let testedModules: [String] = ["TesseraImage", "TesseraScene"]

let tests: [Target] =
    [.target(name: "TestSupport", dependencies: ["TesseraSystem"], path: "Tests/TestSupport")]
    + testedModules.map { .testTarget(name: $0 + "Tests", dependencies: [.target(name: $0), "TestSupport"]) }

let package = Package(
    name: "Tessera",
    platforms: [.macOS(.v15)],
    products: [
        .executable(name: "tessera", targets: ["TesseraCLI"]),
        .library(name: "Tessera", targets: ["Tessera"]),
    ],
    targets: libraries + modules + tests
)
