/// Which references a run writes.
///
/// With no mode given, a missing reference is recorded and still fails, so that someone looks at it; and
/// when the `CI` environment variable is set, nothing is recorded.
public enum RecordMode: String, CaseIterable, Sendable {
    /// None.
    case never
    /// Those that do not exist yet.
    case missing
    /// Those that are missing, unreadable, or different by more than the tolerance.
    case failed
    /// Those too that differ within the tolerance. One that is unchanged is still left alone.
    case all
}
