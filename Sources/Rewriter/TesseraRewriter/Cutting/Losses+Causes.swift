extension Losses {
    /// The code whose loss took `unit` with it, as a lost `let user` takes `title = user.name`.
    func firstLoss(behind unit: Unit) -> Unit? {
        guard unit.kind != .declaration, reason(losing: unit) != nil else { return nil }
        if unit.kind == .argument, let first = firstArgumentLost(like: unit), first !== unit {
            return firstLoss(behind: first) ?? first
        }
        // The compiler may refuse a local variable and its uses in one round, so those may have cuts of their own.
        let locals = unit.localsUsed.filter {
            $0 !== unit && !unit.ancestors.contains($0) && !keepsLocal(of: $0)
        }
        if let local = locals.first(where: { reason(losing: $0) != nil }) {
            return firstLoss(behind: local) ?? local
        }
        guard cuts.units[unit.key] == nil else { return nil }
        if let mention = unit.mentions.first(where: { reason(missing: $0, in: unit.declaration) != nil }) {
            let meant = app.declarations(meantBy: mention, in: unit.declaration)
            return meant.first { reason(dropping: $0) != nil }?.code
        }
        return unit.children.lazy.filter { $0.kind == .argument }.compactMap(firstLoss).first
    }

    private func firstArgumentLost(like argument: Unit) -> Unit? {
        argument.parent?.children.first {
            $0.kind == .argument && reason(losing: $0) == reason(losing: argument)
        }
    }
}

extension App {
    /// The declarations that a mention may mean, where its receiver says in which type to look.
    func declarations(meantBy mention: Mention, in scope: Declaration) -> [Declaration] {
        func members(of type: AppType) -> [Declaration] {
            type.relatives.flatMap { $0.members(named: mention.name) }
        }
        switch mention.receiver {
        case .none, .own:
            let own = enclosingTypes(of: scope).lazy.map(members).first { !$0.isEmpty }
            return own ?? (mention.receiver == .none ? topLevel(mention.name, from: scope.file) : [])
        case .type(let name): return type(named: name, from: scope).map(members) ?? []
        case .implicit, .value: return []
        }
    }
}
