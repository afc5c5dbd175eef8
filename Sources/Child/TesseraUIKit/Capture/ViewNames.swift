/// The names of the app's properties that hold views.
@MainActor struct ViewNames {
    private static let lazyPrefix: String = "$__lazy_storage_$_"
    private static var appClasses: [ObjectIdentifier: Bool] = [:]

    private var names: [ObjectIdentifier: String] = [:]

    subscript(view: UIView) -> String? { names[ObjectIdentifier(view)] }

    /// Adds the stored properties that the app's classes declare. A view keeps the first name that it gets.
    mutating func add(propertiesOf owner: AnyObject) {
        guard Self.isAppClass(type(of: owner)) else { return }
        for mirror in sequence(first: Mirror(reflecting: owner), next: \.superclassMirror) {
            guard Self.isAppClass(mirror.subjectType) else { break }
            for case (let label?, let value) in mirror.children {
                if let view = value as? UIView {
                    name(
                        view,
                        label.hasPrefix(Self.lazyPrefix) ? label.dropFirst(Self.lazyPrefix.count) : label[...]
                    )
                } else if label.hasPrefix("_") {
                    // A property wrapper keeps its value in a property of its own.
                    let wrapped = Mirror(reflecting: value).children.lazy.compactMap { $0.value as? UIView }
                    if let view = wrapped.first { name(view, label.dropFirst()) }
                }
            }
        }
    }

    private mutating func name(_ view: UIView, _ name: Substring) {
        if self[view] == nil { names[ObjectIdentifier(view)] = String(name) }
    }

    private static func isAppClass(_ type: Any.Type) -> Bool {
        if let known = appClasses[ObjectIdentifier(type)] { return known }
        let module = typeName(of: type, withModule: true).prefix { $0 != "." }
        appClasses[ObjectIdentifier(type)] = module != "TesseraUIKit" && module != "Foundation"
        return isAppClass(type)
    }
}
