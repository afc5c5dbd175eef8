extension Input {
    /// The input's faults and advice as `view` has it. `progress` is told how many widths are done.
    package func findings(_ view: ViewOptions, widths: ClosedRange<Int>?, progress: (Int) -> Void) throws
        -> [Finding]
    {
        if let scene = try scene(view) {
            return try scene.findings(widths: widths, withAdvice: true, progress: progress)
        }
        guard widths == nil else { throw TesseraError.needsLayout("--widths", file: name) }
        let list = try prepare(view).attributeList(.all)
        return try list.check()
            + (list.disabledChecks.contains(.truncatedText) ? [] : list.truncatedTextAdvice())
    }

    /// All the content at the first width that has a fault, with the faults that begin there marked.
    package func drawing(of findings: [Finding], _ view: ViewOptions) throws -> Drawing {
        var view = view
        view.picture.full = true
        let width = findings.compactMap(\.widths.first?.lowerBound).min()
        var scene = try scene(view)
        if let width { scene?.viewport.width = width }
        if findings.contains(where: \.isInStep) { scene?.step = 0 }
        let list = try (scene?.prepare() ?? prepare(view)).attributeList(for: view.picture)
        let highlights = findings.filter { $0.widths.first?.lowerBound == width }.flatMap { finding in
            finding.frames.enumerated().map {
                Highlight(rect: $1, label: $0 == 0 ? finding.rule.description : nil)
            }
        }
        return try Drawing(list, options: view.picture, highlights: highlights)
    }
}
