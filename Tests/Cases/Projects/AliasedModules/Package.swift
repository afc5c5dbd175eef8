// swift-tools-version: 5.9
import PackageDescription

let package = Package(
    name: "Arcade",
    products: [.library(name: "Arcade", targets: ["Arcade"])],
    dependencies: [
        .package(path: "Pens"), .package(path: "Cards"),
        .package(url: "https://example.com/Dice.git", from: "1.0.0"),
    ],
    targets: [
        .target(
            name: "Arcade",
            dependencies: [
                .product(name: "Utils", package: "Pens"),
                .product(name: "Cards", package: "Cards", moduleAliases: ["Utils": "CardUtils"]),
                .product(name: "Dice", package: "Dice", moduleAliases: ["Utils": "DiceUtils"]),
            ])
    ]
)
