import SwiftSyntax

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
            let meant = app.references.declarations(meantBy: mention, in: unit.declaration)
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

extension Losses {
    /// Whether a unit lies in an `if` or `while` after a condition that is lost, and so is taken to be false.
    func isUnreachable(_ unit: Unit) -> Bool {
        guard let parent = unit.parent, let list = unit.node.parent else { return false }
        let owner = unit.kind == .condition ? list.parent : list.parent?.parent
        let body = owner?.as(IfExprSyntax.self)?.body ?? owner?.as(WhileStmtSyntax.self)?.body
        guard let body, unit.kind == .condition || body.id == list.parent?.id else { return false }
        return parent.children.contains { sibling in
            sibling.kind == .condition && sibling.range.lowerBound < unit.range.lowerBound
                && sibling.node.parent?.parent?.id == owner?.id && reason(losing: sibling) != nil
        }
    }
}
