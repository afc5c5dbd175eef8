import Synchronization
import TesseraLayout
import TesseraSystem

#if canImport(MachO)
    import MachO
#endif

/// What layouts are built with: the headless UIKit and the rewriter, compiled once by the user's toolchain.
struct Runtime: Sendable {
    let toolchain: Toolchain
    let folder: String

    var rewriter: String { Path.join(folder, "rewriter") }
    var layouts: Cache { Cache(folder: Path.join(folder, "layouts")) }

    /// The runtime of this release and this compiler, which is built if it is not in the cache.
    static func shared() throws -> Runtime {
        // The folder may be deleted while `watch` runs.
        try current.withLock { current in
            if let current, Files.exists(current.rewriter) { return current }
            let toolchain = try Toolchain(searchPath: environmentVariable("PATH") ?? "")
            let runtime = try Runtime(toolchain: toolchain, sources: sourceRoot(), cache: .standard())
            current = runtime
            return runtime
        }
    }

    /// The start of a command that compiles against the runtime.
    var compilerCommand: [String] { Self.command(toolchain, in: folder) }

    var linkerArguments: [String] { ["-L", folder, "-lTesseraUIKit"] + Self.searching(folder) }

    private static let current: Mutex<Runtime?> = Mutex(nil)
    private static let modules: [String] = ["TesseraLayout", "TesseraWire", "TesseraUIKit"]
    private static let rewriterSources: String = "Support/Rewriter"

    private init(toolchain: Toolchain, sources root: String, cache: Cache) throws {
        let sources = try (Self.modules.map { "Sources/" + $0 } + [Self.rewriterSources]).map { folder in
            try Files.files(under: Path.join(root, folder)).filter { Path.fileExtension($0) == "swift" }
        }
        // Compiled modules hold the cache's own path.
        let names = [tesseraVersion, toolchain.identity, cache.folder].map { Array($0.utf8) }
        self.toolchain = toolchain
        folder = try cache.entry(for: names + sources.joined().map { try Files.read($0) }) { folder in
            Console.message(
                "Compiling the headless UIKit into \(cache.folder). Only the first use takes this long.")
            _ = try parallelMap(count: 2) { part in
                try part == 0
                    ? Self.buildLibrary(from: sources, with: toolchain, in: folder)
                    : Self.buildRewriter(from: sources[Self.modules.count], with: toolchain, in: folder)
            }
        }
    }

    /// The folder that holds Sources and Support: beside an installed command, or where this file was built.
    private static func sourceRoot() throws -> String {
        let installed = Path.normalized(Path.join(Path.directory(executablePath), "../share/tessera"))
        let checkout = Path.normalized(Path.join(Path.directory(Path.resolved(#filePath)), "../../.."))
        guard
            let root = [installed, checkout].first(where: {
                Files.isDirectory(Path.join($0, rewriterSources))
            })
        else {
            throw TesseraError(
                "Swift layouts need the files that `make install` puts in \(installed), and they are not there"
            )
        }
        return root
    }

    private static var executablePath: String {
        #if canImport(Glibc)
            Path.resolved("/proc/self/exe")
        #else
            Path.resolved(String(cString: _dyld_get_image_name(0)))
        #endif
    }

    private static func buildLibrary(from sources: [[String]], with toolchain: Toolchain, in folder: String)
        throws
    {
        let objects = modules.map { Path.join(folder, $0 + ".o") }
        for (index, module) in modules.enumerated() {
            try compile(
                command(toolchain, in: folder) + [
                    "-swift-version", "6", "-package-name", "tessera", "-module-name", module,
                ]
                    + ["-parse-as-library", "-emit-object", "-o", objects[index]]
                    + ["-emit-module-path", Path.join(folder, module + ".swiftmodule")] + sources[index])
        }
        #if os(macOS)
            let library = "libTesseraUIKit.dylib"
        #else
            let library = "libTesseraUIKit.so"
        #endif
        try compile([toolchain.compiler, "-emit-library", "-o", Path.join(folder, library)] + objects)
        for object in objects { try Files.remove(object) }
    }

    private static func buildRewriter(from sources: [String], with toolchain: Toolchain, in folder: String)
        throws
    {
        let libraries = toolchain.hostLibraries
        try compile(
            command(toolchain, in: folder) + ["-I", libraries, "-L", libraries] + searching(libraries)
                + ["-swift-version", "6", "-o", Path.join(folder, "rewriter")] + sources)
    }

    private static func command(_ toolchain: Toolchain, in folder: String) -> [String] {
        [
            toolchain.compiler, "-wmo", "-Onone", "-suppress-warnings", "-diagnostic-style", "llvm", "-I",
            folder,
        ]
            + ["-module-cache-path", Path.join(folder, "modules")]
    }

    private static func searching(_ libraries: String) -> [String] {
        ["-Xlinker", "-rpath", "-Xlinker", libraries]
    }

    private static func compile(_ command: [String]) throws {
        let result = try Subprocess.run(command)
        guard !result.succeeded else { return }
        throw TesseraError(
            "\(command[0]) could not compile the headless UIKit, which needs Swift 6 or later:\n"
                + result.output.split(separator: "\n").prefix(20).joined(separator: "\n"))
    }
}
