import Synchronization
import TesseraLayout
import TesseraSystem

/// Compiles the parts of the runtime, each into a cache entry of its own.
struct ModuleBuilder: Sendable {
    let toolchain: Toolchain
    let sourceRoot: String
    let cache: Cache

    /// The start of every command that compiles.
    var command: [String] {
        [toolchain.compiler, "-wmo", "-suppress-warnings", "-diagnostic-style", "llvm"]
            + ["-module-cache-path", Path.join(cache.folder, "modules")]
            + ["-I", Path.join(sourceRoot, Self.header.folder)]
            // A trap in the app's code is left by a jump, which would strand the records of these checks.
            + ["-enforce-exclusivity=unchecked", "-Xfrontend", "-disable-dynamic-actor-isolation"]
    }

    /// The arguments that link the libraries in `folders`, and find them again at run time.
    static func linking(_ folders: [String: String]) -> [String] {
        folders.sorted { $0.key < $1.key }.flatMap { ["-L", $1, "-l" + $0] + searching($1) }
    }

    /// Builds the libraries that an app's program links, and gives their folders by name.
    func libraries() throws -> [String: String] {
        var folders: [String: String] = [:]
        for module in Self.modules {
            let imported = folders.filter { module.imports.contains($0.key) }
            folders[module.name] = try library(module, importing: imported)
        }
        return folders
    }

    /// Builds a command that links the toolchain's own SwiftSyntax, and gives its path.
    func program(_ name: String, from folder: String) throws -> String {
        let (sources, libraries) = (try swiftFiles(in: folder), toolchain.hostLibraries)
        let entry = try entry(for: sources, after: []) { entry in
            try compile(
                ["-I", libraries, "-L", libraries] + Self.searching(libraries)
                    + ["-swift-version", "6", "-Onone", "-o", Path.join(entry, name)] + sources)
        }
        return Path.join(entry, name)
    }

    private struct Module {
        var name: String
        var imports: [String] = []
        var optimization: String = "-Onone"
    }

    /// In the order of their imports. Only the solver runs for long enough to repay optimizing it.
    private static let modules: [Module] = [
        Module(name: "TesseraBase"),
        Module(name: "TesseraLayout", imports: ["TesseraBase"]),
        Module(name: "TesseraSolver", optimization: "-O"),
        Module(name: "TesseraWire", imports: ["TesseraBase", "TesseraLayout"]),
        Module(name: "TesseraUIKit", imports: ["TesseraBase", "TesseraLayout", "TesseraSolver"]),
        Module(
            name: "TesseraDriver",
            imports: ["TesseraBase", "TesseraLayout", "TesseraSolver", "TesseraWire", "TesseraUIKit"]),
    ]
    private static let header: (folder: String, name: String) = (
        "Sources/CProcessControl", "process_control.h"
    )
    private static let hasAnnounced: Atomic<Bool> = Atomic(false)

    private func library(_ module: Module, importing imported: [String: String]) throws -> String {
        #if os(macOS)
            let (library, binding) = ("lib\(module.name).dylib", [String]())
        #else
            // Binding a library's own symbols now spares the loader that at every start.
            let (library, binding) = ("lib\(module.name).so", ["-Xlinker", "-Bsymbolic"])
        #endif
        let (sources, others) = (try swiftFiles(in: "Sources/" + module.name), imported.values.sorted())
        let header = Path.join(sourceRoot, Path.join(Self.header.folder, Self.header.name))
        return try entry(for: sources + (module.name == "TesseraDriver" ? [header] : []), after: others) {
            entry in
            try compile(
                ["-swift-version", "6", "-package-name", "tessera", "-module-name", module.name]
                    + [
                        module.optimization, "-parse-as-library", "-emit-library", "-o",
                        Path.join(entry, library),
                    ]
                    + ["-emit-module-path", Path.join(entry, module.name + ".swiftmodule")]
                    + others.flatMap { ["-I", $0] } + Self.linking(imported) + binding + sources)
        }
    }

    private func entry(for sources: [String], after others: [String], build: (String) throws -> Void) throws
        -> String
    {
        // Compiled modules hold the cache's own path.
        let names = ([tesseraVersion, toolchain.identity, cache.folder] + others).map { Array($0.utf8) }
        return try cache.entry(for: names + sources.map { try Files.read($0) }) { entry in
            if !Self.hasAnnounced.exchange(true, ordering: .relaxed) {
                Console.message(
                    "Compiling the headless UIKit into \(cache.folder). Only the first use takes this long.")
            }
            try build(entry)
        }
    }

    private func swiftFiles(in folder: String) throws -> [String] {
        try Files.files(under: Path.join(sourceRoot, folder)).filter { Path.fileExtension($0) == "swift" }
    }

    private static func searching(_ libraries: String) -> [String] {
        ["-Xlinker", "-rpath", "-Xlinker", libraries]
    }

    private func compile(_ arguments: [String]) throws {
        let result = try Subprocess.run(command + arguments)
        guard !result.succeeded else { return }
        throw TesseraError(
            "\(toolchain.compiler) could not compile the headless UIKit, which needs Swift 6 or later:\n"
                + result.output.split(separator: "\n").prefix(20).joined(separator: "\n"))
    }
}
