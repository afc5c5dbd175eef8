import SwiftSyntax
import TesseraBuild

/// The app's declarations by name. A file is parsed only when a name leads to it.
final class App {
    var request: BuildRequest
    let uiKit: UIKitSummary
    private(set) var files: [SourceFile] = []
    /// The file that names the screen. Its declarations beat the app's own, so that a preview can replace them.
    var entryFile: SourceFile?

    private let read: (BuildRequest.Source) -> SourceFile
    private var filesByIndex: [Int: SourceFile] = [:]
    private var declaringFiles: [String: [Int]] = [:]
    private var aliasesByType: [String: Set<String>] = [:]
    private lazy var aliasNames: Set<String> = Set(aliasesByType.values.joined())
    private var extendingFiles: [String: [Int]] = [:]
    private var extensionsByMember: [String: [(file: Int, type: String)]] = [:]
    private var extensionsByProtocol: [String: [(file: Int, type: String)]] = [:]
    private var chosenTypes: [String: Declaration?] = [:]
    private var types: [Declaration: AppType] = [:]

    init(
        _ request: BuildRequest, uiKit: UIKitSummary,
        read: @escaping (BuildRequest.Source) -> SourceFile
    ) {
        (self.request, self.uiKit, self.read) = (request, uiKit, read)
        for (index, source) in request.sources.enumerated() {
            for name in source.names { declaringFiles[name, default: []].append(index) }
            for (alias, type) in source.aliases { aliasesByType[type, default: []].insert(alias) }
            for added in source.extensions {
                extendingFiles[added.type, default: []].append(index)
                for name in added.members {
                    extensionsByMember[name, default: []].append((index, added.type))
                }
                for name in added.adopts {
                    extensionsByProtocol[name, default: []].append((index, added.type))
                }
            }
        }
    }

    /// The files in which the scan saw something that may be the entry.
    var entryFiles: [SourceFile] {
        request.sources.indices.filter { request.sources[$0].mayHoldEntry }.map(file)
    }

    /// Each is parsed as it is reached, so this is for the rare question that nothing else can answer.
    var allFiles: some Sequence<SourceFile> { request.sources.indices.lazy.map(file) }

    /// The places in the request of the xibs and storyboard scenes that go by each name.
    private(set) lazy var interfaceScenesByName: [String?: [Int]] = Dictionary(
        grouping: request.interfaceScenes.indices, by: { request.interfaceScenes[$0].name })

    func declares(_ name: String) -> Bool { declaringFiles[name] != nil }

    /// Whether `name` is a type from elsewhere, or the app's alias of one.
    func isForeign(_ name: String) -> Bool {
        // The scan's list of aliases spares parsing the file of every type.
        !declares(name) || aliasNames.contains(name) && type(named: name) == nil
    }

    /// The declaration that stands for a header's constant, which a bridging header would have brought in.
    func headerConstant(named name: String) -> String? {
        guard request.screen != nil, !declares(name), !uiKit.names.contains(name),
            let constant = request.headerConstants[name]
        else { return nil }
        return "var `\(name)`: \(constant.type) { \(constant.value) }"
    }

    /// The top-level declarations called `name` that code in `user` can see, the nearest first.
    func topLevel(_ name: String, from user: SourceFile?) -> [Declaration] {
        let own = user?.declarations.filter { $0.names.contains(name) } ?? []
        if own.contains(where: { $0.isPrivate && $0.function == nil }) { return own }
        if let chosen = chosenTypes[name], let chosen { return [chosen] }
        var found: [Declaration] = []
        for index in nearestFirst(declaringFiles[name] ?? [], to: entryFile ?? user)
        where isVisible(index, from: user) {
            found += file(index).declarations.filter {
                $0.names.contains(name) && (!$0.isPrivate || $0.file === user)
            }
            // All the targets become one module, which has room for one type or variable of each name.
            if let first = found.first, first.function == nil, first.node.kind != .operatorDecl {
                chosenTypes[name] = first
                return [first]
            }
        }
        return found
    }

    /// The type, alias or associated type that `name`, which may have dots, stands for inside `scope`.
    func typeDeclaration(named name: String, from scope: Declaration?) -> Declaration? {
        var parts = name.split(separator: ".").map(String.init)[...]
        let isInModule = parts.count > 1 && isModule(parts.first ?? "", in: scope?.file)
        if isInModule { parts.removeFirst() }
        let inner = isInModule ? nil : scope
        guard let first = parts.popFirst() else { return nil }
        let start =
            enclosingTypes(of: inner).lazy.compactMap { $0.nestedType(named: first) }.first {
                $0.file === scope?.file || !$0.isHiddenFromOtherFiles
            } ?? inner?.parent?
            .nestedTypes[first]
            ?? topLevel(first, from: scope?.file).first { $0.isType || $0.isAlias }
        guard let start else { return typeInForeignExtension(name) }
        return parts.reduce(Optional(start)) { $0.flatMap { resolving($0) }?.nestedType(named: $1) }
    }

    /// The app's type that `name` stands for inside `scope`, through any aliases.
    func type(named name: String, from scope: Declaration? = nil) -> AppType? {
        typeDeclaration(named: name, from: scope).flatMap { resolving($0) }
    }

    /// `name`, or the name of the type from elsewhere that it is an alias of.
    func unaliased(_ name: String, from scope: Declaration?) -> String {
        var (name, scope) = (name, scope)
        for _ in 0..<Self.mostAliases {
            guard let alias = typeDeclaration(named: name, from: scope), let target = alias.aliasedName else {
                break
            }
            (name, scope) = (target, alias)
        }
        return name
    }

    /// The app's type that a member belongs to, or that a type or extension declares.
    func owner(of declaration: Declaration) -> AppType? { declaration.parent.flatMap(type(of:)) }

    func type(of group: Declaration) -> AppType? {
        if let known = types[group] { return known }
        let type =
            group.isType
            ? AppType(group, in: self)
            : group.isExtension
                ? typeDeclaration(named: group.qualifiedName, from: group).flatMap { resolving($0) } : nil
        types[group] = type
        return type
    }

    /// The types whose members `declaration` can name without a prefix, the innermost first.
    func enclosingTypes(of declaration: Declaration?) -> [AppType] {
        guard let parent = declaration?.parent, let type = type(of: parent) else { return [] }
        return [type] + enclosingTypes(of: type.declaration)
    }

    /// The extensions of a type, including those that name it by an alias.
    func extensions(ofTypeNamed name: String, near user: SourceFile?) -> [Declaration] {
        ([name] + (aliasesByType[name] ?? []).subtracting([name]).sorted()).flatMap { name in
            // The scan has not seen an extension that `CellClosures` adds to the type's own file.
            let scanned = nearestFirst(extendingFiles[name] ?? [], to: user).flatMap { file($0).declarations }
            return (scanned + (user?.declarations ?? [])).filter {
                $0.isExtension && $0.qualifiedName == name
            }.unique
        }
    }

    /// The types that some extension gives a member called `name`.
    func typesExtended(with name: String) -> [String] { (extensionsByMember[name] ?? []).map(\.type).unique }

    /// The types that some extension makes adopt a protocol.
    func typesExtended(toAdopt name: String) -> [String] {
        (extensionsByProtocol[name] ?? []).map(\.type).unique
    }

    /// The protocols that extensions in layout libraries make types adopt.
    private(set) lazy var protocolsAdoptedInLayoutLibraries: [AppType] = extensionsByProtocol.filter {
        $0.value.contains { LayoutLibrary.holds(fileAt: request.sources[$0.file].absolutePath) }
    }.keys.sorted().compactMap { type(named: $0) }

    /// The members called `name` in extensions of `type`. Files that extend it in other ways stay unread.
    func extensionMembers(named name: String, of type: String, near user: SourceFile?) -> [Declaration] {
        let indices = (extensionsByMember[name] ?? []).filter { $0.type == type }.map(\.file)
        // Swift shows a library's extensions to every file once one imports it, and that one may be unread.
        return nearestFirst(indices, to: user).filter {
            isVisible($0, from: user) || LayoutLibrary.holds(fileAt: request.sources[$0].absolutePath)
        }
        .flatMap { file($0).declarations }
        .filter { $0.isExtension && $0.qualifiedName == type }.flatMap(\.members)
        .filter {
            $0.names.contains(name) && ($0.file === user || !$0.isHiddenFromOtherFiles)
        }
    }

    func isModule(_ name: String, in file: SourceFile?) -> Bool {
        ["Swift", "Foundation", "UIKit", "CoreGraphics", "QuartzCore"].contains(name)
            || (file?.imports.contains(name) == true && !declares(name))
    }

    private static let mostAliases: Int = 8

    private func resolving(_ declaration: Declaration, depth: Int = 0) -> AppType? {
        guard declaration.isAlias else { return type(of: declaration) }
        guard depth < Self.mostAliases, let name = declaration.aliasedName,
            let target = typeDeclaration(named: name, from: declaration)
        else { return nil }
        return resolving(target, depth: depth + 1)
    }

    private func typeInForeignExtension(_ name: String) -> Declaration? {
        guard let dot = name.lastIndex(of: ".") else { return nil }
        let (outer, inner) = (String(name[..<dot]), String(name[dot...].dropFirst()))
        return extensionMembers(named: inner, of: outer, near: nil).first { $0.isType || $0.isAlias }
            ?? typeInForeignExtension(outer).flatMap { resolving($0) }?.nestedType(named: inner)
    }

    private func file(_ index: Int) -> SourceFile {
        if let file = filesByIndex[index] { return file }
        let file = read(request.sources[index])
        filesByIndex[index] = file
        files.append(file)
        return file
    }

    /// A library that CocoaPods or Carthage has checked out is seen only by the files that import it.
    private func isVisible(_ index: Int, from user: SourceFile?) -> Bool {
        let folders = request.sources[index].absolutePath.split(separator: "/")
        guard let user,
            let library = folders.drop(while: { $0 != "Pods" && $0 != "Checkouts" }).dropFirst().first
        else { return true }
        return user.path.contains("/\(library)/") || files.contains { $0.imports.contains(String(library)) }
    }

    private func nearestFirst(_ indices: [Int], to user: SourceFile?) -> [Int] {
        guard indices.count > 1 else { return indices }
        let folders = (user ?? entryFile)?.path.split(separator: "/") ?? []
        func rank(_ index: Int) -> [Int] {
            let source = request.sources[index]
            let shared = zip(source.absolutePath.split(separator: "/"), folders).prefix { $0 == $1 }.count
            return [
                source.absolutePath == entryFile?.path ? 0 : 1, source.isForAnotherSystem ? 1 : 0, -shared,
                index,
            ]
        }
        return indices.unique.map(rank).sorted { $0.lexicographicallyPrecedes($1) }.map { $0[3] }
    }
}

extension Declaration {
    fileprivate var aliasedName: String? { node.as(TypeAliasDeclSyntax.self)?.initializer.value.plainName }
}

extension Sequence where Element: Hashable {
    /// The elements in order, each once.
    var unique: [Element] {
        var seen: Set<Element> = []
        return filter { seen.insert($0).inserted }
    }
}
