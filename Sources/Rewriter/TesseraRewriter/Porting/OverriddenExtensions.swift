import SwiftSyntax

/// Lets a subclass override an `@objc` method that the app's extension adds to one of UIKit's classes.
///
/// That class cannot be given a member. So the overrides are renamed and adopt a protocol, and a method of the old name
/// calls them if the object has adopted it, and the extension's own code if not.
enum OverriddenExtensions: PortingPass {
    /// The extension's method that `member` overrides, directly or not.
    static func base(of member: Declaration, in app: App) -> Declaration? {
        guard member.has("override"), member.function != nil, !member.isStatic,
            let type = app.owner(of: member)
        else { return nil }
        return app.typesExtended(with: member.name).filter(type.foreignAncestry.contains).lazy.flatMap {
            app.extensionMembers(named: member.name, of: $0, near: member.file)
        }.first { $0.selector == member.selector && canBeOverridden($0, in: app) }
    }

    static func port(_ unit: Unit, in text: ModuleText) {
        let member = unit.declaration
        guard unit.kind == .declaration, let function = member.function,
            let base = base(of: member, in: text.app), let type = text.app.owner(of: member)
        else { return }
        let file = text.edited(member.file)
        let isFirst = !type.lineage.dropFirst().contains {
            $0.members(named: member.name).contains { $0.selector == member.selector }
        }
        file.replace(function.name.textRange, with: "_overriding_" + member.name)
        if isFirst {
            file.remove(member.modifier("override")?.textRange)
            text.adopt(protocolName(for: base), in: type.declaration)
        }
        for token in function.tokens(viewMode: .sourceAccurate) where token.tokenKind == .keyword(.super) {
            guard let name = token.parent?.parent?.as(MemberAccessExprSyntax.self)?.declName,
                name.baseName.plainText == member.name
            else { continue }
            file.replace(name.textRange, with: (isFirst ? "_base_" : "_overriding_") + member.name)
        }
    }

    static func complete(_ group: Declaration, in text: ModuleText) {
        for member in group.members
        where group.isExtension && text.includes(member) && canBeOverridden(member, in: text.app) {
            guard let function = member.function else { continue }
            let (parameters, arguments) = text.forwarding(member)
            let access = member.isPublic || text.app.isCallbackOfUIKitClass(member) ? "public " : ""
            let result = text.result(of: member)
            let file = text.edited(member.file)
            file.replace(function.name.textRange, with: "_base_" + member.name)
            file.append(
                """
                @preconcurrency @MainActor \(access)protocol \(protocolName(for: member)) { func _overriding_\(member.name)\(text.forwarding(member, withDefaults: false).parameters) -> \(result) }
                extension \(group.qualifiedName) { @discardableResult \(access)func \(member.name)\(parameters) -> \(result) {
                if let own = self as? any \(protocolName(for: member)) { return own._overriding_\(member.name)\(arguments) }
                return _base_\(member.name)\(arguments) } }
                """, blaming: .code(member.code, offset: member.range.lowerBound))
        }
    }

    private static func canBeOverridden(_ member: Declaration, in app: App) -> Bool {
        guard member.function != nil, member.signature?.effectSpecifiers == nil, !member.isStatic,
            !member.isHiddenFromOtherFiles, !member.has("override"),
            member.hasAttribute("objc") || member.parent?.hasAttribute("objc") == true
                || app.isCallbackOfUIKitClass(member),
            app.owner(of: member) == nil
        else { return false }
        return member.has("open") || app.index.groupsByMember[member.name, default: []].count > 1
    }

    private static func protocolName(for base: Declaration) -> String {
        "_Overriding_"
            + ([base.parent?.qualifiedName.lastName ?? "", base.name] + base.labels).joined(separator: "_")
    }
}
