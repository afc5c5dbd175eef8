/// Decides the conditions of `#if` as Xcode does when it builds a module for an iPhone.
package struct BuildConditions: Sendable {
    private let flags: Set<String>
    private let features: Set<String>
    private let languageVersion: [Int]
    private let importable: Set<String>
    private var isMac: Bool = false
    private var isLinux: Bool = false

    /// Among the conditions of a module, it says that the module is built for a simulator, as tests are.
    package static let simulatorFlag: String = "targetEnvironment(simulator)"

    package init(for module: AppModule) {
        flags = Set(module.conditions)
        importable = Set(
            module.dependencies + module.aliases.keys + module.missingPackages.keys + [module.name])
        let version = Self.numbers(in: module.languageVersion[...])
        let isSwift6 = version[0] >= 6
        // An older mode counts as the last release that had it as its newest.
        languageVersion = isSwift6 ? Self.compilerVersion : version[0] == 4 ? version : [5, 10]
        features = Set(module.features).union(isSwift6 ? Self.featuresOfSwift6 : [])
    }

    /// For a Package.swift, which Xcode runs on the Mac whatever it builds for.
    package static func forManifest(toolsVersion: String) -> BuildConditions {
        var manifest = AppModule(name: "main")
        manifest.languageVersion = toolsVersion
        manifest.dependencies = ["PackageDescription", "CompilerPluginSupport", "AppKit", "Cocoa"]
        var conditions = BuildConditions(for: manifest)
        conditions.isMac = true
        return conditions
    }

    /// The same flags, for code that is written to compile on this machine as it is.
    package var onThisMachine: BuildConditions {
        var conditions = self
        #if os(Linux)
            conditions.isLinux = true
        #endif
        return conditions
    }

    /// Whether the text that follows `#if` or `#elseif` is true. Comments may be in it. Malformed text is false.
    package func holds(_ condition: String) -> Bool {
        var expression = ConditionExpression(condition)
        return expression.value(flag: isSet, call: answer) ?? false
    }

    /// Whether a condition goes on in the next line: an operator joins them, or a parenthesis is still open.
    package static func continues(_ condition: String, on line: some StringProtocol) -> Bool {
        let start = line.drop(while: \.isWhitespace)
        return start.hasPrefix("&&") || start.hasPrefix("||") || ConditionExpression(condition).isUnfinished
    }

    /// The version of the compiler that built this module. It builds the app too.
    package static var compilerVersion: [Int] {
        #if compiler(>=6.5)
            [6, 5]
        #elseif compiler(>=6.4)
            [6, 4]
        #elseif compiler(>=6.3)
            [6, 3]
        #elseif compiler(>=6.2)
            [6, 2]
        #elseif compiler(>=6.1)
            [6, 1]
        #else
            [6, 0]
        #endif
    }

    /// The parts of a version such as "5.9", made up with zeros to four. Versions then compare part by part.
    package static func numbers(in version: Substring) -> [Int] {
        Array((version.split(separator: ".").map { Int($0) ?? 0 } + [0, 0, 0, 0]).prefix(4))
    }

    /// The toolchain's modules, and the two that Tessera supplies for libraries.
    private static let modulesOnLinux: Set<String> = [
        "Swift", "Foundation", "Dispatch", "Glibc", "_Concurrency", "Synchronization", "Observation",
        "Combine", "SystemConfiguration",
    ]
    /// The upcoming features that Swift 6 mode turns on.
    private static let featuresOfSwift6: Set<String> = [
        "BareSlashRegexLiterals", "ConciseMagicFile", "DeprecateApplicationMain",
        "DisableOutwardActorInference", "DynamicActorIsolation", "ForwardTrailingClosures",
        "GlobalActorIsolatedTypesUsability", "GlobalConcurrency", "ImplicitOpenExistentials",
        "ImportObjcForwardDeclarations", "InferSendableFromCaptures", "IsolatedDefaultValues",
        "NonfrozenEnumExhaustivity", "RegionBasedIsolation", "StrictConcurrency",
    ]
    /// The features that are part of the language in every mode.
    private static let standardFeatures: Set<String> = [
        "Actors", "AsyncAwait", "AttachedMacros", "BitwiseCopyable", "BorrowingSwitch", "ExtensionMacros",
        "FreestandingExpressionMacros", "GlobalActors", "IsolatedAny", "IsolatedDeinit", "Macros", "MoveOnly",
        "NoncopyableGenerics", "NonescapableTypes", "OptionalIsolatedParameters", "ParameterPacks",
        "PrimaryAssociatedTypes2", "RetroactiveAttribute", "Sendable", "SendingArgsAndResults", "TypedThrows",
    ]

    private func isSet(_ name: String) -> Bool {
        guard !name.hasPrefix("$") else { return answer("hasFeature", String(name.dropFirst())) }
        return name == "true" || flags.contains(name)
    }

    private func answer(_ function: String, _ argument: String) -> Bool {
        switch function {
        case "os" where isLinux: argument == "Linux"
        case "_runtime" where isLinux: argument != "_ObjC"
        case "os": isMac ? ["macOS", "OSX"].contains(argument) : argument == "iOS"
        case "arch": argument == "arm64"
        case "swift": Self.compare(languageVersion, with: argument)
        case "compiler", "_compiler_version": Self.compare(Self.compilerVersion, with: argument)
        case "canImport": canImport(String(argument.prefix { $0 != "." && $0 != "," }))
        case "hasFeature": features.contains(argument) || Self.standardFeatures.contains(argument)
        case "hasAttribute": true
        case "_runtime": ["_ObjC", "_multithreaded"].contains(argument)
        case "_endian": argument == "little"
        case "_pointerBitWidth": argument == "_64"
        case "_hasAtomicBitWidth": true
        case "_ptrauth": argument == "_none"
        case "objectFormat": argument == "MachO"
        case "targetEnvironment": argument == "simulator" && flags.contains(Self.simulatorFlag)
        default: false
        }
    }

    private func canImport(_ name: String) -> Bool {
        guard !isLinux else { return importable.contains(name) || Self.modulesOnLinux.contains(name) }
        return importable.contains(name)
            || SystemModules.onPhone.contains(name) && !(isMac && name == "UIKit")
    }

    private static func compare(_ version: [Int], with bound: String) -> Bool {
        let padded = (version + [0, 0, 0, 0]).prefix(4)
        let isBelow = padded.lexicographicallyPrecedes(numbers(in: bound.drop { !$0.isNumber }))
        return bound.hasPrefix("<") ? isBelow : !isBelow
    }
}
