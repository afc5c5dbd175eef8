import TesseraLayout
import TesseraUIKit
import TesseraWire

/// A layout alone or a screen, with a scene open in it.
@MainActor protocol OpenScene {
    var probe: ListProbe { get }
    var opening: Opening { get }
    /// The attribute list with its sections and no elements.
    var outline: AttributeList { get }
    var standIns: [StandIn] { get }
}

/// Answers the host until it goes.
@MainActor func serveHost(opening open: (OpenRequest) -> any OpenScene) {
    attachToHost()
    WorkQueue.install { work in
        guard !SkipLog.shared.isStrict else { return work() }
        _ = callApp(.setUp, work)
    }
    var scene: (any OpenScene)?
    while var wire = Channel.inherited.receive() {
        orFail {
            let request: Request = try wire.read()
            guard request == .open else { return try scene?.answer(request, reading: &wire) }
            scene = nil
            scene = open(try wire.read())
            return scene.map { Channel.inherited.answer($0.opening) }
        }
    }
}

/// Where the screen is declared. An error with no place of its own is shown there.
nonisolated(unsafe) var placeOfEntry: FilePosition?

/// Ends the run with an error.
func endRun(_ message: String, at position: FilePosition?) -> Never {
    Channel.inherited.send(Reply.failure, message, (position ?? placeOfEntry)?.description)
    _exit(1)
}

func warnHost(_ warning: String) { Channel.inherited.send(Reply.warning, warning) }

extension Channel {
    fileprivate func answer(_ value: some WireValue) { send(Reply.answer, value) }
}

extension OpenScene {
    fileprivate func answer(_ request: Request, reading wire: inout Wire) throws {
        probe.move(to: try wire.read())
        let host = Channel.inherited
        switch request {
        case .open: break
        case .resize:
            probe.resize(to: try wire.read())
            host.answer(probe.contentOffset)
        case .outline: host.answer(outline)
        case .standIns: host.answer(standIns)
        case .allElements: host.answer(probe.allElements())
        case .elementsInRect: host.answer(probe.elements(in: try wire.read()))
        case .item: host.answer(try probe.cell(wire.read(), inSection: wire.read()))
        case .targetOffset: host.answer(probe.targetContentOffset(forProposed: try wire.read()))
        case .targetRowOffset:
            host.answer(try probe.targetOffset(inSection: wire.read(), forProposed: wire.read()))
        case .audit: host.answer(Audit(of: probe).report())
        case .step: host.answer(try probe.perform(wire.read()))
        case .strayElements: host.answer(probe.strayElements)
        }
    }
}
