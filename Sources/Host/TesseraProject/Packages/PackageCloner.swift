import TesseraBase
import TesseraSystem

/// Clones pinned packages into the cache with git. Nothing else in Tessera uses the network.
package struct PackageCloner: Sendable {
    /// The folder that holds the checkouts.
    package let cache: String

    private static let protocols: [String] = ["https", "http", "ssh", "git", "file"]

    package init(cache: String) { self.cache = cache }

    /// What the projects and packages under `paths` pin. A path may also be a Package.resolved itself.
    package static func pins(under paths: [String]) throws -> [Pin] {
        if let missing = paths.first(where: { !Files.exists($0) }) {
            throw Files.failure(to: "read", missing)
        }
        let tree = FileTree(paths: SourcePaths(paths), exclude: [])
        let inventory = try SourceInventory(tree: tree)
        let named = inventory.namedFiles.map {
            ManifestFile.isName($0.name) ? Path.directory($0.path) + "/Package.resolved" : $0.path
        }
        return try (named + inventory.pinFiles.map(\.path)).flatMap {
            try tree.text(at: $0).map(Pin.all) ?? []
        }
        .uniqued { [$0.identity, $0.revision] }
    }

    package func has(_ pin: Pin) -> Bool { pin.folder(in: cache).map(Files.isDirectory) ?? false }

    /// The checkout appears in the cache whole, with its submodules, or not at all.
    package func clone(_ pin: Pin) throws {
        guard let revision = pin.revision, let destination = pin.folder(in: cache) else {
            throw TesseraError("\(pin.name) comes from a registry, and only git repositories can be fetched")
        }
        guard Self.isSafe(pin.location) else {
            throw TesseraError(
                "\(pin.location.debugDescription) is not an absolute path, or a URL of \(Self.protocols.joined(separator: ", "))"
            )
        }
        let work = Path.join(cache, ".partial-\(getpid())-\(UInt64.random(in: 0 ... .max))")
        try Files.makeDirectory(work)
        let watchdog = try Watchdog.deleting(work)
        defer { withExtendedLifetime(watchdog) { try? Files.remove(work) } }

        func git(_ arguments: String...) throws { try run(arguments, in: work, for: pin) }
        try git(
            "init", "--quiet", "--template=", "--object-format=" + (revision.count == 40 ? "sha1" : "sha256"))
        do {
            try git("fetch", "--quiet", "--depth=1", "--no-tags", "--", pin.location, revision)
        } catch {
            // Some servers give out only what a branch or a tag names.
            try git("fetch", "--quiet", "--tags", "--", pin.location, "+refs/heads/*:refs/remotes/origin/*")
        }
        try git("checkout", "--quiet", "--detach", revision + "^{commit}", "--")
        if Files.exists(Path.join(work, ".gitmodules")) {
            // A submodule's URL may be relative to its package's.
            try git("config", "--", "remote.origin.url", pin.location)
            try git("submodule", "--quiet", "update", "--init", "--recursive", "--checkout")
        }
        try Files.remove(Path.join(work, ".git"))
        // Another run may have finished the same checkout first.
        guard rename(work, destination) == 0 || has(pin) else {
            throw Files.failure(to: "write", destination)
        }
    }

    /// Git takes other forms for options, or for programs to run.
    static func isSafe(_ location: String) -> Bool {
        guard !location.hasPrefix("-"), !location.unicodeScalars.contains(where: { $0.value < 0x20 }) else {
            return false
        }
        if Path.isAbsolute(location) { return true }
        let start = location.prefix { $0 != ":" }
        let rest = location.dropFirst(start.count)
        if rest.hasPrefix("://") { return protocols.contains(String(start)) && !rest.hasPrefix("://-") }
        // What is left is ssh's short form, `user@host:path`.
        return !start.isEmpty && !start.contains("/") && rest.count > 1 && !rest.hasPrefix("::")
    }

    private func run(_ arguments: [String], in folder: String, for pin: Pin) throws {
        // A package from elsewhere may not have this machine's repositories as its submodules.
        let isLocal = Path.isAbsolute(pin.location) || pin.location.hasPrefix("file://")
        let protocols = Self.protocols.filter { $0 != "file" || isLocal || arguments[0] != "submodule" }
        let environment = [
            "GIT_DIR": folder + "/.git", "GIT_WORK_TREE": folder,
            "GIT_ALLOW_PROTOCOL": protocols.joined(separator: ":"), "GIT_TERMINAL_PROMPT": "0",
            "GIT_ASKPASS": "", "SSH_ASKPASS_REQUIRE": "never", "GCM_INTERACTIVE": "never",
        ]
        let result = try Git(for: "fetching packages").run(
            arguments, in: folder,
            settings: ["core.autocrlf=false", "http.lowSpeedLimit=1", "http.lowSpeedTime=60"],
            environment: environment)
        guard !result.succeeded else { return }
        let causes = [
            "checkout": "it has no such commit, or that cannot be checked out: ",
            "submodule": "one of its submodules cannot be fetched: ",
        ]
        let cause = causes[arguments[0]] ?? ""
        throw TesseraError(
            "cannot fetch \(pin.name) at \(pin.revision ?? "") from \(pin.location): \(cause)\(result.output.trimmed)"
        )
    }
}
