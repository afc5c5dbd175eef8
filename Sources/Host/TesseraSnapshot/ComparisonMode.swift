/// What a reference holds, and so what is compared.
public enum ComparisonMode: String, CaseIterable, Sendable {
    /// A PNG, compared pixel by pixel.
    case pixels
    /// An attribute list, compared element by element, on screen or not.
    case layout

    package var fileExtension: String { self == .pixels ? "png" : "json" }
}
