// Searching in text, which the standard library offers only with its regular expressions linked in.
extension StringProtocol where SubSequence == Substring {
    /// The text after the first `marker`, or `nil` if there is none.
    func text(after marker: String) -> Substring? {
        start(of: marker).map { self[$0...].dropFirst(marker.count) }
    }

    /// The text before the first `marker`, or all of it if there is none.
    func text(before marker: String) -> Substring { self[..<(start(of: marker) ?? endIndex)] }

    /// The text with `replacement` in the place of each `marker`, which may not be empty.
    func replacingAll(_ marker: String, with replacement: String) -> String {
        var (done, rest) = ("", self[...])
        while let after = rest.text(after: marker) {
            (done, rest) = (done + rest.text(before: marker) + replacement, after)
        }
        return done + rest
    }

    private func start(of marker: String) -> Index? { indices.first { self[$0...].hasPrefix(marker) } }
}
