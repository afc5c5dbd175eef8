import Foundation
import TesseraLayout
import TesseraUIKit

/// A place in the app's code at which the program may have to do without something. The rewriter writes these
/// to sites.json, beside the program, and its type of the same name says what each field means.
struct Site: Decodable {
    enum Effect: String, Decodable {
        case look, items, surroundings, frames, layout
    }

    var file: String
    var line: Int
    var column: Int
    var text: String
    var effect: Effect
    var reason: String?
    var remedy: String?
    var isIndirect: Bool
    var resizing: Resizing
    var isRequired: Bool
    var isAlwaysSkipped: Bool

    var position: FilePosition { FilePosition(file: file, line: line, column: column) }

    static let all: [Site] = orFail {
        let program = URL(fileURLWithPath: CommandLine.arguments[0])
        let file = program.deletingLastPathComponent().appendingPathComponent("sites.json")
        return try JSONDecoder().decode([Site].self, from: Data(contentsOf: file))
    }
}
