import TesseraBuild

/// Which files declare what, from the host's scan. It answers without parsing any of them.
final class SourceIndex {
    /// A type or an extension, by its file's place in the request.
    struct Entry: Hashable {
        var file: Int
        var type: String
    }

    private(set) var declaringFiles: [String: [Int]] = [:]
    private(set) var extendingFiles: [String: [Int]] = [:]
    private(set) var aliasesByType: [String: Set<String>] = [:]
    private(set) var aliasNames: Set<String> = []
    /// The last names of the types, nested ones too.
    private(set) var typeNames: Set<String> = []
    private(set) var groupsByMember: [String: [Entry]] = [:]
    private(set) var extensionsByMember: [String: [Entry]] = [:]
    private(set) var extensionsByProtocol: [String: [Entry]] = [:]
    /// By the last name of what they inherit or adopt.
    private(set) var groupsByParent: [String: [Entry]] = [:]
    /// By module, what any of its files imports.
    private(set) var imports: [String: Set<String>] = [:]
    private(set) var reexports: [String: Set<String>] = [:]

    init(of sources: [BuildRequest.Source]) {
        for (file, source) in sources.enumerated() {
            for name in source.names { declaringFiles[name, default: []].append(file) }
            for (alias, type) in source.aliases { aliasesByType[type, default: []].insert(alias) }
            aliasNames.formUnion(source.aliases.keys)
            imports[source.module, default: []].formUnion(source.imports)
            reexports[source.module, default: []].formUnion(source.reexports)
            for group in source.groups { add(group, in: file) }
        }
    }

    /// The types and extensions that inherit or adopt `name`, directly or through others. It goes by names alone.
    func descendants(of name: String) -> [Entry] {
        var found: [Entry] = []
        var seen: Set<String> = []
        var waiting = [name.lastName]
        while let parent = waiting.popLast() {
            guard seen.insert(parent).inserted else { continue }
            let children = groupsByParent[parent] ?? []
            found += children
            waiting += children.map(\.type.lastName) + (aliasesByType[parent] ?? []).sorted()
        }
        return found
    }

    private func add(_ group: BuildRequest.Group, in file: Int) {
        let entry = Entry(file: file, type: group.type)
        for name in group.members { groupsByMember[name, default: []].append(entry) }
        for name in group.inherited { groupsByParent[name.lastName, default: []].append(entry) }
        guard group.isExtension else {
            typeNames.insert(group.type.lastName)
            return
        }
        extendingFiles[group.type, default: []].append(file)
        for name in group.members { extensionsByMember[name, default: []].append(entry) }
        for name in group.inherited { extensionsByProtocol[name, default: []].append(entry) }
    }
}

extension String {
    /// `Inner`, for `Outer.Inner`.
    var lastName: String {
        utf8.lastIndex(of: UInt8(ascii: ".")).map { String(self[utf8.index(after: $0)...]) } ?? self
    }
    /// `Outer`, for `Outer.Inner`.
    var firstName: String { String(prefix { $0 != "." }) }
}
