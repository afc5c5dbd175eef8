import TesseraLayout
import TesseraWire

/// The faults that only running a scene's Swift layout can show: `missingFromQuery`,
/// `inconsistentAttributes`, `staleAfterResize` and `crash`.
package func swiftLayoutFindings(in scene: Scene, measuring measurer: any TextMeasuring) throws -> [Finding] {
    // An error in the scene as it stands is no finding: nothing could be checked.
    let checks = BehaviourChecks(
        scene: try HostedLayout(scene: scene, measuring: measurer).scene, measurer: measurer)
    func isOn(_ rule: CheckRule) -> Bool { !scene.disabledChecks.contains(rule) }
    var findings: [Finding] = []
    if isOn(.missingFromQuery) || isOn(.inconsistentAttributes) { findings += checks.queries() }
    if isOn(.staleAfterResize) { findings += checks.rotation() }
    if isOn(.crash) { findings += checks.fewItems() }
    return findings.filter { isOn($0.rule) }
}

private struct BehaviourChecks {
    let scene: Scene
    let measurer: any TextMeasuring

    func queries() -> [Finding] {
        trial(scene, "when it is asked for each item and for other rects") {
            try $0.connection.ask(.audit, at: $0.position)
        }
    }

    func rotation() -> [Finding] {
        var upright = scene
        (upright.offset, upright.snap) = (0, .none)
        var turned = upright
        turned.turnToLandscape()
        turned.viewport = scene.viewport.transposed
        let size = turned.viewport.shortDescription
        return trial(upright, "after rotating to \(size)", subject: "rotation") { layout in
            let offset: Point = try layout.connection.ask(.resize, at: layout.position, turned)
            let rotated: [Attributes] = try layout.connection.ask(
                .allElements, at: ScrollPosition(contentOffset: offset))
            let frames = Dictionary(rotated.map { ($0.identity, $0.frame) }) { first, _ in first }
            // A layout that places things at random has no one right answer to differ from.
            let (fresh, again) = try (elements(of: turned), elements(of: turned))
            let stale = fresh.filter { frames[$0.identity]?.isClose(to: $0.frame) != true }
            guard let first = stale.first, fresh.map(\.frame) == again.map(\.frame) else { return [] }
            let others = stale.count > 1 ? "; \(stale.count - 1) more likewise" : ""
            return [
                Finding(
                    .staleAfterResize, subject: "rotation",
                    message:
                        "\(first.name) is \(frames[first.identity].map { "at " + $0.asList } ?? "missing") after rotating to \(size), "
                        + "and a fresh layout puts it at \(first.frame.asList)\(others)",
                    frames: stale.prefix(100).compactMap { frames[$0.identity] })
            ]
        }
    }

    func fewItems() -> [Finding] {
        let sections = scene.sections.isEmpty ? [Section()] : scene.sections
        let cases: [(String, Int?)] = [
            ("with no sections", nil), ("with an empty section", 0), ("with one item", 1),
        ]
        return cases.flatMap { circumstance, count in
            var few = scene
            few.offset = 0
            // The sections stay, since a layout may fairly count on how many there are.
            few.sections =
                count.map { count in
                    sections.map { section in
                        var short = section
                        short.items = Items(section.items.templates, count: count)
                        return short
                    }
                } ?? []
            return trial(few, circumstance) { layout in
                let list = try layout.attributeList(.all)
                _ = try layout.targetContentOffset(forProposed: list.contentOffset)
                return []
            }
        }
    }

    private func elements(of scene: Scene) throws -> [Attributes] {
        let layout = try HostedLayout(trying: scene, measuring: measurer)
        return try layout.connection.ask(.allElements, at: layout.position)
    }

    /// The findings of `body` in a fresh layout, or the one finding that it crashed.
    private func trial(
        _ scene: Scene, _ circumstance: String, subject: String? = nil,
        _ body: (HostedLayout) throws -> [Finding]
    ) -> [Finding] {
        do {
            return try body(HostedLayout(trying: scene, measuring: measurer))
        } catch {
            let cause = (error as? TesseraError)?.diagnostics.first
            let place = cause?.position.flatMap { $0.line > 1 ? " (\($0.file):\($0.line))" : nil } ?? ""
            return [
                Finding(
                    .crash, subject: subject ?? circumstance,
                    message: "\(circumstance), \(cause?.message ?? "\(error)")\(place)")
            ]
        }
    }
}
