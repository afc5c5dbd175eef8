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
        let libraries = toolchain.hostLibraries
        let entry = try entry(for: folder, after: []) { entry, sources in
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

    /// In the order of their imports. Only the inner loops are optimized: the rest would double the wait at first use.
    private static let modules: [Module] = [
        Module(name: "TesseraBase"),
        Module(name: "TesseraLayout", imports: ["TesseraBase"]),
        Module(name: "TesseraSolver", optimization: "-O"),
        Module(name: "TesseraTypography", imports: ["TesseraBase"], optimization: "-O"),
        Module(name: "TesseraWire", imports: ["TesseraBase", "TesseraLayout"]),
        Module(
            name: "TesseraUIKit",
            imports: ["TesseraBase", "TesseraLayout", "TesseraSolver", "TesseraTypography"]),
        Module(
            name: "TesseraDriver",
            imports: [
                "TesseraBase", "TesseraLayout", "TesseraSolver", "TesseraTypography", "TesseraWire",
                "TesseraUIKit",
            ]),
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
        let others = imported.values.sorted()
        return try entry(for: "Sources/" + module.name, after: others) { entry, sources in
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

    /// The cache entry for the sources in a folder, which `build` is given with them if it must be filled.
    private func entry(for folder: String, after others: [String], build: (String, [String]) throws -> Void)
        throws
        -> String
    {
        // An installation has one checksum for all its sources, which spares reading hundreds of files at every start.
        let (checksum, header) = (
            Path.join(sourceRoot, "checksum"),
            Path.join(sourceRoot, Path.join(Self.header.folder, Self.header.name))
        )
        let contents = try (Files.exists(checksum) ? [checksum] : swiftFiles(in: folder) + [header]).map {
            try Files.read($0)
        }
        // Compiled modules hold the cache's own path.
        let names = ([tesseraVersion, toolchain.identity, cache.folder, folder] + others).map {
            Array($0.utf8)
        }
        return try cache.entry(for: names + contents) { entry in
            if !Self.hasAnnounced.exchange(true, ordering: .relaxed) {
                Console.message(
                    "Compiling the headless UIKit into \(cache.folder). Only the first use takes this long.")
            }
            try build(entry, swiftFiles(in: folder))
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
