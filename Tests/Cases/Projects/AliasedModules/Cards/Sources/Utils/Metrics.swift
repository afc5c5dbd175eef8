/// The measures of this package.
public enum Metrics {
    /// It differs in each module called Utils.
    public static let side = 20
}
