/// Finds what the names in a declaration's code may mean, from the app's text alone.
///
/// The rewriter has no type checker. So for `store.load()` it looks in the types that the code names, those of the
/// properties that it uses, and whatever inherits from those. The answer never depends on what is being built.
final class References {
    private unowned let app: App
    private var nearbyTypesByScope: [Declaration: [AppType]] = [:]
    private var descendantNames: [AppType: Set<String>] = [:]
    private var answers: [Declaration: [Mention: [Declaration]]] = [:]

    init(in app: App) { self.app = app }

    /// The declarations that a mention means, where its receiver says in which type to look.
    func declarations(meantBy mention: Mention, in scope: Declaration) -> [Declaration] {
        switch mention.receiver {
        case .none, .own:
            let own = app.enclosingTypes(of: scope).lazy.map { $0.inheritedMembers(named: mention.name) }
                .first { !$0.isEmpty }
            return own ?? (mention.receiver == .none ? app.topLevel(mention.name, from: scope.file) : [])
        case .type(let name):
            return app.type(named: name, from: scope)?.inheritedMembers(named: mention.name) ?? []
        case .implicit, .value: return []
        }
    }

    /// The same for any receiver, with the overrides and witnesses that a call may end in.
    func declarations(perhapsMeantBy mention: Mention, in scope: Declaration) -> [Declaration] {
        guard app.declares(mention.name) || app.index.groupsByMember[mention.name] != nil else { return [] }
        if let known = answers[scope]?[mention] { return known }
        var found = declarations(meantBy: mention, in: scope)
        if mention.receiver == .value || mention.receiver == .implicit {
            found = nearbyTypes(of: scope).flatMap { $0.inheritedMembers(named: mention.name) }.unique
        }
        if mention.receiver == .value { found += found.flatMap(implementations) }
        if found.isEmpty {
            found = app.typesExtended(with: mention.name).filter { !app.declares($0.firstName) }.flatMap {
                app.extensionMembers(named: mention.name, of: $0, near: scope.file)
            }
        }
        found = found.unique.filter { !app.isPrebuilt($0) }
        answers[scope, default: [:]][mention] = found
        return found
    }

    /// The members of the same name in the types that inherit or adopt the owner of `member`.
    func implementations(of member: Declaration) -> [Declaration] {
        guard let owner = app.owner(of: member), owner.isClass || owner.isProtocol else { return [] }
        let names = descendantNames[owner] ?? Set(app.index.descendants(of: owner.name).map(\.type))
        descendantNames[owner] = names
        let types = (app.index.groupsByMember[member.name] ?? []).filter { names.contains($0.type) }
            .compactMap(app.type)
        return types.unique.filter { $0 !== owner && $0.relatives.contains(owner) }.flatMap {
            $0.members(named: member.name).filter { $0.selector == member.selector }
        }
    }

    private func nearbyTypes(of scope: Declaration) -> [AppType] {
        if let known = nearbyTypesByScope[scope] { return known }
        let mentions = scope.code.allMentions.unique
        let owners = app.enclosingTypes(of: scope)
        var types = (owners + typesNamed(by: mentions, in: scope)).unique
        var seen: Set<Declaration> = []
        // A superclass's heading gives its generic arguments.
        var waiting =
            owners.flatMap(\.lineage).map(\.declaration)
            + mentions.flatMap { declarations(meantBy: $0, in: scope) }
        let names = mentions.filter { $0.receiver == .value }.map(\.name).unique
        var searched = 0
        while !waiting.isEmpty || searched < types.count {
            let named = waiting.filter { seen.insert($0).inserted }.flatMap {
                typesNamed(by: $0.typeMentions, in: $0)
            }
            types = (types + named).unique
            waiting = types[searched...].flatMap { type in names.flatMap(type.inheritedMembers) }
            searched = types.count
        }
        nearbyTypesByScope[scope] = types
        return types
    }

    private func typesNamed(by mentions: [Mention], in scope: Declaration) -> [AppType] {
        mentions.filter { app.index.typeNames.contains($0.name) || app.index.aliasNames.contains($0.name) }
            .flatMap { mention in
                let name =
                    if case .type(let outer) = mention.receiver { outer + "." + mention.name } else {
                        mention.name
                    }
                return app.composedNames(name, from: scope).compactMap { app.type(named: $0, from: scope) }
            }
    }
}

extension Declaration {
    /// The names that say of which type it is.
    fileprivate var typeMentions: [Mention] {
        isStored && resultType == nil ? code.allMentions : code.mentions
    }
}
