import SwiftSyntax

// No statement is skipped when UIKit fails to call a method, so nothing would report that. Each class therefore lists
// what it goes without, and the list counts from the moment that an instance is made.
extension ModuleWriter {
    func noteOmissions(of group: Declaration) {
        let type = app.type(of: group)
        guard group.isClass || group.qualifiedName == "SceneSource" else { return }
        var numbers = (type?.membersInModule ?? group.members).compactMap { member in
            reason(omitting: member, of: type).map {
                sites.add(.callback, in: member, text: member.selector, reason: $0)
            }
        }
        if let type, let name = group.inherited.first, losses.isSuperclassMissing(of: type),
            type.role == .layout || (app.runsScreens && type.role != .other)
        {
            numbers.append(
                sites.add(
                    .missingSuperclass, in: group, text: "\(name), the superclass of \(type.name),",
                    reason: "cannot find '\(name)' in scope"))
        }
        guard app.runsScreens else {
            omissions += numbers
            return
        }
        // The property would become a key of a type that is encoded.
        guard let type, !numbers.isEmpty, !type.isCodable else { return }
        let moment = type.role == .controller ? "whenShown: \(type.name).self, " : ""
        text.add(
            "private let _omissions: Void = _App.omit(\(moment)sites: \(numbers))", to: type, blaming: nil)
    }

    private func reason(omitting member: Declaration, of type: AppType?) -> String? {
        let callback = app.callback(for: member)
        guard member.initializer == nil, callback != nil || member.has("override") else { return nil }
        guard app.runsScreens || callback?.givesGeometry == true || type?.role == .layout else { return nil }
        if type.map(selection.isBlank) == true, !selection.isKept(member) { return nil }
        if let callback, let failure = losses.reason(notAdopting: callback, for: member) { return failure }
        let isInherited =
            type?.lineage.dropFirst().contains { !$0.members(named: member.name).isEmpty } ?? false
        let isCalled = callback != nil || isInherited || app.uiKit.used.contains(member.name)
        guard !member.onlyCallsSuper, app.runsScreens || isCalled else { return nil }
        if let reason = losses.reason(dropping: member) { return reason }
        guard !isCalled, let type, type.role != .other, OverriddenExtensions.base(of: member, in: app) == nil,
            !Self.systemOverrides.contains(member.name),
            !type.lineage.contains(where: losses.isSuperclassMissing)
        else { return nil }
        return "the headless UIKit never calls it"
    }

    /// The members of NSObject that Foundation calls.
    private static let systemOverrides: Set<String> = [
        "description", "debugDescription", "isEqual", "hash", "copy",
    ]
}

extension Declaration {
    /// Whether it does nothing of its own, as the overrides in Xcode's templates do not.
    fileprivate var onlyCallsSuper: Bool {
        function != nil
            && code.children.allSatisfy { $0.kind != .statement || $0.excerpt.hasPrefix("super.\(name)(") }
    }
}

extension Losses {
    /// Why the class that has `member` does not adopt the protocol that stands for `callback`.
    fileprivate func reason(notAdopting callback: UIKitSummary.Callback, for member: Declaration) -> String? {
        cuts.conformances[Cuts.key(ofConformance: callback.protocolName, of: member)]
    }
}

extension WrittenSites {
    /// Adds a site for each member of an extension of one of UIKit's classes that UIKit would call and here cannot.
    /// Gives the sites by that class.
    mutating func addOmissionsOfUIKitClasses(after losses: Losses) -> [String: [Int]] {
        let app = losses.app
        var sites: [String: [Int]] = [:]
        func omit(_ member: Declaration, because reason: String) {
            let name = member.parent?.qualifiedName ?? ""
            // The driver hears only of responders and layouts being made. Every screen makes an NSObject.
            let isHeardOf = app.uiKit.ancestry(of: name).contains(
                where: ["UIResponder", "UICollectionViewLayout"].contains)
            sites[isHeardOf ? name : "NSObject", default: []].append(
                add(.callback, in: member, text: member.selector, reason: reason))
        }
        for member in app.overridesOfUIKitClasses where !member.onlyCallsSuper {
            let name = member.parent?.qualifiedName ?? ""
            omit(
                member,
                because: "it overrides in an extension of \(name), which only Objective-C's runtime allows")
        }
        for member in app.callbacksOfUIKitClasses {
            let failure = app.callback(for: member).flatMap { losses.reason(notAdopting: $0, for: member) }
            if let reason = failure ?? losses.reason(dropping: member) { omit(member, because: reason) }
        }
        return sites
    }
}
