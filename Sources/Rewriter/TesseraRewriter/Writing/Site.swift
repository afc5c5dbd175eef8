/// A place in the app's code at which the program may have to do without something. The driver reads these
/// from sites.json, and has a type of the same shape.
struct Site: Codable, Equatable {
    var file: String
    var line: Int
    var column: Int
    /// The start of the code, or the name of the property or argument.
    var text: String
    var effect: Effect
    /// Why the code is left out. Code with none runs, under a guard.
    var reason: String?
    /// For state that only the running app has, the lines of preview code that would supply it.
    var remedy: String?
    /// Whether its effect is that of code which it guards or hands on in a closure, and which may not run in the app either.
    var isIndirect: Bool = false
    var resizing: Resizing = .none
    /// Whether skipping it is an error, because the user wrote it for Tessera or nothing may be skipped.
    var isRequired: Bool = false
    /// Whether it counts as skipped from the start, because UIKit would have called it.
    var isAlwaysSkipped: Bool = false
}
