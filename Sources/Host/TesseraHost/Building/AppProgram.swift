import TesseraBuild
import TesseraLayout
import TesseraSystem

/// The executable that runs a scene's screen or layout, with the files that it was built from.
struct AppProgram: Sendable {
    let layout: SwiftLayout
    let sources: AppFiles
    let path: String

    /// Builds it, unless the cache has it.
    init(for scene: Scene) throws {
        guard let layout = scene.swiftLayout else { throw TesseraError("the scene has no Swift layout") }
        guard layout.timeout > 0 else {
            throw TesseraError("the timeout is \(layout.timeout.shortDescription); it must be more than 0")
        }
        try scene.validate()
        let calls = scene.steps.compactMap { if case .call(let method) = $0.action { method } else { nil } }
        self.layout = layout
        sources = try AppFiles.listing(for: layout)
        path = try sources.program(for: layout, calls: Set(calls).sorted())
    }
}

extension AppFiles {
    /// The program that runs a layout or screen, which is built unless the cache has it.
    ///
    /// The key is the files' stamps, so an unedited app is not even read. After an edit the rewriter runs, and
    /// compiles only if what the screen needs has changed.
    func program(for layout: SwiftLayout, calls: [String] = []) throws -> String {
        let runtime = try Runtime.shared()
        let entry = [layout.screen, layout.className, layout.function].map { $0 ?? "" } + calls
        let stamps = (swift + interface + headers).map { "\($0.absolutePath) \(Files.stamp(of: $0.path))" }
        let assetSets = resources.map { Path.name(Path.directory($0.path)) }.filter {
            ["colorset", "imageset", "symbolset"].contains(Path.fileExtension($0))
        }
        let folder = try runtime.programs.entry(for: (entry + stamps + assetSets).map { Array($0.utf8) }) {
            folder in
            let request = RewriterRequest(
                layout: layout, calls: calls, app: try AppScan(of: self), assetSets: assetSets,
                runtime: runtime,
                outputFolder: folder)
            let path = BuildFile.request.path(in: folder)
            try Files.write(BuildFile.encode([request.buildRequest()]), to: path)
            defer { try? Files.remove(path) }
            // The order of the rewriter's sets reaches the program.
            let result = try ToolRun(
                [runtime.rewriter, folder], writingIn: folder,
                environment: ["SWIFT_DETERMINISTIC_HASHING": "1"]
            )
            guard !result.succeeded else { return }
            let refusal = BuildFile.refusal.path(in: folder)
            defer { try? Files.remove(refusal) }
            guard Files.exists(refusal) else {
                throw TesseraError(
                    "the rewriter \(result.ending):\n\(result.output)", kind: .cannotRun, at: nil)
            }
            throw error(for: try BuildFile.decode(line: Files.read(refusal)))
        }
        return BuildFile.program.path(in: folder)
    }
}
