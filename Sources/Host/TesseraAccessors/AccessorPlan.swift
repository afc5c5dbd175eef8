import TesseraBase
import TesseraSystem

/// A module of the app, as far as it decides which accessors a tool would generate. Every path is absolute.
package struct AccessorRequest: Sendable {
    /// The names of the `otherFiles` that count.
    package static let settingsNames: Set<String> = Set(
        SwiftGen.fileNames + RSwift.dependencyFiles + [Tuist.manifestName])

    package var moduleName: String
    /// The folder of its project or package.
    package var folder: String
    package var swiftFiles: [String] = []
    package var resources: [String] = []
    /// The Swift files that its project lists and that are not there.
    package var missingFiles: [String] = []
    /// The names of its build plugins.
    package var plugins: [String] = []
    /// The files around it that are not compiled, among which are the tools' settings.
    package var otherFiles: [String] = []

    package init(moduleName: String, folder: String) {
        self.moduleName = moduleName
        self.folder = folder
    }

    /// The Swift expression for the bundle of the module's resources.
    var bundleExpression: String { "Bundle._named(\(moduleName.swiftLiteral))" }
}

/// One file of generated Swift.
package struct GeneratedSource: Equatable, Sendable {
    /// The type that it declares, which also names its file.
    package let typeName: String
    package let text: String
}

/// A code generator that the app uses, and whose output a fresh clone may lack.
protocol Generator {
    /// The files that configure it.
    var settingsFiles: [String] { get }
    func sources(for code: ModuleCode) throws -> [GeneratedSource]
}

/// What SwiftGen, R.swift and Tuist would generate for a module. Making a plan reads only their settings.
package struct AccessorPlan {
    private let request: AccessorRequest
    private let generators: [any Generator]

    /// Gives `nil` if the module lacks no tool's output.
    package init?(for request: AccessorRequest) throws {
        let found: [(any Generator)?] = [
            try SwiftGen(for: request), RSwift(for: request), Tuist(for: request),
        ]
        generators = found.compactMap { $0 }
        self.request = request
        guard !generators.isEmpty, !request.swiftFiles.isEmpty else { return nil }
    }

    /// Text that changes whenever `sources` might.
    package var inputs: [String] {
        let read = request.resources.filter { path in
            StringTable.isTable(path) || FontNames.isFont(path) || AssetGroup.isGroupSettings(path)
        }
        let stamped = (generators.flatMap(\.settingsFiles) + request.swiftFiles + read).map {
            "\($0) \(Files.stamp(of: $0))"
        }
        return [tesseraVersion, request.moduleName] + stamped + request.resources + request.missingFiles
    }

    /// The accessors that the module's own files do not declare.
    package func sources() throws -> [GeneratedSource] {
        let code = ModuleCode(files: request.swiftFiles)
        var names: Set<String> = []
        return try generators.flatMap { try $0.sources(for: code) }.filter {
            !code.declares($0.typeName) && names.insert($0.typeName).inserted
        }
    }
}
