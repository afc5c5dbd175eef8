extension StringProtocol where SubSequence == Substring {
    /// The text after the first `marker`, or `nil` if there is none.
    func text(after marker: String) -> Substring? { firstRange(of: marker).map { self[$0.upperBound...] } }

    /// The text before the first `marker`, or all of it if there is none.
    func text(before marker: String) -> Substring {
        self[..<(firstRange(of: marker)?.lowerBound ?? endIndex)]
    }
}
