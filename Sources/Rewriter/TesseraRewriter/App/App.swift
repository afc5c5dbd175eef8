import SwiftSyntax
import TesseraBuild

/// The app's declarations by name. A file is parsed only when a name leads to it.
final class App {
    let request: BuildRequest
    let uiKit: UIKitSummary
    let index: SourceIndex
    /// Those that have been parsed so far.
    private(set) var files: [SourceFile] = []
    /// The views that are screens of this program.
    var viewScreens: Set<AppType> = []
    private(set) lazy var references: References = References(in: self)

    private let read: (BuildRequest.Source) -> SourceFile
    private let modulesByName: [String: AppModule]
    private var filesByIndex: [Int: SourceFile] = [:]
    private var topLevelByFile: [TopLevelQuestion: [Declaration]] = [:]
    private var typeDeclarations: [TypeQuestion: Declaration?] = [:]
    private var typesByEntry: [SourceIndex.Entry: AppType?] = [:]
    private var types: [Declaration: AppType] = [:]
    /// Each type that a module declares twice, with its other declaration.
    private(set) var duplicates: [Declaration: Declaration] = [:]

    private struct TopLevelQuestion: Hashable {
        var name: String
        var user: ObjectIdentifier?
        var module: String?
    }

    /// The members of one type or extension all get the same answer.
    private struct TypeQuestion: Hashable {
        var name: String
        var parent: Declaration?
        var file: ObjectIdentifier?
    }

    init(
        _ request: BuildRequest, uiKit: UIKitSummary,
        read: @escaping (BuildRequest.Source) -> SourceFile
    ) {
        self.request = request
        self.uiKit = uiKit
        self.read = read
        index = SourceIndex(of: request.sources)
        modulesByName = Dictionary(request.modules.map { ($0.name, $0) }) { first, _ in first }
    }

    /// Whether the program runs screens, and not a layout alone.
    var runsScreens: Bool { !request.screens.isEmpty || target.isLibrary }
    var target: AppModule { request.modules[request.modules.count - 1] }
    func module(named name: String) -> AppModule? { modulesByName[name] }
    func module(of file: SourceFile) -> AppModule { modulesByName[file.module] ?? target }

    /// Whether a declaration is in a library, which has been built whole before this program.
    func isPrebuilt(_ declaration: Declaration) -> Bool {
        declaration.file.module != target.name && module(of: declaration.file).isLibrary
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

    /// The classes that any storyboard or xib names.
    private(set) lazy var interfaceClasses: Set<String> = Set(request.interfaceScenes.flatMap(\.classes))

    /// The app delegate, and the scene delegates. Info.plist, and not code, may name those.
    private(set) lazy var launchTypes: [AppType] = {
        guard runsScreens, let main = request.mainClass.flatMap({ type(named: $0) }), main.isClass else {
            return []
        }
        let scenes = ["UIWindowSceneDelegate", "UISceneDelegate"].flatMap(index.descendants)
            .filter { isToBeCompiled(file: $0.file) }.compactMap(type)
        return [main] + scenes.unique.filter { $0.isClass && $0 !== main && !isPrebuilt($0.declaration) }
    }()

    func declares(_ name: String) -> Bool { index.declaringFiles[name] != nil }

    /// Whether `name` is a type from elsewhere, or the app's alias of one.
    func isForeign(_ name: String) -> Bool {
        // The scan's list of types spares parsing the file of each.
        !declares(name) || !index.typeNames.contains(name) && type(named: name) == nil
    }

    /// The declaration that stands for a header's constant, which a bridging header would have brought in.
    func headerConstant(named name: String) -> String? {
        guard runsScreens, !declares(name), !uiKit.names.contains(name),
            let constant = request.headerConstants[name]
        else { return nil }
        return "var `\(name)`: \(constant.type) { \(constant.value) }"
    }

    /// The top-level declarations called `name` that code in `user` can see, the nearest first.
    func topLevel(_ name: String, from user: SourceFile?, in module: String? = nil) -> [Declaration] {
        guard declares(name) || user != nil else { return [] }
        let question = TopLevelQuestion(name: name, user: user.map(ObjectIdentifier.init), module: module)
        if let known = topLevelByFile[question] { return known }
        let found = findTopLevel(name, from: user, in: module)
        topLevelByFile[question] = found
        return found
    }

    /// The type, alias or associated type that `name`, which may have dots, stands for inside `scope`.
    func typeDeclaration(named name: String, from scope: Declaration?) -> Declaration? {
        let question = TypeQuestion(
            name: name, parent: scope?.parent, file: scope.map { ObjectIdentifier($0.file) })
        if let known = typeDeclarations[question] { return known }
        let found = findTypeDeclaration(named: name, from: scope)
        typeDeclarations[question] = .some(found)
        return found
    }

    private func findTypeDeclaration(named name: String, from scope: Declaration?) -> Declaration? {
        var parts = name.split(separator: ".").map(String.init)[...]
        let isInModule = parts.count > 1 && isModule(parts.first ?? "", in: scope?.file)
        let module = isInModule ? parts.popFirst().flatMap { modulesByName[$0]?.name } : nil
        let inner = isInModule ? nil : scope
        guard let first = parts.popFirst() else { return nil }
        let start =
            enclosingTypes(of: inner).lazy.compactMap { $0.nestedType(named: first) }.first {
                $0.file === scope?.file || !$0.isHiddenFromOtherFiles
            } ?? inner?.parent?
            .nestedTypes[first]
            ?? topLevel(first, from: scope?.file, in: module).first { $0.isType || $0.isAlias }
        guard let start else { return typeInForeignExtension(name) }
        return parts.reduce(Optional(start)) { $0.flatMap { resolving($0) }?.nestedType(named: $1) }
    }

    /// The app's type that `name` stands for inside `scope`, through any aliases.
    func type(named name: String, from scope: Declaration? = nil) -> AppType? {
        typeDeclaration(named: name, from: scope).flatMap { resolving($0) }
    }

    /// `name`, or the parts of the composition, such as `A & B`, that it is an alias of.
    func composedNames(_ name: String, from scope: Declaration?, depth: Int = 0) -> [String] {
        guard depth < Self.mostAliases, let alias = typeDeclaration(named: name, from: scope),
            let parts = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value.composedNames,
            parts.count > 1
        else { return [name] }
        return parts.flatMap { composedNames($0, from: alias, depth: depth + 1) }
    }

    /// The type that a group of the scan's declares or extends.
    func type(of entry: SourceIndex.Entry) -> AppType? {
        if let known = typesByEntry[entry] { return known }
        let found = file(entry.file).declarations.filter { entry.type.hasPrefix($0.qualifiedName) }.flatMap(
            \.withAllMembers
        ).first { $0.group != nil && $0.qualifiedName == entry.type }.flatMap(type)
        typesByEntry[entry] = .some(found)
        return found
    }

    /// `name`, or the name of the type from elsewhere that it is an alias of.
    func unaliased(_ name: String, from scope: Declaration?) -> String {
        var name = name
        var scope = scope
        for _ in 0..<Self.mostAliases {
            guard let alias = typeDeclaration(named: name, from: scope), let target = alias.aliasedName else {
                break
            }
            name = target
            scope = alias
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
        ([name] + (index.aliasesByType[name] ?? []).subtracting([name]).sorted()).flatMap { name in
            // The scan has not seen an extension that `CellClosures` adds to the type's own file.
            let scanned = (index.extendingFiles[name] ?? []).unique.flatMap { file($0).declarations }
            return (scanned + (user?.declarations ?? [])).filter {
                $0.isExtension && $0.qualifiedName == name
            }.unique
        }
    }

    /// The types that some extension gives a member called `name`.
    func typesExtended(with name: String) -> [String] {
        (index.extensionsByMember[name] ?? []).map(\.type).unique
    }

    /// The types that some extension makes adopt a protocol.
    func typesExtended(toAdopt name: String) -> [String] {
        (index.extensionsByProtocol[name] ?? []).map(\.type).unique
    }

    /// The members called `name` in extensions of `type`. Files that extend it in other ways stay unread.
    func extensionMembers(named name: String, of type: String, near user: SourceFile?) -> [Declaration] {
        let indices = (index.extensionsByMember[name] ?? []).filter { $0.type == type }.map(\.file)
        return nearestFirst(indices, to: user).flatMap { file($0).declarations }
            .filter { $0.isExtension && $0.qualifiedName == type }.flatMap(\.members)
            .filter {
                $0.names.contains(name) && ($0.file === user || !$0.isHiddenFromOtherFiles)
            }
    }

    func isModule(_ name: String, in file: SourceFile?) -> Bool {
        ["Swift", "Foundation", "UIKit", "CoreGraphics", "QuartzCore"].contains(name)
            || ((file?.imports.contains(name) == true || modulesByName[name] != nil) && !declares(name))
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
        let outer = String(name[..<dot])
        let inner = String(name[dot...].dropFirst())
        return extensionMembers(named: inner, of: outer, near: nil).first { $0.isType || $0.isAlias }
            ?? typeInForeignExtension(outer).flatMap { resolving($0) }?.nestedType(named: inner)
    }

    func file(_ index: Int) -> SourceFile {
        if let file = filesByIndex[index] { return file }
        let file = read(request.sources[index])
        filesByIndex[index] = file
        files.append(file)
        return file
    }

    private func findTopLevel(_ name: String, from user: SourceFile?, in module: String?) -> [Declaration] {
        let own = user?.declarations.filter { $0.names.contains(name) } ?? []
        if own.contains(where: { $0.isPrivate && $0.function == nil }) { return own }
        let indices = (index.declaringFiles[name] ?? []).filter {
            module == nil || request.sources[$0].module == module
        }
        let found = nearestFirst(indices, to: user).flatMap { file($0).declarations }.filter {
            $0.names.contains(name) && canSee($0, from: user)
        }
        guard let first = found.first, first.function == nil, first.kind != .operatorDecl else {
            return found
        }
        // A module has room for one type or variable of each name, and preview code may replace the app's.
        let equals = found.filter {
            $0.function == nil && $0.file.module == first.file.module
                && rank(of: $0.file.source, for: user) == rank(of: first.file.source, for: user)
        }
        if equals.count > 1, let preview = equals.first(where: \.file.holdsPreviews) { return [preview] }
        if first.isType, let other = equals.first(where: { $0.isType && $0.file !== first.file }) {
            duplicates[first] = other
        }
        return [first]
    }

    private func canSee(_ declaration: Declaration, from user: SourceFile?) -> Bool {
        guard let user else { return !declaration.isPrivate }
        if declaration.file.module == user.module {
            return !declaration.isPrivate || declaration.file === user
        }
        let hasNoAccessLevel = [.operatorDecl, .precedenceGroupDecl].contains(declaration.kind)
        if declaration.isPublic || hasNoAccessLevel { return true }
        let importsAsTestable = user.importDeclarations.contains {
            $0.attributes.oneLine.contains("testable")
        }
        return importsAsTestable && !declaration.isPrivate
    }

    /// The files that code in `user` may use, in the order in which they win.
    private func nearestFirst(_ indices: [Int], to user: SourceFile?) -> [Int] {
        let ranked = indices.unique.compactMap { index in
            rank(of: request.sources[index], for: user).map { ($0, index) }
        }
        return ranked.sorted(by: <).map(\.1)
    }

    /// The lower wins. It is `nil` for a module that `user` does not depend on.
    private func rank(of source: BuildRequest.Source, for user: SourceFile?) -> Int? {
        let home = user.map(module) ?? target
        guard source.module != home.name else {
            return source.isForAnotherSystem ? 2 : source.isOutsideTarget ? 1 : 0
        }
        guard home.dependencies.contains(source.module) else { return nil }
        if user?.imports.contains(source.module) == true { return 3 }
        return modulesByName[source.module]?.isLibrary == true ? 5 : 4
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
