/// A fault that a check found in a layout.
public struct Finding: Hashable, Sendable, CustomStringConvertible {
    /// The rule that it breaks.
    public let rule: CheckRule
    /// The elements and lengths involved, at the first width at which it occurs.
    public let message: String
    /// The viewport widths at which it occurs, if several were checked.
    public package(set) var widths: [ClosedRange<Double>] = []
    /// The frames of the elements involved, in content coordinates.
    public let frames: [Rect]
    /// Says what is at fault without any length, so that one fault at many widths is reported once.
    package let subject: String

    package init(_ rule: CheckRule, subject: String, message: String, frames: [Rect] = []) {
        self.rule = rule
        self.subject = subject
        self.message = message
        self.frames = frames
    }

    /// The rule, the message and the widths, on one line.
    public var description: String {
        let ranges = widths.map {
            $0.lowerBound.shortDescription
                + ($0.lowerBound == $0.upperBound ? "" : ".." + $0.upperBound.shortDescription)
        }
        let place = widths.count == 1 && widths[0].lowerBound == widths[0].upperBound ? "width" : "widths"
        return "\(rule): \(message)"
            + (widths.isEmpty ? "" : " (at \(place) \(ranges.joined(separator: ", ")))")
    }
}
