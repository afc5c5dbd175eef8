/// What `String(describing:)` gives for a type, or with its module `String(reflecting:)`.
///
/// Those two first search every loaded library for conformances, which costs 0.1 ms for each new type.
package func typeName(of type: Any.Type, withModule: Bool = false) -> String {
    _typeName(type, qualified: withModule)
}

@MainActor private var appClasses: [ObjectIdentifier: Bool] = [:]

/// Whether the app declares a class, and not UIKit or Foundation.
@MainActor package func isAppClass(_ type: Any.Type) -> Bool {
    if let known = appClasses[ObjectIdentifier(type)] { return known }
    let module = typeName(of: type, withModule: true).prefix { $0 != "." }
    appClasses[ObjectIdentifier(type)] = module != "TesseraUIKit" && module != "Foundation"
    return isAppClass(type)
}
