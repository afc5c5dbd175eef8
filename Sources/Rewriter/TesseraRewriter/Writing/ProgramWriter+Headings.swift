import SwiftSyntax
import TesseraBuild

extension ProgramWriter {
    /// Edits a declaration's attributes, modifiers and types.
    func writeSignature(of declaration: Declaration) {
        let file = edited(declaration.file)
        for attribute in declaration.wrappers where !keeps(attribute, of: declaration) {
            file.remove(attribute.textRange)
        }
        levelAccess(of: declaration)
        if declaration.parent?.isProtocol == true { file.remove(declaration.modifier("weak")?.textRange) }
        file.remove(declaration.modifier("dynamic")?.textRange)
        if declaration.has("override"), !hasSomethingToOverride(declaration) {
            file.remove(declaration.modifier("override")?.textRange)
        }
        let generics = declaration.node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause?
            .parameters
        for type in declaration.code.types where type.parent?.kind != .attribute {
            guard generics?.contains(where: { $0.name.text == type.plainName }) != true,
                losses.reason(missingType: type.plainName, in: declaration) != nil
            else { continue }
            let whole = type.parent.flatMap { $0.kind == .someOrAnyType ? $0 : nil } ?? Syntax(type)
            file.replace(whole.textRange, with: "_Unavailable")
        }
        for parameter in generics ?? [] {
            guard let colon = parameter.colon, let constraint = parameter.inheritedType,
                losses.cuts.unconstrained.contains(declaration.key)
                    || isLeftOut(constraint.plainName, in: declaration)
            else { continue }
            file.remove(colon.textRange.lowerBound..<constraint.textRange.upperBound)
        }
        isolateIfAdapter(declaration)
    }

    /// Leaves, after the colon of a type or extension, what can be compiled, and adds what UIKit asks by casting.
    func writeHeading(of group: Declaration) {
        let file = edited(group.file)
        var entries: [(text: String, origin: TracedError.Origin)] = []
        for (index, inherited) in group.inheritedTypes.enumerated() {
            let (name, range) = (inherited.type.plainName, inherited.type.textRange)
            let origin = TracedError.Origin.code(group.code, offset: range.lowerBound)
            if index == 0, group.isClass, let base = substituteSuperclass(for: name, of: group) {
                entries.append((base, origin))
            } else if name == "class" {
                entries.append(("AnyObject", origin))
            } else if !isLeftOut(name, in: group),
                losses.cuts.conformances[Cuts.key(ofConformance: name, of: group)] == nil
            {
                entries.append((file.editedLine(in: range), origin))
            }
        }
        let hasSuperclass = group.inherited.first.map { losses.isClass($0, from: group) } ?? false
        if group.isClass, !hasSuperclass, app.type(of: group)?.role == .source {
            entries.insert(("NSObject", .code(group.code, offset: group.range.lowerBound)), at: 0)
        }
        entries += addedConformances(of: group).map {
            ($0, .code(group.code, offset: group.range.lowerBound))
        }
        guard let syntax = group.group else { return }
        let end = (syntax.genericWhereClause.map(Syntax.init) ?? Syntax(syntax.memberBlock)).textRange
            .lowerBound
        file.remove(syntax.inheritanceClause?.textRange)
        for (index, entry) in entries.enumerated() {
            file.insert((index == 0 ? ": " : ", ") + entry.text + " ", at: end, blaming: entry.origin)
        }
    }

    /// Whether a property's wrapper, or a macro, can be compiled.
    func keeps(_ attribute: AttributeSyntax, of declaration: Declaration) -> Bool {
        let name = attribute.attributeName.plainName
        guard losses.cuts.wrappers[declaration.key] == nil,
            losses.reason(missingType: name, in: declaration) == nil
        else { return false }
        // A wrapper that cannot be made, as one around a publisher cannot, would stop its owner's initializer.
        let initializers = app.type(named: name, from: declaration)?.members(named: "init") ?? []
        guard !initializers.contains(where: { losses.cuts.bodies[$0.key] != nil }) else { return false }
        return attribute.arguments == nil
            || declaration.code.mentions.allSatisfy { losses.reason(missing: $0, in: declaration) == nil }
    }

    private func isLeftOut(_ name: String, in declaration: Declaration) -> Bool {
        losses.reason(missingType: name, in: declaration) != nil
            || (!selection.usesCoding && ["Codable", "Decodable", "Encodable"].contains(name))
    }

    /// A superclass in place of one that is not among the sources.
    private func substituteSuperclass(for name: String, of group: Declaration) -> String? {
        guard let type = app.type(of: group), losses.isSuperclassMissing(of: type) else { return nil }
        let isScreenClass = app.type(of: entry.declaration)?.lineage.contains(type) == true
        let isCollection = !type.foreignAncestry.isDisjoint(with: [
            "UICollectionView", "UICollectionViewController",
        ])
        let impact: Site.Impact =
            type.role == .layout
            ? .layout
            : isScreenClass || isCollection
                ? .frames : selection.shownControllers.contains(type) ? .surroundings : .look
        if impact == .layout
            || (isScreen && selection.depth(of: group) ?? 0 < Selection.signatureDepth && type.role != .other)
        {
            _ = site(
                at: group.range.lowerBound, in: group, text: "\(name), the superclass of \(type.name),",
                impact: impact,
                reason: "cannot find '\(name)' in scope", isAlwaysSkipped: true)
        }
        return app.nearestUIKitClass(to: app.unaliased(name, from: group)) ?? "NSObject"
    }

    /// An override of a member that is lost, or of a class that is not here, goes on as a plain member.
    func hasSomethingToOverride(_ member: Declaration) -> Bool {
        guard let type = app.owner(of: member) else { return true }
        let inherited = type.lineage.dropFirst().flatMap { $0.members(named: member.name) }.filter {
            $0.selector == member.selector
        }
        if member.initializer != nil {
            if losses.hasNoSuperclass(type) { return false }
            guard inherited.isEmpty, type.lineage.contains(where: losses.isSuperclassMissing) else {
                return true
            }
            // The `init()` of views and controllers is a convenience, which nothing overrides.
            return member.labels.isEmpty
                ? type.plainArguments.isEmpty : app.uiKit.called.contains(member.selector)
        }
        return inherited.contains(where: selection.isKept) || app.uiKit.names.contains(member.name)
            || (inherited.isEmpty
                && type.foreignAncestry.allSatisfy { losses.reason(missingType: $0, in: member) == nil })
    }

    /// Makes a library's declarations internal, so that an adapter can adopt its protocols without `public`.
    ///
    /// Only what may answer one of UIKit's or Swift's own protocols for one of their types must be public.
    private func levelAccess(of declaration: Declaration) {
        let file = edited(declaration.file)
        let wide = ["public", "open", "package"].lazy.compactMap(declaration.modifier).first
        let isOnForeignType = declaration.parent?.isExtension == true && app.owner(of: declaration) == nil
        let mayBeWitness =
            (isOnForeignType || (declaration.parent == nil && declaration.isOperator))
            && declaration.code.types.allSatisfy {
                app.typeDeclaration(named: $0.plainName, from: declaration) == nil
            }
        if !mayBeWitness || declaration.has("package") {
            file.remove(wide?.textRange)
        } else if wide == nil, declaration.parent?.qualifiedName == "SceneSource",
            let function = declaration.function,
            function.modifiers.isEmpty
        {
            file.insert("public ", at: function.funcKeyword.textRange.lowerBound)
        }
        // An adapter in another file may call a layout's method, and a step the screen's.
        let owner = declaration.isExtension ? app.type(of: declaration) : app.owner(of: declaration)
        let isCalledByStep =
            declaration.withAllMembers.contains { app.request.calls.contains($0.name) } && !declaration.isType
        if isCalledByStep || owner.map(selection.isBlank) == true,
            declaration.isPrivate
        {
            file.remove((declaration.modifier("private") ?? declaration.modifier("fileprivate"))?.textRange)
        }
    }

    /// Lets an adapter's or a preview's functions use the app's main-actor types, without saying so.
    private func isolateIfAdapter(_ declaration: Declaration) {
        guard declaration.parent == nil, let signature = declaration.function?.signature,
            signature.identifiers.contains("SceneSource") || declaration === entry.declaration
        else { return }
        edited(declaration.file).insert("@preconcurrency @MainActor ", at: declaration.range.lowerBound)
    }
}
