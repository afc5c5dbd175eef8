import TesseraLayout
import TesseraProject
import TesseraSystem

/// A Package.swift, compiled. It is code, and so runs confined, as the app's does.
struct ManifestProgram {
    private let manifest: ManifestFile
    private let toolchain: Toolchain

    private static let secondsToRun: Int = 10
    private static let mostOutput: Int = 16 << 20
    /// SwiftPM's library prints the package to the descriptor that it is given.
    private static let descriptor: Int = 3

    init(of manifest: ManifestFile) throws {
        self.manifest = manifest
        toolchain = try Toolchain(searchPath: environmentVariable("PATH") ?? "")
    }

    /// The package as JSON. It is kept by the manifest's text.
    func output() throws -> [UInt8] {
        let cache = try Cache.forProjects()
        let inputs =
            [tesseraVersion, toolchain.identity, manifest.path].map { Array($0.utf8) } + [manifest.text.bytes]
        // What a manifest finds in its folder can change while its text does not.
        let readsFiles = ["FileManager", "contentsOf"].contains { manifest.text.offset(of: $0) != nil }
        let entry = try cache.entry(for: inputs) { entry in
            try compile(in: entry, cache: cache)
            if !readsFiles { try Files.write(run(in: entry), to: Path.join(entry, "package.json")) }
        }
        return try readsFiles ? run(in: entry) : Files.read(Path.join(entry, "package.json"))
    }

    private var libraries: String { Path.normalized(Path.join(toolchain.hostLibraries, "../pm/ManifestAPI")) }

    private func compile(in entry: String, cache: Cache) throws {
        Console.progress("Reading \(manifest.text.name)")
        defer { Console.progress("") }
        let source = Path.join(entry, "main.swift")
        try Files.write(manifest.portedSource, to: source)
        let result = try ToolRun(
            [toolchain.compiler, source, "-o", Path.join(entry, "manifest"), "-suppress-warnings"]
                + [
                    "-diagnostic-style", "llvm", "-module-cache-path",
                    Path.join(Path.directory(cache.folder), "modules"),
                ]
                + [
                    "-swift-version", manifest.languageMode, "-package-description-version",
                    manifest.toolsVersion,
                ]
                + [
                    "-I", libraries, "-L", libraries, "-lPackageDescription", "-Xlinker", "-rpath",
                    "-Xlinker", libraries,
                ],
            writingIn: entry)
        guard !result.succeeded else { return }
        let errors = result.output.split(separator: "\n").filter { $0.text(after: "error: ") != nil }
        let place = errors.first?.text(after: manifest.path + ":")
        let message = errors.first?.text(after: "error: ") ?? result.output[...]
        throw manifest.text.error(
            "the manifest does not compile: \(message)",
            line: place.flatMap { Int($0.prefix(while: \.isNumber)) } ?? 1)
    }

    private func run(in entry: String) throws -> [UInt8] {
        let home = try AppHome()
        let (results, resultsEnd) = try Descriptor.socketPair()
        let (printed, printedEnd) = try Descriptor.socketPair()
        var setting = Subprocess.Setting(
            environment: home.environment.merging([
                "SWIFT_BACKTRACE": "enable=no", "SWIFT_DETERMINISTIC_HASHING": "1",
            ]) { $1 })
        setting.socket = resultsEnd.number
        setting.output = printedEnd.number
        setting.limits = .app
        let runtime = Path.normalized(Path.join(toolchain.hostLibraries, "../.."))
        setting.confinement = Confinement(ownFolder: home.path, readable: [runtime, manifest.folder])
        var context = JSONWriter()
        context.object { $0.field("packageDirectory", manifest.folder) }
        let process = try Subprocess(
            [Path.join(entry, "manifest"), "-fileno", "\(Self.descriptor)", "-context", context.text],
            in: setting)
        resultsEnd.close()
        printedEnd.close()
        let outputs = try read([results, printed])
        let ending = withExtendedLifetime(home) { process.end(killing: true) }
        // The package is the last thing that a manifest writes, after which it may be ended.
        guard outputs[0].isEmpty else { return outputs[0] }
        let text = String(decoding: outputs[1].suffix(4000), as: UTF8.self)
        let cause = text.split(separator: "\n").last { $0.text(after: "Fatal error") != nil }
        let line = cause?.text(after: Path.name(manifest.path) + ":").flatMap {
            Int($0.prefix(while: \.isNumber))
        }
        throw manifest.text.error(
            "the manifest gave no package: \(cause?.text(after: "Fatal error: ").map(String.init) ?? "it \(ending?.description ?? "ended")")",
            line: line ?? 1)
    }

    /// All that comes from each descriptor until they are closed.
    private func read(_ descriptors: [Descriptor]) throws -> [[UInt8]] {
        let deadline = ContinuousClock.now + .seconds(Self.secondsToRun)
        var polled = descriptors.map { pollfd(fd: $0.number, events: Int16(POLLIN), revents: 0) }
        var outputs = descriptors.map { _ in [UInt8]() }
        var chunk = [UInt8](repeating: 0, count: 1 << 16)
        while polled.contains(where: { $0.fd >= 0 }) {
            guard .now < deadline, outputs.allSatisfy({ $0.count <= Self.mostOutput }) else {
                throw manifest.text.error(
                    "the manifest did not end within \(Self.secondsToRun) s and \(Self.mostOutput >> 20) MB of output"
                )
            }
            guard poll(&polled, nfds_t(polled.count), 100) > 0 else { continue }
            for index in polled.indices where polled[index].revents != 0 {
                let count = recv(polled[index].fd, &chunk, chunk.count, 0)
                if count > 0 { outputs[index] += chunk[..<count] } else { polled[index].fd = -1 }
            }
        }
        return withExtendedLifetime(descriptors) { outputs }
    }
}
