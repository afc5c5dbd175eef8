extension [Target] {
    /// The same targets, with the modules that `root` needs renamed as the manifests' `moduleAliases` say.
    func withAliases(under root: Int) -> [Target] {
        var targets = self
        var formerNames: [Int: [String]] = [:]
        let order = closure(of: root)
        // Dependencies come first, so an alias can replace one that was given nearer to the module.
        for (names, products) in order.flatMap({ self[$0].moduleAliases }) {
            for index in Set(products.flatMap(closure)) {
                guard let alias = names[targets[index].module.name] else { continue }
                formerNames[index, default: []].append(targets[index].module.name)
                targets[index].module.name = alias.asIdentifier
            }
        }
        guard !formerNames.isEmpty else { return targets }
        for index in order {
            let visible = closure(of: index)
            let taken = Set(visible.map { targets[$0].module.name })
            // Where two modules once had a name, it means the target itself, or else a direct dependency.
            for other in visible + self[index].dependencies + [index] {
                for name in formerNames[other] ?? [] where !taken.contains(name) {
                    targets[index].module.aliases[name] = targets[other].module.name
                }
            }
        }
        return targets
    }
}
