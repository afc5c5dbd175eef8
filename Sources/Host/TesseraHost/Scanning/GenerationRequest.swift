import TesseraBuild
import TesseraProject

/// What is known of a module for which the app's build may generate code. Every path is absolute.
struct GenerationRequest {
    let module: AppModule
    let swiftFiles: [String]
    let resources: [String]
    /// The code that its target names, and that is not there.
    let missingFiles: [String]
    /// The folder of its project or package, or the one that holds the sources.
    let folder: String
    /// Whether it is a package's target.
    let isInPackage: Bool
    /// The names of its build plugins.
    let plugins: [String]
    /// The files among the sources that are not compiled, with Tuist's manifests.
    let otherFiles: [SourceFile]

    init(for target: Target, in project: Project) {
        module = target.module
        swiftFiles = target.swiftFiles.map(\.path)
        resources = target.resources.map(\.path)
        missingFiles = target.missingFiles
        folder = target.folder
        isInPackage = target.origin == .package
        plugins = target.plugins
        otherFiles = project.otherFiles
    }

    /// The Swift files to add to the module.
    func generatedFiles() throws -> [String] { [] }
}
