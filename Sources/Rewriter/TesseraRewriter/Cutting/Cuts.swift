/// What the compiler has refused so far, by the keys of units and declarations, with its reasons.
struct Cuts: Codable, Equatable {
    /// Statements, conditions, values and arguments that are left out.
    var units: [String: String] = [:]
    /// Initial values that are reduced to the call that makes the object.
    var shortenedValues: [String: String] = [:]
    /// Initial values that are reduced to a view of the same class, made with no arguments.
    var blankViews: [String: String] = [:]
    /// Properties that go without their wrappers.
    var wrappers: [String: String] = [:]
    /// Declarations whose code is left out, and whose signatures stay.
    var bodies: [String: String] = [:]
    var declarations: [String: String] = [:]
    /// Protocols that a type no longer adopts, each as the type's key, a space and the protocol's name.
    var conformances: [String: String] = [:]
    /// Units whose `ReuseCall` is replaced.
    var reuseCalls: Set<String> = []
    /// Declarations that do not compile with the guards against traps.
    var unguarded: Set<String> = []
    /// Generic types whose parameters go without their constraints.
    var unconstrained: Set<String> = []

    static func key(ofConformance name: String, of declaration: Declaration) -> String {
        declaration.key + " " + name
    }
}
