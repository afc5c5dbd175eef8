/// Slack for sums of lengths that should be equal, such as three thirds and a whole.
@inlinable package var lengthTolerance: Double { 1e-6 }

extension Double {
    /// The nearest device pixel, ties away from zero.
    package func roundedToPixel(scale: Double) -> Double {
        // The nudge keeps a tie a tie when a running sum has fallen just short of it.
        let pixels = self * scale
        return (pixels + (pixels < 0 ? -lengthTolerance : lengthTolerance)).rounded() / scale + 0
    }

    /// The device pixel at or below this length.
    package func flooredToPixel(scale: Double) -> Double {
        (self * scale + lengthTolerance).rounded(.down) / scale
    }

    /// The number as a message shows it: at most two decimals, and none for a whole number.
    package var shortDescription: String {
        (abs(self) < 1e12 ? (self * 100).rounded() / 100 : self).exactDescription
    }

    /// The shortest text that reads back as this number, with no ".0" and no negative zero.
    package var exactDescription: String {
        abs(self) < 1e15 && self == rounded() ? String(Int(self)) : description
    }
}
