import Synchronization
import TesseraLayout
import TesseraSystem
import TesseraWire

/// A scene that is open in a layout's process. Threads take turns at it.
final class Connection: Sendable {
    private let openedScene: Scene
    let measurer: any TextMeasuring
    private let sources: AppFiles
    private let timeout: Double
    /// Whether what the layout prints and warns of is kept from the user, as it is in a trial.
    private let isQuiet: Bool
    private let state: Mutex<State>

    private struct State {
        var process: Owned
        var failure: (any Error)?
        var isReusable: Bool = false
        var isScreen: Bool = false
    }

    /// A process that only one connection, or the idle list, holds at a time.
    private struct Owned: @unchecked Sendable {
        let process: AppProcess
    }

    /// Processes whose scenes have closed. Starting one takes longer than most layouts do.
    private static let idle: Mutex<[Owned]> = Mutex([])
    private static let shownWarnings: Mutex<Set<String>> = Mutex([])

    /// Takes a process of the scene's layout, compiling that if need be. `open` comes next.
    init(to scene: Scene, measuring measurer: any TextMeasuring, isQuiet: Bool = false) throws {
        guard let layout = scene.swiftLayout else { throw TesseraError("the scene has no Swift layout") }
        guard layout.timeout > 0 else {
            throw TesseraError("the timeout is \(layout.timeout.shortDescription); it must be more than 0")
        }
        try scene.validate()
        (openedScene, self.measurer, self.isQuiet) = (scene, measurer, isQuiet)
        timeout = min(layout.timeout, Limits.length)
        sources = try AppFiles(sources: layout.sources, exclude: layout.exclude)
        let calls = scene.steps.compactMap { if case .call(let method) = $0.action { method } else { nil } }
        let program = try sources.program(for: layout, calls: Set(calls).sorted())
        let origin = AppProcess.Origin(program: program, resources: sources.resources)
        let waiting = Self.idle.withLock { idle in
            idle.lastIndex { $0.process.origin == origin }.map { idle.remove(at: $0) }
        }
        state = Mutex(State(process: try waiting ?? Owned(process: AppProcess(origin))))
    }

    deinit {
        guard let owned = state.withLock({ $0.isReusable && $0.failure == nil ? $0.process : nil }),
            !owned.process.hasLeftFiles
        else {
            return
        }
        Self.idle.withLock { $0 = ($0 + [owned]).suffix(coreCount) }
    }

    /// Whether the process has ended in an error.
    var hasFailed: Bool { state.withLock { $0.failure != nil } }

    var isScreen: Bool { state.withLock(\.isScreen) }

    /// The scene that is open. A screen has items of its own, in place of the sample's.
    var scene: Scene {
        var scene = openedScene
        if scene.isSample, isScreen { scene.sections = [] }
        return scene
    }

    func open() throws -> Opening {
        let request = OpenRequest(
            scene: scene.withNestedCollectionsMarked, isSample: scene.isSample,
            collection: scene.swiftLayout?.collection,
            resources: sources.resources.map(\.absolutePath))
        let opening: Opening = try exchange {
            $0.send(Request.open, request)
            if openedScene.swiftLayout?.screen != nil { loadSystemFont() }
        }
        state.withLock { ($0.isReusable, $0.isScreen) = (opening.isReusable, opening.isScreen) }
        return opening
    }

    /// Nearly every screen has text to draw, and this process has nothing else to do while the screen starts.
    private func loadSystemFont() {
        let letters = String(decoding: UInt8(ascii: "0")...UInt8(ascii: "z"), as: UTF8.self)
        _ = try? (measurer as? any AssetMeasuring)?.widths(of: [letters], in: ViewFont(size: 1))
    }

    /// The stand-ins so far, with paths as the user writes them. Those that affect frames are warnings, or with
    /// `--strict` errors, and the others are counted.
    func standIns(at position: ScrollPosition) throws -> [StandIn] {
        let standIns = (try ask(.standIns, at: position) as [StandIn]).map(sources.localized)
        let doubts = standIns.filter { $0.affects == .frames }
        guard !isQuiet else { return standIns }
        if scene.swiftLayout?.isStrict == true, !doubts.isEmpty {
            throw TesseraError(
                doubts.map { Diagnostic($0.message + " (--strict makes this an error)", at: $0.position) })
        }
        for doubt in doubts {
            showOnce((doubt.position.map { "\($0.file):\($0.line): " } ?? "") + "warning: " + doubt.message)
        }
        if case let count = standIns.count - doubts.count, count > 0 {
            let subject = scene.swiftLayout?.screen ?? sources.swift[0].path
            showOnce(
                "\(subject): note: \(count) \(count == 1 ? "stand-in affects" : "stand-ins affect") only the look or the number of items; "
                    + "`tessera layout` lists them"
                    + (standIns.lazy.compactMap(\.missingPackage).first.map { ". " + $0 } ?? ""))
        }
        return standIns
    }

    func ask<Answer: WireValue & Sendable, each Argument: WireValue>(
        _ request: Request, at position: ScrollPosition, _ argument: repeat each Argument
    ) throws -> Answer {
        var arguments = Wire()
        arguments.write(request, position, repeat each argument)
        return try exchange { $0.send(arguments) }
    }

    private func exchange<Answer: WireValue & Sendable>(_ send: (Channel) -> Void) throws -> Answer {
        try state.withLock { state in
            if let failure = state.failure { throw failure }
            let process = state.process.process
            do {
                let answer: Answer = try process.ask(timeout: timeout, measure: measure, send: send)
                show(printed: process.takePrinted(), warnings: process.warnings)
                process.warnings = []
                return answer
            } catch {
                show(printed: process.takePrinted(), warnings: [])
                let failure =
                    (error as? AppFailure).map { self.error(for: $0, warnings: process.warnings) } ?? error
                state.failure = failure
                throw failure
            }
        }
    }

    private func measure(_ question: Reply, _ wire: inout Wire) throws -> Wire {
        if question == .measureAsset {
            return AssetQuestion.answer(&wire, with: measurer as? any AssetMeasuring)
        }
        var answer = Wire()
        answer.write(try size(question, &wire))
        return answer
    }

    private func size(_ question: Reply, _ wire: inout Wire) throws -> Size {
        switch question {
        case .measureImage: return try measurer.sizeOfImage(at: wire.read())
        case .measureText:
            return try measurer.size(
                ofText: wire.read(), fontSize: wire.read(), isBold: wire.read(), style: wire.read(),
                maximumWidth: wire.read())
        default:
            let (content, width): (Content, Double) = try (wire.read(), wire.read())
            return try openedScene.size(ofMarked: content, maximumWidth: width, measuring: measurer)
                ?? measurer.size(of: content, maximumWidth: width)
        }
    }

    private func show(printed: String, warnings: [String]) {
        guard !isQuiet else { return }
        if !printed.isEmpty {
            Console.message(printed.hasSuffix("\n") ? String(printed.dropLast()) : printed)
        }
        for warning in warnings { showOnce(sources.localized(warning)) }
    }

    private func showOnce(_ line: String) {
        if Self.shownWarnings.withLock({ $0.insert(line).inserted }) { Console.message(line) }
    }

    /// The warnings go with it, since a missing delegate or missing state is the likely cause.
    private func error(for failure: AppFailure, warnings: [String]) -> any Error {
        let place = failure.places.first { sources.position(of: $0) != nil } ?? ""
        var diagnostic = sources.diagnostic(
            sources.explained(sources.withUserPaths(failure.message), at: place), at: place)
        diagnostic.kind = failure.kind
        // The first of an app's files, where an error with no place is shown, has nothing to do with a screen.
        if place.isEmpty, openedScene.swiftLayout?.screen != nil, sources.swift.count > 1 {
            diagnostic.position = nil
        }
        // Lines of code to write end the message, and an excerpt under them would look like one more.
        if diagnostic.message.contains("\n") { diagnostic.excerpt = nil }
        var seen: Set<String> = []
        let notes =
            [diagnostic.excerpt].compactMap { $0 }
            + warnings.filter { seen.insert($0).inserted }.map(sources.localized)
        diagnostic.excerpt = notes.isEmpty ? nil : notes.joined(separator: "\n")
        return TesseraError([diagnostic])
    }
}

extension StandIn {
    /// The rewriter's request for a layout package, which explains a picture with empty cells.
    fileprivate var missingPackage: String? {
        message.hasSuffix("; add the folder that holds it")
            ? message.split(separator: ": ").last.map(String.init) : nil
    }

    fileprivate var position: FilePosition? { file.map { FilePosition(file: $0, line: line ?? 1) } }
}

// A nested collection stays on this side. Its item crosses as a text whose size is the collection's.
extension Scene {
    private static let nestedMark: String = "\u{0}nested"

    fileprivate var withNestedCollectionsMarked: Scene {
        var marked = self
        for (index, section) in sections.enumerated()
        where section.items.templates.contains(where: { !$0.sections.isEmpty }) {
            let templates = section.items.templates.enumerated().map { number, item in
                guard !item.sections.isEmpty else { return item }
                var mark = item
                (mark.text, mark.subtitle) = (Self.nestedMark, "\(index) \(number)")
                return mark
            }
            marked.sections[index].items = Items(templates, count: section.items.count)
        }
        return marked
    }

    fileprivate func size(
        ofMarked content: Content, maximumWidth: Double, measuring measurer: any ContentMeasuring
    ) throws -> Size? {
        guard content.text == Self.nestedMark,
            let place = content.subtitle?.split(separator: " ").compactMap({ Int($0) }),
            place.count == 2, sections.indices.contains(place[0]), place[1] >= 0
        else { return nil }
        let width = maximumWidth.isFinite ? maximumWidth : viewport.width
        let height = try height(
            ofItem: place[1], inSection: place[0], fittingWidth: width, measuring: measurer)
        return Size(width: width, height: height ?? 0)
    }
}
