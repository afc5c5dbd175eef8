/// A kind of picture file. The raw value is its extension.
public enum PictureFormat: String, CaseIterable, Sendable {
    /// Pixels, `scale` of them to a point.
    case png
    /// Vectors, one CSS pixel to a point, with text as outlines.
    case svg
    /// One page of vectors, with text as outlines.
    case pdf
}
