import Synchronization
import TesseraBuild
import TesseraLayout
import TesseraSystem

/// All that decides one program: a target's files, and the screens or the layout to run.
final class ProgramRecipe: Sendable {
    /// A folder of `BuildFile`s.
    struct Built: Sendable {
        var folder: String
        var reachedCode: Set<String>
        /// By the screens' places in `screens`.
        var refusals: [Int: Refusal]
        var unknownScreens: [Int]
    }

    let files: AppFiles
    let screens: [String]
    let calls: Set<String>
    private let layouts: [SwiftLayout]
    private let latest: Mutex<Result<Built, any Error>?> = Mutex(nil)

    /// Every edit leaves a program behind, and one of a large app takes tens of megabytes.
    private static let secondsThatProgramsAreKept: Int = 60 * 60

    /// `layouts` are all of one target. Either each names a screen, or there is just one.
    init(files: AppFiles, layouts: [SwiftLayout], calls: Set<String>) {
        self.files = files
        self.layouts = layouts
        self.calls = calls
        screens = Set(layouts.compactMap(\.screen)).sorted()
    }

    /// Builds the program unless the cache has it. The key is the files' stamps, so an unedited app is not even read.
    func build() throws -> Built {
        try latest.withLock { latest in
            let result = latest ?? Result { try buildOrFind() }
            latest = result
            return try result.get()
        }
    }

    /// Has this build, and later ones of the same screen, compile some deferred code.
    func remember(_ code: Set<String>, reachedBy layout: SwiftLayout) throws {
        try latest.withLock { latest in
            let path = reachedPath(of: layout, in: try workFolder())
            try Files.withLock(onFolder: Path.directory(path)) {
                try Files.write(BuildFile.encode([reachedCode(at: path).union(code).sorted()]), to: path)
            }
            if (try? latest?.get().reachedCode.isSuperset(of: code)) != true { latest = nil }
        }
    }

    private func workFolder() throws -> String {
        let name = "work \(files.place(of: layouts[0])) \(screens.isEmpty)"
        return try Runtime.shared(forTests: files.holdsTests).programs.entry(for: [Array(name.utf8)]) {
            try Files.makeDirectory(Path.join($0, "reached"))
        }
    }

    private func reachedPath(of layout: SwiftLayout, in work: String) -> String {
        Path.join(
            work,
            "reached/" + fingerprint([Array("\([layout.screen, layout.className, layout.function])".utf8)]))
    }

    private func reachedCode(at path: String) -> Set<String> {
        (try? BuildFile.decode(line: Files.read(path))) ?? []
    }

    private func buildOrFind() throws -> Built {
        let work = try workFolder()
        let reached = Set(layouts.map { reachedPath(of: $0, in: work) }).reduce(into: Set<String>()) {
            $0.formUnion(reachedCode(at: $1))
        }
        let assetSets = files.assetSets
        let modules = files.modules.map {
            "\($0.name) \($0.dependencies) \($0.conditions) \($0.languageVersion) \($0.features) \($0.isLibrary) \($0.missingPackages.sorted { $0.key < $1.key })"
        }
        let settings =
            [
                "\(screens) \([layouts[0].className, layouts[0].function]) \(calls.sorted()) \(reached.sorted())"
            ] + modules + assetSets.sorted { $0.key < $1.key }.map { "\($0)" }
        let stamps = (files.swift + files.interface + files.headers).flatMap { file -> [[UInt8]] in
            let place = file.isOutsideTarget ? "" : file.module
            return [
                Array(file.absolutePath.utf8), Array(place.utf8), file.stamp.withUnsafeBytes { Array($0) },
            ]
        }
        let programs = Cache(
            folder: Path.join(work, "programs"), secondsKept: Self.secondsThatProgramsAreKept)
        let folder = try programs.entry(for: settings.map { Array($0.utf8) } + stamps) { folder in
            let runtime = try Runtime.shared(forTests: files.holdsTests)
            let scanned = RewriterRequest(
                layout: layouts[0], screens: screens, app: try AppScan(of: files), runtime: runtime)
            let unknown = scanned.unknownScreens
            if screens.count == 1, let error = unknown[0] { throw error }
            try Files.write(
                BuildFile.encode([unknown.keys.sorted()]), to: BuildFile.unknownScreens.path(in: folder))
            var request = try scanned.buildRequest()
            request.calls = calls.sorted()
            request.reachedCode = reached.sorted()
            request.assetSets = assetSets
            request.workFolder = work
            request.outputFolder = folder
            try runRewriter(runtime.rewriter, on: request)
        }
        let refusals = BuildFile.screenRefusals.path(in: folder)
        return Built(
            folder: folder, reachedCode: reached,
            refusals: Files.exists(refusals) ? try BuildFile.decode(line: Files.read(refusals)) : [:],
            unknownScreens: try BuildFile.decode(line: Files.read(BuildFile.unknownScreens.path(in: folder))))
    }

    private static let environmentOfRewriter: [String: String] = [
        // The order of its sets reaches the program.
        "SWIFT_DETERMINISTIC_HASHING": "1",
        // A heap that grows in large pages saves it and the compiler about 4% of their time.
        "GLIBC_TUNABLES":
            "glibc.malloc.hugetlb=1:glibc.malloc.top_pad=16777216:glibc.malloc.tcache_count=500",
    ]

    private func runRewriter(_ rewriter: String, on request: BuildRequest) throws {
        let folder = request.outputFolder
        try? Files.remove(BuildFile.screenRefusals.path(in: folder))
        try Files.write(BuildFile.encode([request]), to: BuildFile.request.path(in: folder))
        defer {
            for file in [BuildFile.request, .refusal, .progress] { try? Files.remove(file.path(in: folder)) }
        }
        let result = try showingProgress(from: BuildFile.progress.path(in: folder)) {
            try ToolRun([rewriter, folder], writingIn: folder, environment: Self.environmentOfRewriter)
        }
        guard !result.succeeded else { return }
        let refusal = BuildFile.refusal.path(in: folder)
        guard Files.exists(refusal) else {
            throw TesseraError("the rewriter \(result.ending):\n\(result.output)", kind: .cannotRun, at: nil)
        }
        throw files.error(for: try BuildFile.decode(line: Files.read(refusal)))
    }
}

extension AppFiles {
    /// What tells the target of `layout`, which these files are, from any other.
    func place(of layout: SwiftLayout) -> [[String]] {
        [
            layout.sources.map(Path.absolute), layout.exclude,
            [modules[modules.count - 1].name, layout.target ?? "", layout.configuration, layout.tests ?? ""],
        ]
    }

    fileprivate var assetSets: [String: [String]] {
        var sets: [String: [String]] = [:]
        for file in resources where file.absolutePath.hasSuffix("set/Contents.json") {
            sets[file.module, default: []].append(Path.name(Path.directory(file.absolutePath)))
        }
        return sets
    }
}
