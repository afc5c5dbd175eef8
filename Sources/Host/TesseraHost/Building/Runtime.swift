import Synchronization
import TesseraLayout
import TesseraSystem

/// What apps are built with: the headless UIKit, the driver and the rewriter, linked by the user's toolchain.
struct Runtime: Sendable {
    let toolchain: Toolchain
    /// The folder that holds Sources.
    let sourceRoot: String
    let rewriter: String
    /// The library that stands for each module that the code may import.
    let supplied: [String: String]
    private let cache: Cache
    /// The folders of the compiled modules, by name.
    private let folders: [String: String]

    /// Where the programs that were built with this runtime are kept.
    var programs: Cache {
        let parts = ([Path.directory(rewriter)] + folders.values.sorted()).map { Array($0.utf8) }
        return Cache(folder: Path.join(folders["TesseraDriver"] ?? cache.folder, fingerprint(parts)))
    }

    /// The sources from which the rewriter learns what the app's code can use.
    func interfaceSources() throws -> [String] {
        try
            (["TesseraFoundation", "TesseraUIKit", "TesseraDriver"]
            + Set(supplied.values).sorted()).flatMap {
                try Files.files(under: Path.join(sourceRoot, "Sources/Child/" + $0))
            }
            .filter { Path.fileExtension($0) == "swift" }
    }

    /// The runtime of this release and this compiler, which is built if it is not in the cache.
    static func shared(forTests: Bool = false) throws -> Runtime {
        // The folder may be deleted while `watch` runs.
        try current.withLock { current in
            if let current = current[forTests],
                ([current.rewriter] + current.folders.values).allSatisfy(Files.exists)
            {
                return current
            }
            let toolchain = try Toolchain(searchPath: environmentVariable("PATH") ?? "")
            let runtime = try Runtime(
                toolchain: toolchain, sourceRoot: findSourceRoot(), cache: .standard(), forTests: forTests)
            current[forTests] = runtime
            return runtime
        }
    }

    /// The start of a command that compiles against the runtime.
    var compilerCommand: [String] {
        ModuleBuilder(toolchain: toolchain, sourceRoot: sourceRoot, cache: cache).command
            + folders.values.sorted().flatMap { ["-I", $0] }
    }

    /// The folders of the libraries that an app's program loads, the toolchain's among them.
    var libraryFolders: [String] {
        folders.values.sorted() + [Path.normalized(Path.join(toolchain.hostLibraries, "../.."))]
    }

    /// Each library that a program loads slows its start, so a supplied one is linked only if the app uses it.
    var linkerArguments: [String] {
        #if os(macOS)
            let ifUsed = ["-Xlinker", "-dead_strip_dylibs"]
            let wrapped: [String] = []
        #else
            let ifUsed = ["-Xlinker", "--as-needed"]
            // The driver's `_initializeOnce` takes its place.
            let wrapped = ["-Xlinker", "--wrap=swift_once"]
        #endif
        let supplied = folders.filter { self.supplied.values.contains($0.key) }
        // The program's environment names this one, to have it loaded first.
        let preloaded = folders["TesseraFoundation"].map(ModuleBuilder.searching) ?? []
        return wrapped + preloaded + ModuleBuilder.linking(folders.filter { supplied[$0.key] == nil })
            + ifUsed
            + ModuleBuilder.linking(supplied)
    }

    private static let current: Mutex<[Bool: Runtime]> = Mutex([:])

    private init(toolchain: Toolchain, sourceRoot: String, cache: Cache, forTests: Bool) throws {
        supplied = RuntimeModule.supplied.merging(forTests ? RuntimeModule.suppliedToTests : [:]) { $1 }
        self.toolchain = toolchain
        self.sourceRoot = sourceRoot
        self.cache = cache
        let builder = ModuleBuilder(toolchain: toolchain, sourceRoot: sourceRoot, cache: cache)
        let parts: [[String: String]] = try parallelMap(count: 2) { part in
            guard part == 0 else {
                return ["rewriter": try builder.rewriter()]
            }
            return try builder.libraries(forTests: forTests)
        }
        folders = parts[0]
        rewriter = parts[1]["rewriter"] ?? ""
    }

    /// The folder that holds Sources: beside an installed command, or where this file was built.
    private static func findSourceRoot() throws -> String {
        let installed = Path.installedResources
        let checkout = Path.normalized(Path.join(Path.directory(Path.resolved(#filePath)), "../../../.."))
        guard
            let root = [installed, checkout].first(where: {
                Files.isDirectory(Path.join($0, RuntimeModule.rewriter.folder))
            })
        else {
            throw TesseraError(
                "Swift layouts need the files that `make install` puts in \(installed), and they are not there"
            )
        }
        return root
    }
}

/// Compiles the headless UIKit unless the cache has it, so that a fault of the toolchain is not taken for a screen's.
package func prepareRuntime() throws { _ = try Runtime.shared() }
