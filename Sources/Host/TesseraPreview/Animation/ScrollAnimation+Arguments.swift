import TesseraArguments

extension Option {
    static let destination: Option = Option(
        "to", value: "N|end", help: "Scroll to this offset. By default, two screens or a few swipes on.")
    static let section: Option = Option(
        "section", value: "N", help: "Scroll this sideways section, counted from 0, instead of the page.")
    static let duration: Option = Option("duration", value: "SECONDS", help: "Take this long for a loop (3).")
    static let frameRate: Option = Option("fps", value: "N", help: "Draw this many frames a second (30).")
    static let roundTrip: Option = Option("round-trip", help: "Scroll back too, so that the loop has no cut.")

    /// The options that describe an animation.
    package static let animation: [Option] = [destination, section, duration, frameRate, roundTrip]
}

extension ScrollAnimation {
    /// Reads whichever of the animation's options were given.
    package init(_ arguments: Arguments, format: AnimationFormat) throws {
        self.init(
            to: try arguments.offset(.destination), section: try arguments.integer(.section, in: 0...Int.max),
            isRoundTrip: arguments.contains(.roundTrip))
        self.format = format
        duration = try arguments.number(.duration, in: Self.durations) ?? duration
        framesPerSecond = try arguments.integer(.frameRate, in: Self.frameRates) ?? framesPerSecond
    }

    /// Draws the animation of `input`. `progress` is told how many frames of how many are done.
    package func encoded(of input: Input, view: ViewOptions, progress: (Int, Int) -> Void = { _, _ in })
        throws
        -> EncodedAnimation
    {
        if case .attributeList(let list) = input.contents, list.dependsOnOffset || section != nil {
            throw TesseraError.needsLayout(
                section == nil ? "scrolling its pinned, transformed or missing elements" : "--section",
                file: input.name)
        }
        if let scene = try input.scene(view) {
            return try EncodedAnimation(self, of: scene, options: view.picture, progress: progress)
        }
        return try EncodedAnimation(self, of: input.prepare(view), options: view.picture, progress: progress)
    }
}
