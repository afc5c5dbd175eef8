/// The names of the app's properties that hold views.
@MainActor package struct ViewNames {
    private static let lazyPrefix: String = "$__lazy_storage_$_"

    private var names: [ObjectIdentifier: String] = [:]

    package init() {}

    package subscript(view: UIView) -> String? { names[ObjectIdentifier(view)] }

    /// Adds the stored properties that the app's classes declare. A view keeps the first name that it gets.
    package mutating func add(propertiesOf owner: AnyObject) {
        guard isAppClass(type(of: owner)) else { return }
        for mirror in sequence(first: Mirror(reflecting: owner), next: \.superclassMirror) {
            guard isAppClass(mirror.subjectType) else { break }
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

}
