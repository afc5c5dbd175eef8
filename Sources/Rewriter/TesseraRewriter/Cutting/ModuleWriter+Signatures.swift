import SwiftSyntax
import TesseraBuild

// Leaves out of signatures and headings what cannot be compiled.
extension ModuleWriter {
    func cutSignature(of declaration: Declaration) {
        let file = edited(declaration.file)
        for attribute in declaration.wrappers where !keeps(attribute, of: declaration) {
            file.remove(attribute.textRange)
        }
        if declaration.has("override"), !text.overrides(declaration) {
            file.remove(declaration.modifier("override")?.textRange)
        }
        let generics = declaration.node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause?
            .parameters
        for type in declaration.code.types where type.parent?.kind != .attribute {
            guard generics?.contains(where: { $0.name.text == type.plainName }) != true,
                losses.reason(missingType: type.plainName, in: declaration) != nil
            else { continue }
            let whole =
                type.parent.flatMap { [.someOrAnyType, .attributedType].contains($0.kind) ? $0 : nil }
                ?? Syntax(type)
            file.replace(whole.textRange, with: "_Unavailable")
        }
        for parameter in generics ?? [] {
            guard let colon = parameter.colon, let constraint = parameter.inheritedType,
                losses.cuts.unconstrained.contains(declaration.key)
                    || losses.reason(missingType: constraint.plainName, in: declaration) != nil
            else { continue }
            file.remove(colon.textRange.lowerBound..<constraint.textRange.upperBound)
        }
    }

    /// Leaves, after the colon of a type or extension, what can be compiled and what porting has added.
    func writeHeading(of group: Declaration) {
        let file = edited(group.file)
        var entries: [(text: String, offset: Int)] = []
        for (index, inherited) in group.inheritedTypes.enumerated() {
            let name = inherited.type.plainName
            let range = inherited.type.textRange
            if index == 0, let type = app.type(of: group), group.isClass, losses.isSuperclassMissing(of: type)
            {
                entries.append(
                    (
                        app.nearestUIKitClass(to: app.unaliased(name, from: group)) ?? "NSObject",
                        range.lowerBound
                    ))
            } else if name == "class" {
                entries.append(("AnyObject", range.lowerBound))
            } else if inherited.type.composedNames.allSatisfy({
                losses.reason(missingType: $0, in: group) == nil && !text.hasFailed($0, for: group)
            }) {
                entries.append((file.editedLine(in: range), range.lowerBound))
            }
        }
        let hasSuperclass = group.inherited.first.map { losses.isClass($0, from: group) } ?? false
        if group.isClass, !hasSuperclass, app.type(of: group)?.role == .source {
            entries.insert(("NSObject", group.range.lowerBound), at: 0)
        }
        entries += (text.addedParents[group] ?? []).filter { name in !entries.contains { $0.text == name } }
            .map { ($0, group.range.lowerBound) }
        guard let syntax = group.group,
            entries.map(\.text) != group.inheritedTypes.map({ group.file.text(in: $0.type.textRange) })
        else { return }
        let end = (syntax.genericWhereClause.map(Syntax.init) ?? Syntax(syntax.memberBlock)).textRange
            .lowerBound
        file.remove(syntax.inheritanceClause?.textRange)
        for (index, entry) in entries.enumerated() {
            file.insert(
                (index == 0 ? ": " : ", ") + entry.text + (index == entries.count - 1 ? " " : ""), at: end,
                blaming: .code(group.code, offset: entry.offset))
        }
    }

    /// Whether a property's wrapper, or a macro, can be compiled.
    func keeps(_ attribute: AttributeSyntax, of declaration: Declaration) -> Bool {
        let name = attribute.attributeName.plainName
        guard losses.cuts.wrappers[declaration.key] == nil,
            losses.reason(missingType: name, in: declaration) == nil
        else { return false }
        // A wrapper that cannot be made would stop its owner's initializer.
        let initializers = app.type(named: name, from: declaration)?.members(named: "init") ?? []
        guard !initializers.contains(where: { losses.cuts.bodies[$0.key] != nil }) else { return false }
        return attribute.arguments == nil
            || declaration.code.mentions.allSatisfy { losses.reason(missing: $0, in: declaration) == nil }
    }
}
