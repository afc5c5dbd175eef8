import SwiftSyntax

// A storyboard or xib sets outlets and inspectable properties by name, through `KeyValueSettable`.
// UIKit throws for an outlet that a class lacks, so the setter also knows the keys that it cannot set here.

extension ProgramWriter {
    func hasKeyedSetter(_ type: AppType) -> Bool {
        isScreen && (!keyedProperties(of: type).isEmpty || losses.isSuperclassMissing(of: type))
    }

    func inheritsKeyedSetter(_ type: AppType) -> Bool {
        type.foreignAncestry.contains("KeyValueSettable")
            || type.lineage.dropFirst().contains(where: hasKeyedSetter)
    }

    func addKeyedSetter(to type: AppType) {
        guard hasKeyedSetter(type), let brace = type.declaration.group?.memberBlock.leftBrace else { return }
        let file = edited(type.declaration.file)
        let offset = brace.textRange.upperBound
        let inherits = inheritsKeyedSetter(type)
        file.insert(
            " \(inherits ? "override " : "")func _setValue(_ value: Any, forKey key: String) -> Bool { switch key {",
            at: offset)
        for property in keyedProperties(of: type) {
            for name in property.names {
                file.insert(
                    " case \(name.debugDescription): \(assignment(to: name, of: property));", at: offset,
                    blaming: .addition(property, name: "KeyValueSettable"))
            }
        }
        let otherwise =
            inherits ? "super._setValue(value, forKey: key)" : "\(losses.isSuperclassMissing(of: type))"
        file.insert(" default: return \(otherwise) } };", at: offset)
    }

    /// Lets a storyboard or xib set the inspectable properties that the app's extensions give UIKit's views.
    var extensionKeyedSetter: String {
        let lines = selection.kept.compactMap { property -> String? in
            guard property.hasAttribute("IBInspectable"), app.owner(of: property) == nil,
                let type = property.parent?.qualifiedName,
                !property.isPrivate, property.parent?.isPrivate == false,
                property.binding?.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)?.count == 2
            else { return nil }
            return "        if key == \(property.name.debugDescription), let view = self as? \(type), "
                + "let value = _App.cast(value, like: view.\(property.name)) { view.\(property.name) = value; return true }\n"
        }
        guard !lines.isEmpty else { return "" }
        return
            "extension UIView: ExtensionKeyValueSettable {\n    public func _setExtensionValue(_ value: Any, forKey key: String) -> Bool {\n"
            + lines.joined() + "        return false\n    }\n}\n"
    }

    /// The properties that Objective-C could set by name, whether or not they are in the program.
    private func keyedProperties(of type: AppType) -> [Declaration] {
        let isInInterfaceFile =
            type.role != .other || app.request.interfaceScenes.contains { $0.classes.contains(type.name) }
        let exposesAll = type.declaration.hasAttribute("objcMembers")
        return type.members.filter { member in
            guard member.variable?.bindingSpecifier.text == "var", !member.isStatic else { return false }
            return member.hasAttribute("IBOutlet") || member.hasAttribute("IBInspectable")
                || (isInInterfaceFile && member.isStored && (exposesAll || member.hasAttribute("objc")))
        }
    }

    private func assignment(to name: String, of property: Declaration) -> String {
        // An attribute that cannot be set is reported by UIKit's loader, as it would be logged on a phone.
        let failure = property.hasAttribute("IBInspectable") ? "false" : "_App.loseOutlet()"
        guard selection.isKept(property),
            losses.cuts.conformances[Cuts.key(ofConformance: "KeyValueSettable", of: property)] == nil
        else { return "return \(failure)" }
        return "guard let value = _App.cast(value, like: self.`\(name)`) else { return \(failure) }; "
            + "self.`\(name)` = value; return true"
    }
}
