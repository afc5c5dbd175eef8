extension ProgramWriter {
    private static let layoutSettings: Set<String> = [
        "collectionViewLayout", "itemSize", "estimatedItemSize", "sectionInset", "scrollDirection",
        "minimumLineSpacing", "minimumInteritemSpacing",
    ]

    /// Reports a method that the screen's owner would call, such as `configure(with:)`, if only it sets up the layout.
    func noteUncalledSetUp(of type: AppType) {
        let members = type.lineage.flatMap(\.members)
        var settled = Set(selection.kept.filter { !$0.isType && !$0.isExtension }.flatMap(Self.settings))
        if selection.kept.contains(where: { $0.labels.last == "sizeForItemAt" }) {
            settled.insert("itemSize")
        }
        for method in members
        where method.function != nil && !selection.isKept(method) && isForOwner(method, of: type) {
            let called = Set(
                method.code.allMentions.filter { $0.receiver == .none || $0.receiver == .own }.map(\.name))
            let reached = [method] + members.filter { $0.isPrivate && called.contains($0.name) }
            guard let setting = reached.flatMap(Self.settings).first(where: { !settled.contains($0) }) else {
                continue
            }
            settled.insert(setting)
            _ = site(
                at: method.range.lowerBound, in: method, text: method.selector, impact: .frames,
                reason: "it sets \(setting), and nothing here calls it; preview code can",
                isAlwaysSkipped: true)
        }
    }

    /// Actions, overrides and delegate methods answer events, which have not happened yet.
    func isForOwner(_ method: Declaration, of type: AppType) -> Bool {
        let answersProtocol = method.parent?.isExtension == true && method.parent?.inherited.isEmpty == false
        let isUsedByScreen = type.lineage.flatMap(\.members).contains { other in
            other !== method
                && other.code.allMentions.contains {
                    $0.name == method.name && ($0.receiver == .none || $0.receiver == .own)
                }
        }
        return !method.isPrivate && !method.isStatic && !method.has("override")
            && !method.hasAttribute("IBAction")
            && !method.hasAttribute("objc") && !answersProtocol && !isUsedByScreen
    }

    private static func settings(in declaration: Declaration) -> [String] {
        declaration.code.allMentions.filter { $0.isWritten && layoutSettings.contains($0.name) }.map(\.name)
    }
}
