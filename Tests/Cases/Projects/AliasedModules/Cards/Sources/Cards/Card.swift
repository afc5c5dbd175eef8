#if canImport(Utils)
    import Utils
#endif

/// Found through the import.
public func cardSide() -> Int { Metrics.side }
/// Found by the module's name, which stays as it is in text.
public func cardName() -> String { "Utils.\(Utils.Metrics.side)" }
