/// What `String(describing:)` gives for a type, or with its module `String(reflecting:)`.
///
/// Those two first search every loaded library for conformances, which costs 0.1 ms for each new type.
package func typeName(of type: Any.Type, withModule: Bool = false) -> String {
    _typeName(type, qualified: withModule)
}
