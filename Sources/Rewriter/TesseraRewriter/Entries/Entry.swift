/// Where the program starts: a screen, or a layout alone.
protocol Entry {
    /// The class, function, property or `#Preview` that was named.
    var declaration: Declaration { get }
    /// The type whose method gives a layout alone, if it is to be made without running its own set-up.
    var blankOwner: AppType? { get }

    /// Tells a selection what the program starts from.
    func seed(_ selection: Selection)

    /// The module that gets the code which makes it.
    var module: String { get }

    /// Adds that code at the end of the entry's own file, where it sees the file's private names.
    func write(by writer: ModuleWriter)
}

extension Declaration {
    /// Whether `name` is this declaration's, with as many of its enclosing types as the user cared to write.
    func matches(_ name: String) -> Bool { qualifiedName == name || qualifiedName.hasSuffix("." + name) }
}

extension AppType {
    /// The initializers that the type has, from itself or its superclasses. With no designated one among them,
    /// it has those of its superclass from elsewhere too.
    var initializers: [Declaration] {
        var found: [Declaration] = []
        for type in lineage where found.allSatisfy({ $0.has("convenience") }) {
            found += type.members(named: "init")
        }
        return found
    }
}

/// A warning about a layout alone, which the program gives as it runs.
struct Advice {
    var message: String
    var declaration: Declaration

    /// As main.swift makes the driver's type for it.
    var code: String {
        "LayoutWarning(\(message.debugDescription), at: \(declaration.place.debugDescription))"
    }
}
