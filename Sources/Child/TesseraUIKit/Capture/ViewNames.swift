/// The names of the app's properties that hold views, bar items and search controllers.
@MainActor package struct ViewNames {
    private static let lazyPrefix: String = "$__lazy_storage_$_"

    private var names: [ObjectIdentifier: String] = [:]

    package init() {}

    package subscript(object: AnyObject) -> String? { names[ObjectIdentifier(object)] }

    /// Adds the stored properties that the app's classes declare. A view keeps the first name that it gets.
    package mutating func add(propertiesOf owner: AnyObject) {
        guard isAppClass(type(of: owner)) else { return }
        for mirror in sequence(first: Mirror(reflecting: owner), next: \.superclassMirror) {
            guard isAppClass(mirror.subjectType) else { break }
            for case (let label?, let value) in mirror.children {
                if let view = Self.nameable(value) {
                    name(
                        view,
                        label.hasPrefix(Self.lazyPrefix) ? label.dropFirst(Self.lazyPrefix.count) : label[...]
                    )
                } else if label.hasPrefix("_") {
                    // A property wrapper keeps its value in a property of its own.
                    let wrapped = Mirror(reflecting: value).children.lazy.compactMap {
                        Self.nameable($0.value)
                    }
                    if let view = wrapped.first { name(view, label.dropFirst()) }
                }
            }
        }
    }

    private static func nameable(_ value: Any) -> AnyObject? {
        guard let object = value as? NSObject else { return nil }
        return object is UIView || object is UIBarItem || object is UISearchController ? object : nil
    }

    private mutating func name(_ view: AnyObject, _ name: Substring) {
        if self[view] == nil { names[ObjectIdentifier(view)] = String(name) }
    }

}
