import SwiftSyntax

/// Lets storyboards, xibs and key-value coding set and read a class's properties by name.
///
/// UIKit throws for an outlet that a class lacks, so the setter also knows the keys that it cannot set here.
enum PropertiesByName: PortingPass {
    private static let setter: String = "KeyValueSettable"
    private static let getter: String = "KeyValueReadable"

    static func complete(_ group: Declaration, in text: ModuleText) {
        guard text.app.runsScreens, group.isClass, let type = text.app.type(of: group) else { return }
        addSetter(to: type, in: text)
        addGetter(to: type, in: text)
    }

    /// The function through which a storyboard or xib sets the inspectable properties that a module's extensions
    /// give UIKit's views.
    static func extensionSetter(in text: ModuleText) -> String {
        let properties = text.declarations.filter {
            $0.hasAttribute("IBInspectable") && text.app.owner(of: $0) == nil
        }
        let lines = properties.filter { !$0.isHiddenFromOtherFiles && $0.isSettable }.map { property in
            "    if key == \(property.name.debugDescription), let view = view as? \(property.parent?.qualifiedName ?? ""), "
                + "let value = _App.cast(value, like: view.\(property.name)) { view.\(property.name) = value; return true }\n"
        }
        return
            "@MainActor public func \(extensionSetterName(of: text.module.name))(_ view: UIView, _ value: Any, _ key: String) -> Bool {\n"
            + lines.joined() + "    return false\n}\n"
    }

    static func extensionSetterName(of module: String) -> String { "_setExtensionValueIn" + module }

    private static func addSetter(to type: AppType, in text: ModuleText) {
        func hasSetter(_ type: AppType) -> Bool {
            properties(of: type, in: text.app).contains(where: \.isSettable)
                || text.losses.isSuperclassMissing(of: type)
        }
        guard hasSetter(type) else { return }
        let inherits =
            type.foreignAncestry.contains(setter) || type.lineage.dropFirst().contains(where: hasSetter)
        if !inherits { text.adopt(setter, in: type.declaration) }
        text.open(
            "\(text.access(in: type))\(inherits ? "override " : "")func _setValue(_ value: Any, forKey key: String) -> Bool { switch key {",
            in: type)
        for property in properties(of: type, in: text.app) where property.isSettable {
            // An attribute that cannot be set is reported by UIKit's loader, as it would be logged on a phone.
            let failure = property.hasAttribute("IBOutlet") ? "_App.loseOutlet()" : "false"
            let name = "self.`\(property.name)`"
            let code =
                text.includes(property) && !text.hasFailed(setter, for: property)
                ? "guard let value = _App.cast(value, like: \(name)) else { return \(failure) }; \(name) = value; return true"
                : "return \(failure)"
            text.add(
                "case \(property.name.debugDescription): \(code)", to: type,
                blaming: .addition(property, name: setter))
        }
        let otherwise =
            inherits ? "super._setValue(value, forKey: key)" : "\(text.losses.isSuperclassMissing(of: type))"
        text.add("default: return \(otherwise) } }", to: type, blaming: nil)
    }

    private static func addGetter(to type: AppType, in text: ModuleText) {
        func readable(_ type: AppType) -> [Declaration] {
            properties(of: type, in: text.app).filter { !$0.hasAttribute("IBOutlet") }
        }
        guard !readable(type).isEmpty else { return }
        let inherits = type.lineage.dropFirst().contains { !readable($0).isEmpty }
        if !inherits { text.adopt(getter, in: type.declaration) }
        text.open(
            "\(text.access(in: type))\(inherits ? "override " : "")func _value(forKey key: String) -> Any?? { switch key {",
            in: type)
        for property in readable(type) where text.includes(property) && !text.hasFailed(getter, for: property)
        {
            text.add(
                "case \(property.name.debugDescription): return .some(self.`\(property.name)`)", to: type,
                blaming: .addition(property, name: getter))
        }
        text.add(
            "default: return \(inherits ? "super._value(forKey: key)" : "nil") } }", to: type, blaming: nil)
    }

    private static func properties(of type: AppType, in app: App) -> [Declaration] {
        type.membersInModule.filter { $0.variable != nil && app.isExposedToObjectiveC($0) }
    }
}

extension Declaration {
    /// Whether it is a `var` that is stored, or has a setter.
    var isSettable: Bool {
        guard variable?.bindingSpecifier.text == "var" else { return false }
        let accessors = binding?.accessorBlock?.accessors.as(AccessorDeclListSyntax.self) ?? []
        return isStored || accessors.contains { $0.accessorSpecifier.text == "set" }
    }
}
