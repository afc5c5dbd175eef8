import TesseraImage
import TesseraSystem

/// A layout as it is now, in the form that its reference takes.
protocol Snapshot {
    /// What the user should know of how it was drawn.
    var warnings: [String] { get }

    /// The size of the picture, if it is one.
    var size: PixelSize? { get }

    /// Whether `reference` lists other stand-ins than these, even if none of these is new to it.
    func hasOtherStandIns(than reference: Contents, path: String) throws -> Bool

    /// The file that would be its reference.
    func encoded() throws -> Contents

    /// Throws if `reference`, the content of the file at `path`, cannot be read.
    func compare(with reference: Contents, path: String, tolerance: Tolerance) throws -> Mismatch?
}

/// A difference from a reference that is past the tolerance.
struct Mismatch {
    var summary: String
    var explanation: [String]
    var differentPixels: Int?
    /// The two pictures, or `nil` if they cannot be drawn. Only a report needs them.
    var pictures: () -> PixelComparison?
}

extension ComparisonMode {
    init?(referencePath path: String) {
        guard let mode = Self.allCases.first(where: { $0.fileExtension == Path.fileExtension(path) }) else {
            return nil
        }
        self = mode
    }
}
