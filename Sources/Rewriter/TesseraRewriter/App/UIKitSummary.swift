import Foundation
import SwiftSyntax

/// What the rewriter must know of the headless UIKit and the driver. It is read from their sources, so that
/// adding to them needs no change here.
struct UIKitSummary: Codable {
    /// What each public type inherits or adopts.
    var supertypes: [String: [String]] = [:]
    var classes: Set<String> = []
    /// The names that the runtime uses anywhere. It never calls an override of any other.
    var used: Set<String> = []
    /// Every public name, at any depth.
    var names: Set<String> = []
    /// The types that hold each public type which is not at the top level, such as `Future` for `Promise`.
    var holders: [String: Set<String>] = [:]
    /// The public static members, each as its type's name, a dot and its own.
    var staticMembers: Set<String> = []
    /// The names of each class's public instance members, with spaces between. One string is quick to decode.
    var instanceMembers: [String: String] = [:]
    /// The names that the runtime uses without declaring them, which are Swift's or Foundation's.
    var systemNames: Set<String> = []
    /// The selectors of the methods, initializers and properties that UIKit or the driver really calls.
    var called: Set<String> = []
    /// The selectors of each protocol's requirements.
    var requirements: [String: [String]] = [:]
    /// By the name of a method, the protocols that each stand for one optional method of that name.
    var callbacks: [String: [Callback]] = [:]

    struct Callback: Codable {
        var protocolName: String
        var name: String
        var labels: [String]
        var senderType: String?

        /// Whether a flow layout asks it for a size, an inset or a spacing.
        var givesGeometry: Bool { labels.dropFirst().first == "layout" }
    }

    init(reading files: [SourceFile]) {
        // A declaration does not keep its file alive, and needs it to parse a method.
        defer { withExtendedLifetime(files) {} }
        let declarations = files.flatMap(\.allDeclarations)
        var calls: [String: Set<[String]?>] = [:]
        for mention in declarations.flatMap(\.code.allMentions) {
            calls[mention.name, default: []].insert(mention.labels)
            if mention.receiver == .none, mention.name.isCapitalized { systemNames.insert(mention.name) }
        }
        used = Set(calls.keys)
        systemNames.subtract(declarations.flatMap(\.names))
        systemNames = systemNames.filter(Self.isSurelySystem)
        for declaration in declarations where Self.isVisible(declaration) {
            names.formUnion(declaration.names)
            // The app's extensions of a generic type name its parameters.
            let generics =
                declaration.isType
                ? declaration.node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause : nil
            names.formUnion(generics?.parameters.map(\.name.text) ?? [])
            for parameter in generics?.parameters ?? [] {
                holders[parameter.name.text, default: []].insert(declaration.qualifiedName)
            }
            if let parent = declaration.parent, declaration.isType || declaration.isAlias {
                holders[declaration.name, default: []].insert(parent.qualifiedName)
            }
            if declaration.group != nil {
                supertypes[declaration.qualifiedName, default: []] += declaration.inherited
            }
            if declaration.isStatic, let type = declaration.parent?.qualifiedName {
                staticMembers.formUnion(declaration.names.map { type + "." + $0 })
            }
            if !declaration.isStatic, declaration.group == nil, let type = declaration.parent?.qualifiedName {
                instanceMembers[type, default: ""] += declaration.names.map { $0 + " " }.joined()
            }
            if declaration.isClass { classes.insert(declaration.qualifiedName) }
            let isCalled = calls[declaration.name]?.contains {
                $0.map(declaration.accepts) ?? !declaration.isFunction
            }
            if isCalled == true || declaration.initializer != nil { called.insert(declaration.selector) }
            guard let parent = declaration.parent, parent.isProtocol else { continue }
            if parent.inherited.contains("_Callback") {
                let sender = declaration.parameters.first?.type.plainName
                callbacks[declaration.name, default: []].append(
                    Callback(
                        protocolName: parent.name, name: declaration.name, labels: declaration.labels,
                        senderType: sender))
            } else {
                requirements[parent.name, default: []].append(declaration.selector)
            }
        }
        for declaration in declarations where declaration.parent == nil { holders[declaration.name] = nil }
    }

    /// A type of UIKit's, and all that it inherits or adopts.
    func ancestry(of name: String) -> [String] {
        [name] + (supertypes[name] ?? []).filter { $0 != name }.flatMap(ancestry)
    }

    /// Of the views that declare a member, the one with the fewest ancestors.
    func mostGeneralView(withMember name: String) -> String? {
        let owners = instanceMembers.filter { $0.value.split(separator: " ").contains(name[...]) }.keys
        let views = owners.filter { ancestry(of: $0).contains("UIView") }.sorted()
        return views.min {
            ancestry(of: $0).count { classes.contains($0) } < ancestry(of: $1).count { classes.contains($0) }
        }
    }

    /// The optional delegate method that has this Swift name, these labels and this type of first argument.
    func callback(named name: String, labels: [String], sender: String?) -> Callback? {
        callbacks[name]?.first { $0.labels == labels && $0.senderType == sender }
    }

    private static func isVisible(_ declaration: Declaration) -> Bool {
        if declaration.has("public") || declaration.has("open") || declaration.isExtension { return true }
        let isImplied = declaration.parent?.isProtocol == true || declaration.kind == .enumCaseDecl
        return isImplied && declaration.parent.map(isVisible) == true
    }

    /// The runtime also names types of Tessera's own modules, which the app cannot see.
    private static func isSurelySystem(_ name: String) -> Bool {
        name.hasPrefix("NS") || name.hasPrefix("CG")
            || [
                "Any", "AnyObject", "AnyClass", "Void", "Bool", "Int", "UInt", "Double", "Float", "String",
                "Array",
                "Set", "Dictionary", "IndexPath", "Hashable", "Equatable", "Sendable", "CaseIterable",
                "Range",
            ].contains(name)
    }
}

extension Declaration {
    fileprivate var isFunction: Bool { signature != nil }
}
