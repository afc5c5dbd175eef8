/// One setting that was made on an appearance proxy. A view takes it on entering a window, and a bar item on
/// entering a bar.
@MainActor struct AppearanceRule {
    /// The objects that a proxy stands for.
    struct Scope {
        let kind: AnyClass
        /// From the innermost.
        let containers: [AnyClass]
        let traits: UITraitCollection?

        func isSame(as other: Scope) -> Bool {
            kind == other.kind && traits == other.traits && containers.elementsEqual(other.containers, by: ==)
        }
    }

    let scope: Scope
    /// Tells the setting from the others of its scope.
    let key: AnyHashable
    let value: Any
    /// Whether the object has not been given a value of its own, which would win.
    let isUnset: (NSObject) -> Bool
    let apply: (NSObject) -> Void

    private static var rules: [AppearanceRule] = []
    private static weak var owner: (any Platform)?

    /// Each scene has a platform of its own, so a process that opens another starts afresh.
    static var all: [AppearanceRule] {
        get { rules.isEmpty || owner !== platform ? [] : rules }
        set {
            rules = newValue
            owner = platform
        }
    }

    /// `holder` is the view around the object.
    static func apply(to object: NSObject, in holder: UIResponder?) {
        let matching = all.compactMap { rule in
            rule.rank(for: object, in: holder).map { (rule: rule, rank: $0) }
        }
        // All are tested first, and the most particular comes last, so that it wins.
        let open = matching.filter { $0.rule.isUnset(object) }
        for (rule, _) in open.sorted(by: { $0.rank.lexicographicallyPrecedes($1.rank) }) {
            rule.apply(object)
        }
    }

    /// How particular the rule is, or `nil` if it is not for this object. UIKit reads from the window down.
    private func rank(for object: NSObject, in holder: UIResponder?) -> [Int]? {
        guard object.isKind(of: scope.kind) else { return nil }
        let traits = (object as? UIView ?? holder as? UIView)?.traitCollection
        guard traits?.containsTraits(in: scope.traits) != false else { return nil }
        var chain = holder.map { Array(sequence(first: $0, next: \.next)) }?[...] ?? []
        var reach = 0
        for container in scope.containers {
            guard let index = chain.firstIndex(where: { $0.isKind(of: container) }) else { return nil }
            chain = chain[(index + 1)...]
            reach = index + 1
        }
        let depth = sequence(first: scope.kind, next: _getSuperclass).count { _ in true }
        return [reach, scope.containers.count, scope.traits == nil ? 0 : 1, depth]
    }
}
