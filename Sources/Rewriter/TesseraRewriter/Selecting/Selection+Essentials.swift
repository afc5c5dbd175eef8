import SwiftSyntax

// What a type needs although no code names it: what UIKit and other modules call, and what the compiler asks for.
extension Selection {
    /// What Swift itself calls without any code naming it.
    private static let impliedNames: [String] = ["appendInterpolation", "callAsFunction", "~="]
    /// The parents that call nothing but overrides.
    private static let plainParents: Set<String> = [
        "NSObject", "NSObjectProtocol", "AnyObject", "Sendable", "class",
    ]

    /// Keeps what may run in any program: the conformances and callbacks that types from elsewhere gain, and what Swift implies.
    func needWhatNoCodeNames(from scope: Declaration) {
        for name in Self.impliedNames {
            use(Mention(name: name, receiver: name == "~=" ? .none : .value), in: scope, at: 0)
        }
        for member in app.callbacksOfUIKitClasses { need(member, at: 1) }
        for (adopted, extensions) in app.index.extensionsByProtocol.sorted(by: { $0.key < $1.key }) {
            for entry in extensions where !app.declares(entry.type.firstName) {
                guard app.isToBeCompiled(file: entry.file),
                    app.type(named: adopted).map({ app.isPrebuilt($0.declaration) }) ?? true
                else { continue }
                for added in app.file(entry.file).declarations
                where added.qualifiedName == entry.type && added.inherited.contains(adopted)
                    && losses.reason(missingType: adopted, in: added) == nil
                {
                    need(added, at: Self.signatureDepth)
                }
            }
        }
    }

    func needEssentials(of type: AppType, at depth: Int) {
        addCandidates(of: type)
        // A library's generic code and extensions may use the parents that the type has through its own.
        for relative in type.relatives { need(relative.declaration, at: depth) }
        for added in type.extensions where !added.inherited.isEmpty { need(added, at: depth) }
        let isWhole = !type.isClass || type.role == .layoutValue || (app.runsScreens && !isBlank(type))
        for member in type.members {
            let isField =
                member.isField && member.parent === type.declaration && !(member.has("lazy") && type.isClass)
            if [.enumCaseDecl, .associatedTypeDecl].contains(member.kind) {
                need(member, at: depth)
            } else if isWhole,
                isField || member.isDeinitializer || (type.role == .layoutValue && member.initializer != nil)
            {
                need(member, at: depth + cost(of: member))
            } else if member.initializer != nil, type.role == .controller, isBlank(type) {
                // Without its own initializers the controller inherits `init()`, by which an adapter may make it.
                continue
            } else if member.initializer != nil || member.has("required")
                || app.isRequiredByUIKit(member, of: type)
            {
                // Leaving these out would change what is inherited, or break a conformance.
                need(member, at: Self.signatureDepth)
            }
        }
        if type.isProtocol {
            needForeignAdoptions(of: type, at: depth)
            needRequirementsThatDecideAssociatedTypes(of: type)
        }
        guard !isBlank(type) || shownControllers.contains(type) else { return }
        let isDormant = type.role == .controller && !shownControllers.contains(type)
        needCallbacks(of: type, at: isDormant ? Self.signatureDepth : depth)
    }

    /// Keeps the members that code outside the app can call.
    func needCallbacks(of type: AppType, at depth: Int) {
        let headings = headingsWithUnknownRequirements(of: type)
        let libraries = type.relatives.filter { app.isPrebuilt($0.declaration) }
        let near = type.role == .controller || app.launchTypes.contains(type) ? depth : depth + 1
        for member in type.members {
            let isSetByNib =
                app.runsScreens && (member.hasAttribute("IBOutlet") || member.hasAttribute("IBInspectable"))
            // A subclass's initializer calls `super.init()` without saying so.
            let isImplied = member.isDesignatedInitializer && member.labels.isEmpty
            let isLibrarys = libraries.contains { !$0.members(named: member.name).isEmpty }
            let isUIKits =
                (type.isClass || app.isRequiredByUIKit(member, of: type))
                && app.isCalledByUIKit(member, of: type)
            if isSetByNib || isImplied || isLibrarys || isUIKits {
                need(member, at: near)
            } else if member.parent.map(headings.contains) == true, !member.isPrivate || member.isType {
                need(member, at: type.role == .other ? depth + 1 : Self.signatureDepth)
            } else if member.has("override") || (app.runsScreens && app.isExposedToObjectiveC(member))
                || (!headings.isEmpty && !member.isPrivate)
            {
                need(
                    member,
                    at: type.role == .other && member.has("override") ? depth + 1 : Self.signatureDepth)
            } else if app.request.calls.contains(member.name), member.accepts([]) {
                need(member, at: near)
            }
        }
        if type.isClass { loadScenes(of: type, at: depth) }
    }

    func needWitnesses(inForeignExtension added: Declaration, at depth: Int) {
        guard added.qualifiedName == "SceneSource" || !added.inherited.isEmpty else { return }
        for member in added.members { need(member, at: added.qualifiedName == "SceneSource" ? depth : 1) }
        // Members of the adopted protocols' extensions are then members of the type.
        for name in added.inherited { use(Mention(name: name, receiver: .none), in: added, at: depth) }
    }

    /// The headings that adopt one of Swift's or Foundation's protocols, whose requirements the rewriter does not know.
    ///
    /// A requirement may have a default, so a witness that is left out would change the result in silence.
    private func headingsWithUnknownRequirements(of type: AppType) -> Set<Declaration> {
        func isUnknown(_ name: String, in heading: Declaration) -> Bool {
            if let own = app.type(named: name, from: heading) {
                return own.isProtocol && own.foreignAncestry.contains { isSystem($0, in: own.declaration) }
            }
            return !app.uiKit.classes.contains(name)
                && app.uiKit.ancestry(of: name).contains { isSystem($0, in: heading) }
        }
        func isSystem(_ name: String, in heading: Declaration) -> Bool {
            !Self.plainParents.contains(name) && app.uiKit.supertypes[name] == nil
                && losses.reason(missingType: name, in: heading) == nil
        }
        var headings = Set(type.inherited.filter { isUnknown($0.name, in: $0.heading) }.map(\.heading))
        // Attributes such as `@propertyWrapper` have requirements too.
        let marks = [
            "propertyWrapper", "resultBuilder", "_functionBuilder", "dynamicMemberLookup", "dynamicCallable",
            "globalActor",
        ]
        if marks.contains(where: type.declaration.hasAttribute) { headings.insert(type.declaration) }
        return headings
    }

    /// An adopter seldom names its associated types. The compiler finds them from the witnesses of these.
    private func needRequirementsThatDecideAssociatedTypes(of type: AppType) {
        let members = type.relatives.flatMap(\.declaration.members)
        let associated = Set(members.filter { $0.kind == .associatedTypeDecl }.map(\.name))
        guard !associated.isEmpty else { return }
        for requirement in type.declaration.members
        where !associated.isDisjoint(with: requirement.node.identifiers) {
            need(requirement, at: Self.signatureDepth)
        }
    }

    private func needForeignAdoptions(of adopted: AppType, at depth: Int) {
        for entry in app.index.descendants(of: adopted.name) where app.isForeign(entry.type.firstName) {
            for added in app.file(entry.file).declarations
            where added.isExtension && added.qualifiedName == entry.type {
                let protocols = added.inherited.flatMap { app.composedNames($0, from: added) }.compactMap {
                    app.type(named: $0, from: added)
                }
                if protocols.contains(where: { $0.relatives.contains(adopted) }) { need(added, at: depth) }
            }
        }
    }

    /// The methods by which data sources make their cells and headers.
    var cellMethods: [Declaration] {
        let labels = ["cellForItemAt", "cellForRowAt", "viewForSupplementaryElementOfKind"]
        return active.filter { labels.contains(where: $0.labels.contains) }
    }

    /// The methods by which data sources count their sections and items.
    var countingMethods: [Declaration] {
        let counters = active.filter {
            $0.name == "numberOfSections"
                || ["numberOfItemsInSection", "numberOfRowsInSection"].contains($0.labels.last)
        }
        return counters.sorted { ($0.qualifiedSelector, $0.file.path) < ($1.qualifiedSelector, $1.file.path) }
    }
}

extension AppType {
    var isCodable: Bool { !foreignAncestry.isDisjoint(with: ["Codable", "Decodable", "Encodable"]) }
}
