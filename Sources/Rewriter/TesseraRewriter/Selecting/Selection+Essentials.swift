import SwiftSyntax

// What a type needs although no code names it: what UIKit calls, and what the compiler asks for.
extension Selection {
    func needEssentials(of type: AppType, at depth: Int) {
        addCandidates(of: type)
        for added in type.extensions where !added.inherited.isEmpty { need(added, at: depth) }
        for member in type.members {
            let isField = member.isStored && !member.isStatic && member.parent === type.declaration
            if [.enumCaseDecl, .associatedTypeDecl].contains(member.node.kind) || (isField && !type.isClass)
                || (type.role == .layoutValue && (isField || member.initializer != nil))
            {
                need(member, at: depth)
            } else if member.node.kind == .deinitializerDecl, member.file.isInLayoutLibrary {
                // PinLayout places a view when the object that took its settings goes.
                need(member, at: depth)
            } else if member.initializer != nil, type.role == .controller, isBlank(type) {
                // With none of its own it inherits `init()`, by which an adapter may make it.
                continue
            } else if member.isDesignatedInitializer || member.has("required")
                || app.isRequiredByUIKit(member, of: type)
            {
                // Leaving these out would change what is inherited, or break a conformance.
                need(member, at: Self.signatureDepth)
            }
        }
        if type.isProtocol { needForeignAdoptions(of: type, at: depth) }
        needWitnesses(of: type, at: depth)
        if type.role == .controller ? shownControllers.contains(type) : !isBlank(type) {
            needCallbacks(of: type, at: depth)
        }
    }

    func needCallbacks(of type: AppType, at depth: Int) {
        guard !isTooDeep(depth) else { return }
        // UIKit calls a structure too, such as a content configuration, but only through a protocol.
        for member in type.members where type.isClass || app.isRequiredByUIKit(member, of: type) {
            let isSetByNib = member.hasAttribute("IBOutlet") || member.hasAttribute("IBInspectable")
            // A subclass's initializer calls `super.init()` without saying so.
            let isImplied =
                member.initializer != nil && member.labels.isEmpty && member.isDesignatedInitializer
            guard
                isSetByNib && app.request.screen != nil || isImplied || app.isCalledByUIKit(member, of: type)
            else { continue }
            if losses.reason(dropping: member) != nil, !isSetByNib { noteLost(callback: member) }
            need(member, at: depth + (isImplied && type.role == .other ? 1 : 0))
        }
        if type.isClass { loadScenes(of: type, at: depth) }
    }

    /// Keeps the members through which a type adopts Swift's and Foundation's protocols.
    func needWitnesses(of type: AppType, at depth: Int) {
        let attributes = type.declaration.attributes.map(\.attributeName.plainName)
        let adopted = type.foreignAncestry.union(attributes).union(type.role == .other ? [] : ["NSObject"])
        let isCoded = usesCoding && type.isCodable
        for member in type.members {
            if Self.isWitness(member, for: adopted) || member.name == "callAsFunction" {
                need(member, at: depth + (member.name.contains("escription") ? 1 : 0))
            } else if isCoded,
                ["CodingKeys", "init(from:)", "encode(to:)"].contains(member.selector)
                    || (member.isStored && !member.isStatic)
            {
                need(member, at: member.name == "encode" ? Self.signatureDepth : depth)
            }
        }
    }

    func needWitnesses(inForeignExtension added: Declaration, at depth: Int) {
        for member in added.members
        where added.qualifiedName == "SceneSource" || Self.isWitness(member, for: Set(added.inherited)) {
            need(member, at: depth)
        }
    }

    /// Keeps the extensions that make a type from elsewhere hashable, comparable or the like.
    func needConformances(ofForeignType name: String, in scope: Declaration, at depth: Int) {
        guard Self.witnessNames.keys.contains(where: { app.typesExtended(toAdopt: $0).contains(name) }) else {
            return
        }
        let conformances = app.extensions(ofTypeNamed: name, near: scope.file)
        var seen: Set<[String]> = []
        for added in conformances
        where added.inherited.contains(where: { Self.witnessNames[$0] != nil })
            && seen.insert(added.inherited).inserted
        {
            need(added, at: depth)
        }
    }

    private func needForeignAdoptions(of adopted: AppType, at depth: Int) {
        if adopted.declaration.file.isInLayoutLibrary {
            // SnapKit's numbers adopt some of its protocols only through others that refine them.
            for refined in app.protocolsAdoptedInLayoutLibraries where refined.protocols.contains(adopted) {
                need(refined.declaration, at: depth)
            }
        }
        for name in app.typesExtended(toAdopt: adopted.name) where app.isForeign(name) {
            guard losses.reason(missingType: name, in: adopted.declaration) == nil else { continue }
            let added = app.extensions(ofTypeNamed: name, near: adopted.declaration.file)
            added.first { $0.inherited.contains(adopted.name) }.map { need($0, at: depth) }
        }
    }

    private static func isWitness(_ member: Declaration, for adopted: Set<String>) -> Bool {
        adopted.contains { name in
            if name.hasPrefix("ExpressibleBy") { return member.labels.first?.hasSuffix("Literal") == true }
            if name == "resultBuilder" { return member.name.hasPrefix("build") }
            let names =
                witnessNames[name] ?? (name.hasSuffix("Collection") ? witnessNames["Collection"] : nil) ?? []
            return names.contains(member.name) || names.contains(member.selector)
        }
    }

    private static let witnessNames: [String: Set<String>] = {
        let raw: Set<String> = ["rawValue", "RawValue", "init(rawValue:)", "==", "hash"]
        return [
            "Equatable": ["=="], "Hashable": ["==", "hash", "hashValue"], "Comparable": ["==", "<"],
            "Identifiable": ["id", "ID"], "CaseIterable": ["allCases", "AllCases"], "RawRepresentable": raw,
            "OptionSet": raw, "Error": [], "CustomStringConvertible": ["description"],
            "CustomDebugStringConvertible": ["debugDescription"], "NSCopying": ["copy"],
            "NSMutableCopying": ["mutableCopy"],
            "NSObject": ["isEqual", "hash"], "Sequence": ["makeIterator", "next", "Element", "Iterator"],
            "IteratorProtocol": ["next", "Element"], "Strideable": ["distance", "advanced", "Stride"],
            "Collection": [
                "startIndex", "endIndex", "index", "subscript", "Element", "Index", "replaceSubrange",
                "init()",
            ],
            "CodingKey": ["stringValue", "intValue", "init"], "AdditiveArithmetic": ["zero", "+", "-"],
            "propertyWrapper": ["wrappedValue", "projectedValue", "init", "subscript"],
            "dynamicMemberLookup": ["subscript"],
        ]
    }()
}

extension AppType {
    var isCodable: Bool { !foreignAncestry.isDisjoint(with: ["Codable", "Decodable", "Encodable"]) }
}

extension Selection {
    /// The methods by which data sources count their sections and items.
    var countingMethods: [Declaration] {
        let counters = kept.filter {
            $0.name == "numberOfSections"
                || ["numberOfItemsInSection", "numberOfRowsInSection"].contains($0.labels.last)
        }
        return counters.sorted { ($0.qualifiedSelector, $0.file.path) < ($1.qualifiedSelector, $1.file.path) }
    }
}
