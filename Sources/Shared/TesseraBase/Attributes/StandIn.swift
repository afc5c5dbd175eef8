/// A part of a result that does not come from the app's own code, such as a statement that could not run here.
public struct StandIn: Hashable, Sendable {
    /// What might differ in the app.
    public enum Effect: String, CaseIterable, Sendable {
        /// The size or place of an element.
        case frames
        /// Only the number of items.
        case items
        /// Only what is drawn.
        case look
    }

    /// What might differ in the app.
    public var affects: Effect
    /// What was put in the place of what.
    public var message: String
    /// The file that holds the code or resource concerned, where there is one.
    public var file: String?
    /// The line in `file`, counted from 1.
    public var line: Int?

    package init(affects: Effect, message: String, file: String? = nil, line: Int? = nil) {
        (self.affects, self.message, self.file, self.line) = (affects, message, file, line)
    }
}

extension StandIn: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object {
            $0.field("affects", affects.rawValue)
            $0.field("message", message)
            $0.field("file", file)
            $0.field("line", line)
        }
    }
}
