import TesseraBuild
import TesseraLayout
import TesseraUIKit
import TesseraWire

/// Answers the host until it goes.
@MainActor func serveHost(opening open: (OpenRequest) -> Session) {
    prepareToServe()
    var session: Session?
    while var wire = Channel.inherited.receive() {
        do {
            let kind: MessageKind = try wire.read()
            let answer: Wire
            if kind != .open, let session {
                answer = try session.answer(kind, reading: &wire)
            } else {
                session = nil
                SkipLog.shared.judge = CrashJudge()
                answer = try wire.answer { (request: OpenRequest) in
                    let request = openWorld(for: request)
                    let opened = open(request)
                    session = opened
                    var opening = opened.opening
                    opening.layoutDirection = request.scene.layoutDirection
                    return opening
                }
            }
            endRunIfAppHasCrashed()
            CrashSignals.forwardErrorOutput()
            Channel.inherited.send(MessageKind.answer, followedBy: answer)
        } catch {
            let cause = (error as? TesseraError)?.diagnostics.first
            refuseRequest(
                Failure(cause?.kind ?? .badInput, cause?.message ?? "\(error)", at: cause?.position))
        }
    }
}

@MainActor func prepareToServe() {
    attachToHost()
    CrashSignals.startCatching()
    SkipLog.shared.omissionsByClass = ScreenFacts.current.omissionsByClass
    ListSupply.install()
    AppResources.installationFolder = NSHomeDirectory() + "/Bundle"
    TaskJobs.installHook()
}

/// Sets the language, the clock and the network, and gives the request with the direction that its language has.
@MainActor func openWorld(for given: OpenRequest) -> OpenRequest {
    var request = given
    request.scene.takeDirectionFromLanguage()
    CurrentLocale.set(to: request.scene.localeIdentifier)
    HostedWorld.open(request.scene)
    return request
}

func warnHost(_ warning: Warning) { Channel.inherited.send(MessageKind.warning, warning) }

extension Session {
    fileprivate func answer(_ kind: MessageKind, reading wire: inout Wire) throws -> Wire {
        move(to: try wire.read())
        return switch kind {
        case .capture: try wire.answer { (request: CaptureRequest) in capture(request.coverage) }
        case .elements:
            try wire.answer { (request: ElementsRequest) in
                list.map { request.rect.map($0.elements) ?? $0.allElements() } ?? []
            }
        case .item:
            try wire.answer { (request: ItemRequest) in list?.cell(request.item, inSection: request.section) }
        case .targetOffset:
            try wire.answer { (request: TargetOffsetRequest) in
                targetContentOffset(forProposed: request.proposed)
            }
        case .targetRowOffset:
            try wire.answer { (request: TargetRowOffsetRequest) in
                list?.targetOffset(inSection: request.section, forProposed: request.proposed)
                    ?? request.proposed
            }
        case .strayElements: try wire.answer { (_: StrayElementsRequest) in list?.strayElements ?? [] }
        case .audit: try wire.answer { (_: AuditRequest) in audit() }
        case .examine: try wire.answer { (request: ExamineRequest) in examine(request.coverage) }
        case .tour:
            try wire.answer { (request: TourRequest) in list?.tour(reusingViews: request.reusesViews) ?? [] }
        case .resize: try wire.answer { (request: ResizeRequest) in resize(to: request.scene) }
        case .step: try wire.answer { (request: StepRequest) in try perform(request.step) }
        default: throw Wire.garbled
        }
    }
}
