import SwiftSyntax

/// A compiler's error, traced back to what was written from the app's source.
struct TracedError {
    enum Origin {
        /// The app's own code, at an offset in its file.
        case code(Unit, offset: Int)
        /// Something that the rewriter added for a declaration, and can go without.
        case addition(Declaration, name: String)
    }

    var origin: Origin
    var message: String

    /// The type and the name, if the compiler says that a type has no such member.
    var absentMember: (type: String, name: String)? {
        let pattern = #/(?:value of )?type '(?:any )?([\w.]+)(?:<.*>)?\??' has no member '([^']+)'/#
        return message.prefixMatch(of: pattern).map { (String($0.1), String($0.2)) }
    }
}

extension Cuts {
    /// Cuts the least that can mend `error`. `losses` are those of the program that had it.
    mutating func mend(_ error: TracedError, after losses: Losses) {
        switch error.origin {
        case .addition(let declaration, let name):
            conformances[Self.key(ofConformance: name, of: declaration)] = error.message
        case .code(let unit, _) where unit.declaration.group != nil:
            mendHeading(of: unit.declaration, error.message, after: losses)
        case .code(let unit, let offset):
            let key = unit.declaration.key
            if Self.guardWords.contains(where: error.message.contains), !losses.cuts.unguarded.contains(key),
                losses.app.request.screen != nil
            {
                unguarded.insert(key)
            } else if !losses.cuts.reuseCalls.contains(unit.key), losses.reason(losing: unit) == nil,
                ReuseCall(in: unit, of: losses.app) != nil
            {
                reuseCalls.insert(unit.key)
            } else if reuseCalls.subtracting(losses.cuts.reuseCalls).contains(where: {
                $0.hasPrefix(key + " ")
            }) {
                // The error may be only that the cell had no type, which it has in the next round.
                return
            } else {
                mendCode(unit, at: offset, error.message, after: losses)
            }
        }
    }

    /// Words of the errors that a guard can cause in code that is right.
    private static let guardWords: [String] = [
        "captur", "escaping", "before", "wrapper", "autoclosure", "fall through", "missing return", "'self'",
        "reasonable time", "inout", "failed to produce", "'async'", "can throw", "crashed", "'_App'",
        "'_Stored",
        "'if' may only", "'switch' may only", "concurrently", "result builder", "wrappedValue",
    ]

    private mutating func mendCode(_ unit: Unit, at offset: Int, _ message: String, after losses: Losses) {
        // An error in what stands for a cut unit shows that its parent cannot do without it.
        let chain = [unit] + unit.ancestors
        let outermostLost = chain.lastIndex { $0.kind != .declaration && losses.reason(losing: $0) != nil }
        let (target, declaration) = (chain[outermostLost.map { $0 + 1 } ?? 0], unit.declaration)
        let earlier = losses.cuts
        let cause = outermostLost.flatMap { losses.reason(losing: chain[$0]) } ?? message
        if target.kind != .declaration {
            // A statement's later errors mostly follow from its first.
            units[target.key] = units[target.key] ?? cause
        } else if declaration.body?.textRange.contains(offset) == true, earlier.bodies[declaration.key] == nil
        {
            bodies[declaration.key] = cause
        } else if declaration.isStored, !declaration.wrappers.isEmpty,
            earlier.wrappers[declaration.key] == nil
        {
            wrappers[declaration.key] = cause
        } else {
            declarations[declaration.key] = cause
        }
        // A property is worth keeping without its value's finishing touches, or even as a blank view.
        guard target.kind == .value || target.kind == .argument && target.parent?.kind == .value,
            let value = declaration.initialValue, let made = value.firstConstruction
        else { return }
        if !made.textRange.contains(offset), earlier.shortenedValues[declaration.key] == nil {
            (units[target.key], shortenedValues[declaration.key]) = (nil, cause)
        } else if losses.blankView(for: declaration) != nil, earlier.blankViews[declaration.key] == nil {
            (units[target.key], blankViews[declaration.key]) = (nil, cause)
        }
    }

    private mutating func mendHeading(of group: Declaration, _ message: String, after losses: Losses) {
        let (app, earlier) = (losses.app, losses.cuts)
        let type = app.type(of: group)
        let quoted = message.split(separator: "'").map { String($0.split(separator: ".").last ?? "") }
        let adopted = (type.map { [$0.declaration] + $0.extensions } ?? [group]).flatMap { heading in
            heading.inherited.enumerated().filter { index, name in
                earlier.conformances[Self.key(ofConformance: name, of: heading)] == nil
                    && !(heading.isClass && index == 0 && losses.isClass(name, from: heading))
            }.map { (heading: heading, name: $1) }
        }
        let blamed = adopted.filter { heading, name in
            let own = app.type(named: name, from: heading)
            let implied =
                own.map { $0.protocols.map(\.name) + $0.foreignAncestry } ?? app.uiKit.ancestry(of: name)
            return (implied + [name]).flatMap { Self.impliedProtocols[$0] ?? [$0] }.contains(
                where: quoted.dropFirst(2).contains)
        }
        let generic = type?.superclass?.declaration
        if message.contains("conform") || message.contains("raw type"), !blamed.isEmpty {
            for (heading, name) in blamed {
                conformances[Self.key(ofConformance: name, of: heading)] = message
            }
        } else if let generic,
            generic.node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause != nil,
            !earlier.unconstrained.contains(generic.key)
        {
            unconstrained.insert(generic.key)
        } else if adopted.contains(where: { $0.heading === group }) {
            for (heading, name) in adopted where heading === group {
                conformances[Self.key(ofConformance: name, of: heading)] = message
            }
        } else {
            declarations[group.key] = message
        }
    }

    private static let impliedProtocols: [String: [String]] = [
        "Codable": ["Decodable", "Encodable"], "Hashable": ["Hashable", "Equatable"],
        "Comparable": ["Comparable", "Equatable"],
    ]
}

extension Declaration {
    /// The attributes that are property wrappers or macros.
    var wrappers: [AttributeSyntax] {
        attributes.filter { $0.attributeName.plainName.isCapitalized && Respelling(Syntax($0)) == nil }
    }
}
