import SwiftSyntax

/// Without Objective-C a member of an extension can neither override nor be overridden. So it is renamed, and the
/// class gets a member of the old name that calls it.
enum ExtensionOverrides: PortingPass {
    static func complete(_ group: Declaration, in text: ModuleText) {
        guard group.isClass, let type = text.app.type(of: group) else { return }
        for member in type.membersInModule
        where member.parent?.isExtension == true && text.includes(member) && !member.isStored {
            let mayBeOverridden =
                member.has("open")
                || (!group.has("final")
                    && text.app.references.implementations(of: member).contains { $0.has("override") })
            guard member.has("override") || mayBeOverridden,
                OverriddenExtensions.base(of: member, in: text.app) == nil
            else { continue }
            forward(member, from: type, in: text)
        }
    }

    private static func forward(_ member: Declaration, from type: AppType, in text: ModuleText) {
        let file = text.edited(member.file)
        let name = "_\(type.name)_\(member.name)"
        let start =
            (member.isPublic ? text.access(in: type) : "") + (text.overrides(member) ? "override " : "")
            + (member.isStatic ? "class " : "")
        let origin = TracedError.Origin.code(member.code, offset: member.range.lowerBound)
        if let function = member.function {
            let (parameters, arguments) = text.forwarding(member)
            let effects = function.signature.effectSpecifiers
            let call =
                (effects?.throwsClause == nil ? "" : "try ")
                + (effects?.asyncSpecifier == nil ? "" : "await ")
            file.replace(function.name.textRange, with: name)
            text.add(
                "\(start)func \(function.name.text)\(parameters) \(effects?.oneLine ?? "") -> \(text.result(of: member)) { \(call)\(name)\(arguments) }",
                to: type, blaming: origin)
        } else if let binding = member.binding {
            file.replace(binding.pattern.textRange, with: name)
            let setter = member.isSettable ? " set { \(name) = newValue }" : ""
            text.add(
                "\(start)var \(member.name): \(text.result(of: member)) { get { \(name) }\(setter) }",
                to: type, blaming: origin)
        }
        file.remove(member.modifier("override")?.textRange)
    }
}
