// swift-tools-version: 5.9
import PackageDescription

let package = Package(
    name: "Studio",
    platforms: [.iOS(.v16)],
    products: [.library(name: "Studio", targets: ["Studio"])],
    dependencies: [.package(url: "https://example.com/Tuner.git", from: "1.2.0")],
    targets: [
        .target(name: "Studio", dependencies: [.product(name: "Tuner", package: "Tuner")])
    ]
)
