import SwiftSyntax

/// The declarations that the layout needs. The rest of the app is left out, so it need not compile here.
///
/// Classes and protocols are kept whole. Screens (view controllers, views and cells) are hollowed: they
/// keep only the members that kept code names. Structs, enums and extensions of UIKit's types likewise
/// lose the methods that nothing names.
final class Selection {
    let program: Program
    let entry: Entry
    private(set) var kept: Set<Declaration> = []
    private var mentions: Mentions = Mentions()
    /// What the members of a class hierarchy ask of `self`, by the hierarchy's top class.
    private var ownMentions: [Declaration: Set<String>] = [:]

    init(from entry: Entry, in program: Program) {
        self.program = program
        self.entry = entry
        mentions.free = ["SceneSource"]
        for declaration in sequence(first: entry.declaration, next: program.owner) { keep(declaration) }
        var count = 0
        while count != kept.count {
            count = kept.count
            for declaration in program.declarations where !kept.contains(declaration) && isNeeded(declaration)
            {
                keep(declaration)
            }
            for type in kept.filter({ $0.isType && isHollow($0) }) {
                for adopted in keptProtocols(of: type) {
                    mentions.free.insert(adopted.name)
                    ownMentions[family(of: type), default: []].formUnion(adopted.members.flatMap(\.names))
                }
            }
        }
    }

    func isController(_ type: Declaration) -> Bool {
        let base = program.foreignBase(of: type)
        return base.hasSuffix("Controller") || base.hasSuffix("VC")
    }

    func isView(_ type: Declaration) -> Bool {
        ["View", "Cell", "Control", "Button", "Label"].contains(
            where: program.foreignBase(of: type).hasSuffix)
    }

    func isHollow(_ type: Declaration) -> Bool {
        if isController(type) { return true }
        if !type.isClass {
            let screens = ["View", "UIViewRepresentable", "UIViewControllerRepresentable"]
            return !type.isProtocol && program.supertypes(of: type).contains(where: screens.contains)
        }
        let ownsEntry = program.owner(of: entry.declaration).map(program.lineage)?.contains(type) ?? false
        if isView(type) { return ownsEntry || !isConstructed(type) }
        guard ownsEntry, !program.isLayout(type.qualifiedName), !isConstructed(type) else { return false }
        return !type.members.contains { $0.initializer?.signature.needsArguments == false }
    }

    /// The protocols that a hollow type still adopts, because kept code uses what their extensions give it.
    func keptProtocols(of type: Declaration) -> [Declaration] {
        program.supertypes(of: type).compactMap { program.type(named: $0) }.filter { adopted in
            adopted.isProtocol
                && program.extensions(of: adopted.name).flatMap(\.members).contains { isNamed($0, in: type) }
        }
    }

    func overridesKeptMember(_ member: Declaration, in owner: Declaration) -> Bool {
        program.lineage(of: owner).dropFirst().flatMap(program.members).contains {
            $0.name == member.name && kept.contains($0)
        }
    }

    private func isConstructed(_ type: Declaration) -> Bool {
        mentions.called.contains { program.type(named: $0).map(program.lineage)?.contains(type) ?? false }
    }

    private func family(of type: Declaration) -> Declaration { program.lineage(of: type).last ?? type }

    private func keep(_ declaration: Declaration) {
        kept.insert(declaration)
        if let parent = declaration.parent, !kept.contains(parent) { keep(parent) }
        let type = declaration.isExtension ? program.type(named: declaration.qualifiedName) : declaration
        if let type, declaration.group != nil, isHollow(type) {
            mentions.free.formUnion(program.lineage(of: type).map(\.name))
            return
        }
        let found = Mentions(in: declaration.node)
        mentions.formUnion(found)
        if declaration.parent?.isProtocol == true { mentions.members.formUnion(declaration.names) }
        for owner in sequence(first: declaration, next: program.owner).dropFirst() {
            ownMentions[family(of: owner), default: []].formUnion(found.own)
        }
    }

    private func isNeeded(_ declaration: Declaration) -> Bool {
        guard let parent = declaration.parent else { return isNeededAtTopLevel(declaration) }
        guard kept.contains(parent) else { return false }
        guard let owner = program.owner(of: declaration) else {
            return !parent.inherited.isEmpty || isNamedInForeignExtension(declaration)
        }
        if isHollow(owner) { return isNeeded(declaration, inHollow: owner) }
        // Nothing here sends a view its events, and TesseraUIKit lacks most of them.
        if isView(owner), declaration.function != nil, declaration.modifier("override") != nil {
            return isNamed(declaration)
        }
        let isOptional =
            declaration.isType || (declaration.function != nil && !declaration.isOperator)
            || (declaration.variable != nil && (declaration.isStatic || !declaration.isStored))
        return !isOptional || !canLoseMembers(owner) || isNamed(declaration)
            || Self.implicitlyUsed.contains(declaration.name)
    }

    private func isNeededAtTopLevel(_ declaration: Declaration) -> Bool {
        if [.importDecl, .operatorDecl, .precedenceGroupDecl].contains(declaration.node.kind) { return true }
        if declaration.isOperator, let signature = declaration.function?.signature {
            let operands = signature.identifiers.compactMap { program.type(named: $0) }
            return mentions.free.contains(declaration.name) && operands.allSatisfy(kept.contains)
        }
        guard declaration.isExtension else {
            return declaration.names.contains(where: mentions.free.contains)
        }
        if let type = program.type(named: declaration.qualifiedName) { return kept.contains(type) }

        let name = program.resolved(declaration.qualifiedName)
        let outermost = String(name.prefix { $0 != "." })
        guard program.type(named: outermost) == nil, mentions.free.contains(outermost) || isAlwaysAtHand(name)
        else { return false }
        if name == "SceneSource" { return true }
        if declaration.inherited.isEmpty {
            return declaration.members.contains(where: isNamedInForeignExtension)
        }
        return declaration.inherited.contains { adopted in
            guard let type = program.type(named: adopted) else { return Self.harmless.contains(adopted) }
            return kept.contains(type) || program.members(of: type).contains(where: isNamed)
        }
    }

    private func isNeeded(_ member: Declaration, inHollow owner: Declaration) -> Bool {
        guard isNamed(member, in: owner) else { return false }
        if member.isStored {
            // A property in an extension stands in for the stored one.
            let added = program.extensions(of: owner.qualifiedName).flatMap(\.members)
            return !added.contains { $0 != member && $0.variable != nil && $0.name == member.name }
        }
        return member.modifier("override") == nil || overridesKeptMember(member, in: owner)
    }

    private func isNamed(_ member: Declaration) -> Bool {
        member.names.contains { mentions.members.contains($0) || mentions.free.contains($0) }
    }

    private func isNamed(_ member: Declaration, in type: Declaration) -> Bool {
        let isOpenToOthers =
            member.isStatic || member.isType || member.node.is(TypeAliasDeclSyntax.self)
            || mentions.instances.contains(type.name)
        return member.names.contains {
            ownMentions[family(of: type)]?.contains($0) == true
                || (isOpenToOthers && mentions.members.contains($0))
        }
    }

    private func isNamedInForeignExtension(_ member: Declaration) -> Bool {
        if member.parent?.qualifiedName == "SceneSource" { return true }
        guard member.modifier("override") == nil else { return false }
        let parameters =
            member.initializer?.signature.parameterClause
            ?? member.node.as(SubscriptDeclSyntax.self)?.parameterClause
        guard let parameters else { return isNamed(member) }
        return parameters.parameters.allSatisfy {
            $0.defaultValue != nil || mentions.members.contains($0.firstName.plainText)
                || (member.initializer == nil && $0.secondName == nil)
        }
    }

    /// Whether no protocol could be relying on a member that nothing names.
    private func canLoseMembers(_ type: Declaration) -> Bool {
        guard !type.isClass, !type.isProtocol, type.group?.attributes.isEmpty == true else { return false }
        return program.supertypes(of: type).allSatisfy { name in
            (program.type(named: name)?.inherited ?? [name]).allSatisfy(Self.harmless.contains)
        }
    }

    /// Whether layout code meets values of this type without ever writing its name.
    private func isAlwaysAtHand(_ name: String) -> Bool {
        ["UICollection", "NSCollectionLayout", "CG"].contains(where: name.hasPrefix)
            || Self.common.contains(name)
    }

    private static let harmless: Set<String> = [
        "Equatable", "Hashable", "Comparable", "CaseIterable", "Identifiable", "Sendable", "Error", "Codable",
        "Decodable", "Encodable", "CustomStringConvertible", "Int", "String", "CGFloat", "Double",
    ]
    private static let implicitlyUsed: Set<String> = [
        "hash", "hashValue", "description", "allCases", "id", "rawValue", "encode", "CodingKeys",
        "callAsFunction",
    ]
    private static let common: Set<String> = [
        "Array", "ArraySlice", "ContiguousArray", "Dictionary", "Set", "Optional", "Range", "ClosedRange",
        "Sequence", "Collection", "MutableCollection", "BidirectionalCollection", "RandomAccessCollection",
        "RangeReplaceableCollection", "Equatable", "Comparable", "Numeric", "BinaryInteger", "FloatingPoint",
        "BinaryFloatingPoint", "Bool", "Int", "Double", "Float", "String", "IndexPath", "NSObject",
        "NSObjectProtocol", "UIEdgeInsets", "NSDirectionalEdgeInsets", "UIView", "UIScrollView",
        "UIViewController", "UITraitCollection", "UIColor", "UIFont", "CATransform3D",
    ]
}
