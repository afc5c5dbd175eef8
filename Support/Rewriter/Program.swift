import SwiftSyntax

/// The declarations of all the files, and how their types are related.
final class Program {
    /// Every declaration, each before its members.
    private(set) var declarations: [Declaration] = []
    let files: [SourceFile]
    private var typesByName: [String: Declaration] = [:]
    private var aliases: [String: String] = [:]
    private var extensionsByType: [String: [Declaration]] = [:]

    init(_ files: [SourceFile]) {
        self.files = files
        for file in files {
            for statement in file.tree.statements {
                guard let node = statement.item.as(DeclSyntax.self) else { continue }
                add(Declaration(node, item: Syntax(statement), in: file, parent: nil))
            }
        }
        for declaration in declarations where declaration.isExtension {
            extensionsByType[resolved(declaration.qualifiedName), default: []].append(declaration)
        }
    }

    var types: [Declaration] { declarations.filter(\.isType) }

    /// The name that a chain of top-level type aliases ends at.
    func resolved(_ name: String) -> String { chain(from: name) { aliases[$0] }.last ?? name }

    /// The user's type of that name, as seen from `scope`.
    func type(named name: String, from scope: Declaration? = nil) -> Declaration? {
        scope.flatMap { typesByName[$0.qualifiedName + "." + name] ?? type(named: name, from: $0.parent) }
            ?? typesByName[resolved(name)]
    }

    /// The user's type that a member belongs to.
    func owner(of member: Declaration) -> Declaration? {
        member.parent.flatMap { $0.isExtension ? type(named: $0.qualifiedName) : $0 }
    }

    func extensions(of typeName: String) -> [Declaration] { extensionsByType[typeName] ?? [] }

    /// A type's members, with those of its extensions.
    func members(of type: Declaration) -> [Declaration] {
        type.members + extensions(of: type.qualifiedName).flatMap(\.members)
    }

    /// What a type inherits or adopts, in its declaration and its extensions.
    func supertypes(of type: Declaration) -> [String] {
        type.inherited + extensions(of: type.qualifiedName).flatMap(\.inherited)
    }

    /// A class and those of its superclasses that the user wrote, nearest first.
    func lineage(of type: Declaration) -> [Declaration] {
        chain(from: type) { current in
            let parent = current.inherited.first.flatMap { self.type(named: $0, from: current.parent) }
            return current.isClass && parent?.isClass == true ? parent : nil
        }
    }

    /// The class from elsewhere, such as UIKit, that a class descends from; empty if there is none.
    func foreignBase(of type: Declaration) -> String {
        guard type.isClass, let base = lineage(of: type).last?.inherited.first else { return "" }
        return self.type(named: base) == nil ? resolved(base) : ""
    }

    func isLayout(_ typeName: String) -> Bool {
        ["UICollectionViewLayout", "UICollectionViewFlowLayout", "UICollectionViewCompositionalLayout"]
            .contains(type(named: typeName).map(foreignBase) ?? resolved(typeName))
    }

    var layoutClasses: [Declaration] { types.filter { isLayout($0.qualifiedName) } }

    /// Whether `typeName` adopts a protocol, directly or through another.
    func adopts(_ typeName: String, _ protocolName: String) -> Bool {
        var seen: Set<String> = []
        var waiting = [typeName]
        while let name = waiting.popLast() {
            guard seen.insert(name).inserted else { continue }
            waiting += (type(named: name)?.inherited ?? []) + extensions(of: name).flatMap(\.inherited)
        }
        return typeName != protocolName && seen.contains(protocolName)
    }

    private func add(_ declaration: Declaration) {
        declarations.append(declaration)
        if declaration.isType, typesByName[declaration.qualifiedName] == nil {
            typesByName[declaration.qualifiedName] = declaration
        }
        if declaration.parent == nil, let alias = declaration.node.as(TypeAliasDeclSyntax.self) {
            aliases[declaration.name] = alias.initializer.value.plainName
        }
        for member in declaration.members { add(member) }
    }

    /// Follows `next` until it ends or, in code that will not compile, comes round again.
    private func chain<Link: Equatable>(from first: Link, next: (Link) -> Link?) -> [Link] {
        var links = [first]
        while let link = links.last.flatMap(next), !links.contains(link) { links.append(link) }
        return links
    }
}
