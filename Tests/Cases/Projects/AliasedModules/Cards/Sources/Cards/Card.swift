#if canImport(Utils)
    import Utils
#endif

public func cardSide() -> Int { Metrics.side }
public func cardName() -> String { "Utils.\(Utils.Metrics.side)" }
