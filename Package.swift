// swift-tools-version: 6.0
import PackageDescription

let package = Package(
    name: "Tessera",
    platforms: [.macOS(.v15)],
    targets: [
        .target(name: "TesseraLayout"),
        .target(name: "TesseraSystem", dependencies: ["TesseraLayout"]),
    ]
)
