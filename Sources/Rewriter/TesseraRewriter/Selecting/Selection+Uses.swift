import SwiftSyntax

extension Selection {
    /// For `store.load()`, how much further off a `load` is whose type nothing near the call names. It is unlikely to run.
    private static let distanceOfNamesake: Int = 6

    /// A mention in kept code.
    struct Use {
        struct Identity: Hashable {
            var mention: Mention
            var scope: Declaration?
        }

        var mention: Mention
        var scope: Declaration
        var depth: Int
        /// The receiver's type, where the code makes the receiver and that type has such a member.
        var madeType: AppType?
    }

    /// Keeps whatever `mention` may mean, now or when its type is kept.
    func use(_ mention: Mention, in scope: Declaration, at depth: Int) {
        var mention = mention
        mention.isWritten = false
        if mention.name.isCapitalized || app.index.typeNames.contains(mention.name) {
            useType(mention, in: scope, at: depth)
        }
        // `reload()` means one method in one type and another in the next, and a private function differs by file.
        let identity = Use.Identity(mention: mention, scope: scope.parent ?? scope.file.declarations.first)
        guard depth < knownUses[identity] ?? .max else { return }
        knownUses[identity] = depth

        var use = Use(mention: mention, scope: scope, depth: depth)
        if let made = mention.maker.flatMap({ app.type(named: $0, from: scope) }),
            !made.inheritedMembers(named: mention.name).isEmpty
        {
            use.madeType = made
        }
        uses[mention.name, default: []].append(use)
        for member in candidates[mention.name] ?? [] { need(member, ifMeantBy: use) }
        useForeignExtensions(for: use)
        if case .type(let name) = mention.receiver {
            guard app.isModule(name, in: scope.file) else { return }
            for global in app.topLevel(mention.name, from: scope.file, in: app.module(named: name)?.name) {
                need(global, at: depth + cost(of: global))
            }
            return
        }
        guard mention.receiver != .value, mention.receiver != .own, mention.receiver != .implicit,
            !app.enclosingTypes(of: scope).contains(where: { !$0.members(named: mention.name).isEmpty })
                || !(mention.name.first?.isLetter ?? false)
        else { return }
        for global in app.topLevel(mention.name, from: scope.file)
        where !global.isType && isWanted(global, by: use) {
            need(global, at: depth + cost(of: global))
        }
    }

    /// Offers a newly kept type's members to the mentions that came before it.
    func addCandidates(of type: AppType) {
        for member in type.members {
            for name in member.names {
                candidates[name, default: []].append(member)
                for use in uses[name] ?? [] { need(member, ifMeantBy: use) }
            }
        }
    }

    /// Keeps what a member overrides, and what overrides or witnesses it.
    func followRelatives(of member: Declaration, at depth: Int) {
        if member.has("override") {
            let labels = member.signature == nil ? nil : member.labels
            // An initializer that is only overridden is needed only to compile.
            let depth = member.initializer == nil ? depth : Self.signatureDepth
            use(Mention(name: member.name, receiver: .own, labels: labels), in: member, at: depth)
        } else if member.parent?.isProtocol == true {
            let receiver: Mention.Receiver =
                member.isStatic || member.isAlias || member.initializer != nil ? .implicit : .value
            use(
                Mention(
                    name: member.name, receiver: receiver,
                    labels: member.signature == nil ? nil : member.labels), in: member, at: depth)
        }
    }

    /// How much further from the screen a declaration is than the code that names it.
    func cost(of declaration: Declaration) -> Int { declaration.canBeDeferred ? 1 : 0 }

    /// Whether the controllers that some code makes are likely to be on the screen, and not to follow it.
    func showsControllers(madeIn scope: Declaration) -> Bool {
        guard let owner = app.owner(of: scope), owner.role == .controller, !scope.isStatic else {
            return showsWhatFactoriesMake
        }
        return scope.isField && shownControllers.contains(owner)
    }

    private func useType(_ mention: Mention, in scope: Declaration, at depth: Int) {
        var name = mention.name
        if case .type(let outer) = mention.receiver { name = outer + "." + name }
        guard mention.receiver != .value, mention.receiver != .implicit else { return }
        let declaration =
            name == "Self" ? app.owner(of: scope)?.declaration : app.typeDeclaration(named: name, from: scope)
        if let declaration {
            let type = app.type(named: declaration.qualifiedName, from: scope) ?? app.type(of: declaration)
            need(declaration, at: depth)
            if let type, type.role == .controller, app.runsScreens, scope.group == nil,
                mention.labels != nil || scope.parent == nil, showsControllers(madeIn: scope)
            {
                show(type, at: depth)
            }
        }
        if let labels = mention.labels {
            use(
                Mention(name: "init", receiver: name == "Self" ? .own : .type(name), labels: labels),
                in: scope, at: depth)
        }
    }

    private func isWanted(_ declaration: Declaration, by use: Use) -> Bool {
        guard declaration.isOperator else { return use.mention.labels.map(declaration.accepts) ?? true }
        // Missing types all become `_Unavailable`, so `+` for one would clash with `+` for another.
        return declaration.parameters.allSatisfy {
            losses.reason(missingType: $0.type.plainName, in: declaration) == nil
        }
    }

    private func need(_ member: Declaration, ifMeantBy use: Use) {
        guard !isKept(member), let owner = app.owner(of: member) else { return }
        let isInPrivateExtension = member.parent?.isExtension == true && member.parent?.isPrivate == true
        let isHidden = (member.isPrivate || isInPrivateExtension) && member.file !== use.scope.file
        guard !isHidden || isBlank(owner), isMeant(member, of: owner, by: use), isWanted(member, by: use)
        else { return }
        let ownerDepth = depth(of: owner.declaration) ?? 0

        let isNamesake =
            use.depth < Self.signatureDepth && cost(of: member) > 0
            && [.value, .implicit].contains(use.mention.receiver)
            && !app.references.declarations(perhapsMeantBy: use.mention, in: use.scope).contains(member)
        let distance = isNamesake ? Self.distanceOfNamesake : cost(of: member)
        need(member, at: (ownerDepth == Self.signatureDepth ? ownerDepth : use.depth) + distance)
    }

    private func isMeant(_ member: Declaration, of owner: AppType, by use: Use) -> Bool {
        let belongsToType = member.isStatic || member.isType || member.isAlias || member.initializer != nil
        func isRelated(_ type: AppType) -> Bool {
            type.relatives.contains(owner)
                || (owner.relatives.contains(type) && (member.initializer == nil || member.has("required")))
                // With `extension UIView: Themed {}`, each of the app's views has the members of `Themed`.
                || (owner.isProtocol
                    && app.typesExtended(toAdopt: owner.name).contains(where: type.foreignAncestry.contains))
        }
        if member.isOperator { return true }
        switch use.mention.receiver {
        case .none, .own:
            return app.enclosingTypes(of: use.scope).contains(where: isRelated)
                || use.scope.parent.map {
                    owner.foreignAncestry.contains($0.qualifiedName)
                        || owner.isProtocol && app.type(of: $0) == nil
                } == true
        case .type(let name):
            if let type = app.type(named: name, from: use.scope) { return isRelated(type) }
            // An unknown name, as in `Cell.identifier`, is a generic parameter, which may be any type, or a variable.
            let isForeign =
                app.uiKit.names.contains(name) || app.uiKit.systemNames.contains(name)
                || losses.system.answers[name] == true
            let isUnknown = !isForeign && !app.isModule(name, in: use.scope.file)
            let isVariable = name.hasPart(".") || app.declares(name) || app.index.groupsByMember[name] != nil
            return belongsToType
                ? owner.isProtocol || isUnknown
                : isVariable || (owner.isProtocol && use.mention.labels == nil)
        case .implicit: return belongsToType
        case .value:
            if let made = use.madeType { return isRelated(made) }
            // The value may be a class, as in `cellType.identifier`, or a type whose name has no capital.
            let isReachedThroughClass =
                member.has("required") || (member.isStatic && (owner.isClass || owner.isProtocol))
            return !belongsToType || isReachedThroughClass || !owner.name.isCapitalized
        }
    }

    private func useForeignExtensions(for use: Use) {
        let name = use.mention.name
        let scope = use.scope
        for typeName in app.typesExtended(with: name) where mayReach(typeName, use) {
            if !app.isForeign(String(typeName.prefix { $0 != "." })),
                !isAliasOfForeignType(typeName, for: use)
            {
                // A library's type, and a protocol that UIKit's classes are made to adopt, are used without being named.
                let isLibrarys = (app.index.declaringFiles[typeName.firstName] ?? []).contains {
                    app.module(named: app.request.sources[$0].module)?.isLibrary == true
                }
                guard isLibrarys || app.typesExtended(toAdopt: typeName).contains(where: app.isForeign),
                    let adopted = app.type(named: typeName, from: scope)
                else { continue }
                need(adopted.declaration, at: use.depth)
                if isLibrarys {
                    for member in adopted.members(named: name) where isWanted(member, by: use) {
                        need(member, at: use.depth + cost(of: member))
                    }
                }
            } else if losses.reason(missingType: typeName, in: scope) == nil {
                for member in app.extensionMembers(named: name, of: typeName, near: scope.file)
                where isWanted(member, by: use) {
                    let isStatic =
                        member.isStatic || member.initializer != nil || member.isType || member.isAlias
                    // A value may be a class, as in `cellType.identifier`.
                    let fits =
                        use.mention.receiver != (isStatic ? .value : .implicit)
                        || (isStatic && (app.uiKit.classes.contains(typeName) || typeName.hasPrefix("NS")))
                    guard fits else { continue }
                    let rivals = foreignMembers[typeName + "." + name] ?? []
                    guard !rivals.contains(where: { $0 !== member && $0.clashes(with: member) }) else {
                        continue
                    }
                    foreignMembers[typeName + "." + name] = (rivals + [member]).unique
                    need(member, at: use.depth + cost(of: member))
                }
            }
        }
    }

    private func isAliasOfForeignType(_ name: String, for use: Use) -> Bool {
        !app.index.typeNames.contains(name.lastName) && app.type(named: name, from: use.scope) == nil
    }

    /// Whether a mention's receiver could be of the extended type.
    private func mayReach(_ extended: String, _ use: Use) -> Bool {
        func isExtended(_ name: String) -> Bool {
            name == extended || app.typeDeclaration(named: name, from: use.scope)?.qualifiedName == extended
                || app.type(named: name, from: use.scope)?.foreignAncestry.contains(extended) == true
                || app.uiKit.ancestry(of: app.unaliased(name, from: use.scope)).contains(extended)
        }
        let isProtocolOrUnknown =
            app.declares(extended) || !(app.uiKit.supertypes[extended] != nil || extended.hasPrefix("NS"))
        switch use.mention.receiver {
        case .none, .own:
            guard let parent = use.scope.parent else { return !(use.mention.name.first?.isLetter ?? true) }
            if app.type(of: parent)?.isProtocol != false || !(use.mention.name.first?.isLetter ?? true) {
                return true
            }
            return app.declares(extended) || extended.hasPrefix("NSObject")
                || isExtended(parent.qualifiedName)
        case .type(let name):
            let isGeneric = name.count <= 2 || use.scope.function?.genericParameterClause != nil
            if isExtended(name) || isGeneric || extended.hasPrefix("NSObject") {
                return true
            }
            guard isProtocolOrUnknown, use.mention.name != "init" else { return false }
            return app.type(named: name, from: use.scope)?.foreignAncestry.isEmpty != true
        case .implicit, .value: return true
        }
    }
}
