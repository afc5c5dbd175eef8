/// A scroll from the scene's own offset to another, to be drawn as an animation that loops.
///
/// ```swift
/// let png = try scene.render(ScrollAnimation(to: .end), options: RenderOptions(scale: 1))
/// ```
///
/// A layout that snaps is swiped from one resting place to the next; any other glides.
public struct ScrollAnimation: Hashable, Sendable {
    /// Where the scroll ends. By default it goes two screens on, or a few swipes if the layout snaps.
    public var destination: ScrollOffset?
    /// The index of a section that scrolls sideways, to scroll in place of the whole layout.
    public var section: Int?
    /// The seconds that one loop takes, from 0.1 to 60.
    public var duration: Double
    /// The frames in a second, from 1 to 60.
    public var framesPerSecond: Int
    /// Whether it scrolls back within the loop, instead of cutting to the start.
    public var isRoundTrip: Bool
    /// The kind of file that it becomes.
    public var format: AnimationFormat = .png

    static let durations: ClosedRange<Double> = 0.1...60
    static let frameRates: ClosedRange<Int> = 1...60

    /// Creates an animation.
    public init(
        to destination: ScrollOffset? = nil, section: Int? = nil, duration: Double = 3,
        framesPerSecond: Int = 30, isRoundTrip: Bool = false
    ) {
        self.destination = destination
        self.section = section
        self.duration = duration
        self.framesPerSecond = framesPerSecond
        self.isRoundTrip = isRoundTrip
    }
}

extension Scene {
    /// The bytes of an animation of the scene as it scrolls, or as its steps play if the animation has no
    /// destination or section.
    ///
    /// - Throws: `TesseraError` if the scene cannot be laid out, or has nowhere to scroll.
    public func render(_ animation: ScrollAnimation, options: RenderOptions = RenderOptions()) throws
        -> [UInt8]
    {
        try EncodedAnimation(animation, of: self, options: options).bytes
    }
}

extension AttributeList {
    /// The bytes of an animation of the list as it scrolls.
    ///
    /// - Throws: `TesseraError` if scrolling would change the elements, as pinning and effects do.
    public func render(_ animation: ScrollAnimation, options: RenderOptions = RenderOptions()) throws
        -> [UInt8]
    {
        guard !dependsOnOffset else {
            throw TesseraError(
                "an attribute list cannot be laid out again, which scrolling its pinned, transformed or "
                    + "missing elements needs; animate the scene instead")
        }
        return try EncodedAnimation(animation, of: StoredLayout(self), options: options).bytes
    }
}
