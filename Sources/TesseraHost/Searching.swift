// Searching in text, which the standard library offers only with its regular expressions linked in.
extension StringProtocol where SubSequence == Substring {
    /// The text after the first `marker`, or `nil` if there is none.
    func text(after marker: String) -> Substring? {
        start(of: marker).map { self[$0...].dropFirst(marker.count) }
    }

    /// The text before the first `marker`, or all of it if there is none.
    func text(before marker: String) -> Substring { self[..<(start(of: marker) ?? endIndex)] }

    private func start(of marker: String) -> Index? { indices.first { self[$0...].hasPrefix(marker) } }
}
