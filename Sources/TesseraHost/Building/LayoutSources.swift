import TesseraLayout
import TesseraSystem

/// The user's Swift files, as they were at one moment.
struct LayoutSources: Sendable {
    struct File: Sendable {
        /// The path as the user gave it, for messages.
        let path: String
        /// The path that is compiled in, so that the program does not depend on the working directory.
        let absolutePath: String
        let bytes: [UInt8]
    }

    /// Never empty.
    let files: [File]

    init(of layout: SwiftLayout) throws {
        let paths = try layout.sources.flatMap { source in
            guard Files.isDirectory(source) else { return [source] }
            return try Files.files(under: source).filter {
                Path.fileExtension($0) == "swift" && !Path.name($0).hasPrefix("Package@")
                    && Path.name($0) != "Package.swift"
            }
        }
        guard !paths.isEmpty else {
            throw TesseraError(
                layout.sources.isEmpty
                    ? "a Swift layout needs `sources`"
                    : "there is no Swift file in \(layout.sources.joined(separator: ", "))")
        }
        var seen: Set<String> = []
        files = try paths.filter { seen.insert(Path.resolved($0)).inserted }.map { path in
            var bytes = try Files.read(path, limit: Limits.sceneBytes)
            if bytes.starts(with: [0xEF, 0xBB, 0xBF]) { bytes.removeFirst(3) }
            guard !bytes.contains(0), String(validating: bytes, as: UTF8.self) != nil else {
                throw TesseraError(
                    "a Swift file must be UTF-8 text, and this is not", at: FilePosition(file: path))
            }
            return File(path: path, absolutePath: Path.absolute(path), bytes: bytes)
        }
    }

    /// The program that runs the layout, which is compiled unless the cache has it.
    func program(for layout: SwiftLayout) throws -> String {
        let runtime = try Runtime.shared()
        let entry = [layout.className ?? "", layout.function ?? ""]
        let inputs = (entry + files.map(\.absolutePath)).map { Array($0.utf8) } + files.map(\.bytes)
        let folder = try runtime.programs.entry(for: inputs) { folder in
            let copies = Path.join(folder, "sources")
            defer { try? Files.remove(copies) }
            let paths = files.indices.map { Path.join(copies, "\($0).swift") }
            for (file, path) in zip(files, paths) { try Files.write(file.bytes, to: path) }
            try run([runtime.rewriter, copies] + entry + files.map(\.absolutePath))
            try run(
                runtime.compilerCommand + [
                    "-swift-version", "5", "-gline-tables-only", "-module-name", "TesseraProgram",
                ]
                    + Files.files(under: copies) + runtime.linkerArguments + [
                        "-o", Path.join(folder, "layout"),
                    ])
        }
        return Path.join(folder, "layout")
    }

    private func run(_ command: [String]) throws {
        let result = try Subprocess.run(command)
        guard !result.succeeded else { return }
        let diagnostics = diagnostics(in: result.output)
        throw diagnostics.isEmpty
            ? TesseraError(
                "\(Path.name(command[0])) \(result.ending):\n\(result.output)",
                at: FilePosition(file: files[0].path))
            : TesseraError(diagnostics)
    }
}
