import TesseraLayout
import TesseraSystem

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
                layout: layout, calls: calls, app: try AppOutline(of: self), assetSets: assetSets,
                runtime: runtime,
                outputFolder: folder)
            let path = Path.join(folder, "request.json")
            try Files.write(request.json(), to: path)
            defer { try? Files.remove(path) }
            // The order of the rewriter's sets reaches the program.
            let result = try ToolRun(
                [runtime.rewriter, path], writingIn: folder, environment: ["SWIFT_DETERMINISTIC_HASHING": "1"]
            )
            guard !result.succeeded else { return }
            let diagnostics = diagnostics(in: result.output)
            throw diagnostics.isEmpty
                ? TesseraError(
                    "the rewriter \(result.ending):\n\(result.output)", at: FilePosition(file: swift[0].path))
                : TesseraError(diagnostics)
        }
        return Path.join(folder, "program")
    }
}
