import Synchronization
import TesseraLayout
import TesseraSystem
import TesseraWire

/// A scene that is open in the app's process. Threads take turns at it.
final class Connection: Sendable {
    private let openedScene: Scene
    let measurer: any ContentMeasuring
    private let sources: AppFiles
    private let network: SceneNetwork
    private let timeout: Double
    /// Whether what the layout prints and warns of is kept from the user, as it is in a trial.
    private let isQuiet: Bool
    private let state: Mutex<State>

    private struct State {
        var program: AppProgram
        var process: Owned
        /// The requests so far, with which another process can be brought to the same state.
        var requests: [Wire] = []
        var failure: (any Error)?
        var isReusable: Bool = false
        var isScreen: Bool = false
        var isRightToLeft: Bool = false
    }

    /// A process that only one connection, or the idle list, holds at a time.
    private struct Owned: @unchecked Sendable {
        let process: AppProcess
    }

    /// Processes whose scenes have closed. Starting one takes longer than most layouts do.
    private static let idle: Mutex<[Owned]> = Mutex([])
    private static let shownWarnings: Mutex<Set<String>> = Mutex([])

    /// Takes a process of the scene's program. `open` comes next.
    init(
        to scene: Scene, in program: AppProgram, measuring measurer: any ContentMeasuring,
        isQuiet: Bool = false
    ) throws {
        openedScene = program.sources.withForcedAppearance(scene)
        self.measurer = measurer
        self.isQuiet = isQuiet
        timeout = min(program.layout.timeout, Limits.length)
        sources = program.sources
        network = try SceneNetwork(responses: scene.responses)
        let origin = Self.origin(of: program, for: scene)
        let waiting = Self.idle.withLock { idle in
            idle.lastIndex { $0.process.origin == origin }.map { idle.remove(at: $0) }
        }
        state = Mutex(State(program: program, process: try waiting ?? Owned(process: AppProcess(origin))))
    }

    private static func origin(of program: AppProgram, for scene: Scene) -> AppProcess.Origin {
        AppProcess.Origin(
            program: program.path, screenNumber: program.screenNumber, resources: program.sources.resources,
            locale: scene.locale ?? scene.language, timeZone: scene.timeZone)
    }

    deinit {
        guard let owned = state.withLock({ $0.isReusable && $0.failure == nil ? $0.process : nil }),
            !owned.process.hasLeftFiles
        else {
            return
        }
        Self.idle.withLock { $0 = ($0 + [owned]).suffix(coreCount) }
    }

    var isScreen: Bool { state.withLock(\.isScreen) }

    /// The scene that is open. A screen has items of its own, in place of the sample's.
    var scene: Scene {
        var scene = openedScene
        if scene.isSample, isScreen { scene.sections = [] }
        if state.withLock(\.isRightToLeft) { scene.layoutDirection = .rightToLeft }
        return scene
    }

    func open() throws -> Opening {
        let request = OpenRequest(
            scene: scene.withNestedCollectionsMarked, isSample: scene.isSample,
            isOnDevice: scene.viewport == scene.device?.viewport, collection: scene.swiftLayout?.collection,
            harmless: scene.swiftLayout?.harmless ?? [],
            bundles: sources.bundles)
        var message = Wire()
        message.write(OpenRequest.kind, request)
        let opening: Opening = try exchange(message) {
            if openedScene.swiftLayout?.screen != nil { loadSystemFont() }
        }
        state.withLock {
            $0.isReusable = opening.isReusable
            $0.isScreen = opening.isScreen
            $0.isRightToLeft = opening.layoutDirection == .rightToLeft
        }
        return opening
    }

    /// Nearly every screen has text to draw, and this process has nothing else to do while the screen starts.
    private func loadSystemFont() {
        let letters = String(decoding: UInt8(ascii: "0")...UInt8(ascii: "z"), as: UTF8.self)
        _ = try? (measurer as? any AssetMeasuring)?.widths(of: [letters], in: ViewFont(size: 1))
    }

    /// Gives the stand-ins with paths as the user writes them. Those that affect frames are warnings, or with
    /// `--strict` errors, and the others are counted.
    func announce(_ reported: [StandIn]) throws -> [StandIn] {
        let standIns = reported.map(sources.localized)
        let doubts = standIns.filter { $0.affects == .frames && !$0.isHarmless }
        guard !isQuiet else { return standIns }
        if scene.swiftLayout?.isStrict == true, !doubts.isEmpty {
            throw TesseraError(
                doubts.map {
                    Diagnostic(
                        $0.message + " (--strict makes this an error)", kind: .cannotRun, at: $0.position)
                })
        }
        for doubt in doubts {
            showOnce((doubt.position.map { "\($0.file):\($0.line): " } ?? "") + "warning: " + doubt.message)
        }
        if case let count = standIns.count(where: { !$0.isHarmless }) - doubts.count, count > 0 {
            let subject = scene.swiftLayout?.screen ?? sources.swift[0].path
            showOnce(
                "\(subject): note: \(count) \(count == 1 ? "stand-in affects" : "stand-ins affect") only the look or the number of items; "
                    + "`tessera layout` lists them")
        }
        return standIns
    }

    func ask<Asked: Request>(_ request: Asked, at position: ScrollPosition) throws -> Asked.Answer {
        var message = Wire()
        message.write(Asked.kind, position, request)
        return try exchange(message)
    }

    /// `meanwhile` runs while the app works on the request.
    private func exchange<Answer: WireValue & Sendable>(_ request: Wire, meanwhile: () -> Void = {}) throws
        -> Answer
    {
        try state.withLock { state in
            if let failure = state.failure { throw failure }
            do {
                let answer: Answer = try answer(to: request, in: &state, meanwhile: meanwhile)
                let process = state.process.process
                show(printed: process.takePrinted(), warnings: process.warnings)
                process.warnings = []
                return answer
            } catch {
                let process = state.process.process
                if process.reachedCode.isEmpty { show(printed: process.takePrinted(), warnings: []) }
                let failure = (error as? Failure).map { self.error(for: $0, in: process) } ?? error
                state.failure = failure
                throw failure
            }
        }
    }

    /// A run that reaches deferred code is repeated from its start, with a program that has that code.
    private func answer<Answer: WireValue>(to request: Wire, in state: inout State, meanwhile: () -> Void)
        throws -> Answer
    {
        var unanswered: [Wire] = []
        while true {
            let process = state.process.process
            let result = Result<Answer, any Error> {
                for earlier in unanswered where process.reachedCode.isEmpty {
                    let _: IgnoredAnswer = try process.ask(timeout: timeout, measure: measure) {
                        $0.send(earlier)
                    }
                    // The user has seen those.
                    _ = process.takePrinted()
                    process.warnings = []
                }
                return try process.ask(timeout: timeout, measure: measure) {
                    $0.send(request)
                    meanwhile()
                }
            }
            guard !process.reachedCode.isEmpty else {
                state.requests.append(request)
                return try result.get()
            }
            state.program = try state.program.adding(process.reachedCode)
            state.process = Owned(process: try AppProcess(Self.origin(of: state.program, for: openedScene)))
            unanswered = state.requests
        }
    }

    private struct IgnoredAnswer: WireValue {
        init(from wire: inout Wire) {}
        func write(to wire: inout Wire) {}
    }

    private func measure(_ kind: MessageKind, _ wire: inout Wire) throws -> Wire {
        func assets() throws -> any AssetMeasuring {
            guard let assets = measurer as? any AssetMeasuring else {
                throw TesseraError("this measurer reads no fonts or images")
            }
            return assets
        }
        return switch kind {
        case .contentSize:
            try wire.answer { (request: ContentSizeRequest) in
                try openedScene.size(
                    ofMarked: request.content, maximumWidth: request.maximumWidth, measuring: measurer)
                    ?? measurer.size(of: request.content, maximumWidth: request.maximumWidth)
            }
        case .photoSize:
            try wire.answer { (request: PhotoSizeRequest) in try measurer.sizeOfImage(at: request.path) }
        case .textWidths:
            try wire.answer { (request: TextWidthsRequest) in
                AssetAnswer { try assets().widths(of: request.pieces, in: request.font) }
            }
        case .fontFile:
            try wire.answer { (request: FontFileRequest) in
                AssetAnswer { try assets().fontFile(at: request.path) }
            }
        case .assetSize:
            try wire.answer { (request: AssetSizeRequest) in
                AssetAnswer { try assets().sizeOfAsset(at: request.path) }
            }
        case .network: try wire.answer(network.response)
        case .pictureFile:
            try wire.answer { (request: PictureFileRequest) in AssetAnswer { try network.file(for: request) }
            }
        default: throw Wire.garbled
        }
    }

    private func show(printed: String, warnings: [Warning]) {
        guard !isQuiet else { return }
        if !printed.isEmpty {
            Console.message(printed.hasSuffix("\n") ? String(printed.dropLast()) : printed)
        }
        for warning in warnings { showOnce(sources.line(for: warning)) }
    }

    private func showOnce(_ line: String) {
        if Self.shownWarnings.withLock({ $0.insert(line).inserted }) { Console.message(line) }
    }

    /// The warnings go with it, since a missing delegate or missing state is the likely cause.
    private func error(for failure: Failure, in process: AppProcess) -> any Error {
        if let setting = failure.setting {
            let position = setting == "locale" ? openedScene.localePosition : openedScene.timeZonePosition
            return TesseraError(failure.message, at: position)
        }
        let calls = (try? Runtime.shared().toolchain).map {
            CrashPlaces(of: failure.addresses, in: process.origin.program, toolchain: $0)
        }
        // The runtime names a file without its folder, so the debug information is asked first for a crash.
        let given = [failure.place].compactMap { $0?[...] }
        let isWhole = failure.place?.hasPrefix("/") == true
        let places =
            (isWhole ? given : []) + (calls?.places ?? []) + given + [(failure.nearestPlace ?? "")[...]]
        var message = failure.message
        if failure.lacksCause { message += ": " + (calls?.cause ?? "the Swift runtime stopped it") }
        if failure.kind == .memory { message += ", under \(ResourceLimits.app.memoryLimit)" }
        var diagnostic = sources.diagnostic(
            message, kind: failure.kind, at: places.first(where: sources.holds) ?? "")
        var seen: Set<Warning> = []
        let warnings = process.warnings.filter { seen.insert($0).inserted }.map(sources.line)
        let notes = [diagnostic.excerpt].compactMap { $0 } + warnings
        diagnostic.excerpt = notes.isEmpty ? nil : notes.joined(separator: "\n")
        return TesseraError([diagnostic])
    }
}

extension StandIn {
    fileprivate var position: FilePosition? { file.map { FilePosition(file: $0, line: line ?? 1) } }
}
