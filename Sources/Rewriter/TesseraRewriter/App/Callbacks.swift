import SwiftSyntax

extension App {
    /// The optional delegate method that UIKit would find `method` to be, by its Swift or its Objective-C name.
    func callback(for method: Declaration) -> UIKitSummary.Callback? {
        guard method.kind == .functionDecl, !method.isStatic else { return nil }
        let spelt = method.attributes.first { $0.attributeName.plainName == "objc" }
        guard spelt != nil || uiKit.callbacks[method.name] != nil else { return nil }
        let parts =
            spelt?.arguments?.as(ObjCSelectorPieceListSyntax.self)?.compactMap(\.name?.text)
            ?? [method.name] + method.labels.dropFirst()
        let sender = method.parameters.first?.type.plainName
        let exact = uiKit.callback(named: method.name, labels: method.labels, sender: sender)
        guard let callback = exact ?? (spelt == nil ? nil : callback(spelt: parts, sender: sender)) else {
            return nil
        }
        guard spelt == nil else { return callback }
        guard !method.isPrivate, method.parent?.isPrivate != true || method.parent?.isType == true else {
            return nil
        }
        // Objective-C sees such a method only in a class that says that it is a flow layout's delegate.
        guard callback.givesGeometry, let type = owner(of: method) else { return callback }
        let flowDelegate = "UICollectionViewDelegateFlowLayout"
        let isExposed =
            type.foreignAncestry.contains(flowDelegate)
            || typesExtended(toAdopt: flowDelegate).contains(where: type.foreignAncestry.contains)
            || method.parent?.hasAttribute("objc") == true
            || type.lineage.contains { $0.declaration.hasAttribute("objcMembers") }
            || type.foreignAncestry.contains { $0.hasSuffix("Layout") && uiKit.supertypes[$0] == nil }
        return isExposed ? callback : nil
    }

    /// Whether a type has, or inherits, a method that a flow layout asks for a size, an inset or a spacing.
    func answersFlowLayout(_ type: AppType) -> Bool {
        type.lineage.flatMap { $0.members(named: "collectionView") }.contains {
            callback(for: $0)?.givesGeometry == true
        }
    }

    /// Whether a member makes a layout or a part of one, gives a flow layout a size, or is a layout's override.
    func decidesFrames(_ member: Declaration) -> Bool {
        let result = member.resultName ?? ""
        if callback(for: member)?.givesGeometry == true || result.hasPrefix("NSCollectionLayout") {
            return true
        }
        if member.body != nil, isLayout(result, from: member) { return true }
        return owner(of: member)?.role == .layout && member.has("override")
    }

    /// Whether UIKit or the driver calls `member` of its own accord.
    func isCalledByUIKit(_ member: Declaration, of type: AppType) -> Bool {
        guard !type.foreignAncestry.isEmpty, !member.names.isEmpty else { return false }
        if member.initializer != nil { return type.role != .other && uiKit.called.contains(member.selector) }
        if member.has("override"), type.role != .other, uiKit.called.contains(member.selector) { return true }
        return callback(for: member) != nil || isRequiredByUIKit(member, of: type)
    }

    func isRequiredByUIKit(_ member: Declaration, of type: AppType) -> Bool {
        // The name is tried first, since a method must be parsed to give its selector.
        type.foreignAncestry.contains { name in
            uiKit.requirements[name]?.contains { $0.hasPrefix(member.name) && $0 == member.selector } == true
        }
    }

    /// Whether `name` is a table's or collection view's class, of UIKit's or the app's.
    func isList(_ name: String, from scope: Declaration) -> Bool {
        descends(name, from: "UICollectionView", in: scope) || descends(name, from: "UITableView", in: scope)
    }

    func isLayout(_ name: String, from scope: Declaration?) -> Bool {
        descends(name, from: "UICollectionViewLayout", in: scope)
    }

    func descends(_ name: String, from ancestor: String, in scope: Declaration?) -> Bool {
        if let type = type(named: name, from: scope) {
            return type.isClass && type.foreignAncestry.contains(ancestor)
        }
        return nearestUIKitClass(to: unaliased(name, from: scope)).map(uiKit.ancestry)?.contains(ancestor)
            ?? false
    }

    private func callback(spelt parts: [String], sender: String?) -> UIKitSummary.Callback? {
        func stem(_ label: String) -> String {
            ["IndexPath", "Index"].first(where: label.hasSuffix).map { String(label.dropLast($0.count)) }
                ?? label
        }
        let name = parts.first == "numberOfSectionsInCollectionView" ? "numberOfSections" : parts.first ?? ""
        return uiKit.callbacks[name]?.first {
            $0.senderType == sender && $0.labels.dropFirst().map(stem) == parts.dropFirst().map(stem)
        }
    }
}
