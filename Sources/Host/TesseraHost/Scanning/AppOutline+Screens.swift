import TesseraLayout
import TesseraSystem

/// A collection screen or a layout that a scan has found.
package struct FoundDeclaration: Sendable, Equatable {
    package enum Kind: String, Sendable {
        case controller, view, preview, layout
    }

    package var name: String
    package var kind: Kind
    package var file: String
    package var line: Int
    /// For a layout, whether the app's code or a storyboard makes one.
    package var isUsed: Bool = false
}

extension AppOutline {
    /// The controllers, views and cells that own a collection view, their named previews, and the layout classes.
    package func declarations() -> [FoundDeclaration] {
        let classes = ClassTable(of: self)
        let ownSources = sources.filter {
            !$0.isForAnotherSystem && ($0.file.isNamed || !$0.file.isInLibrary)
        }
        return ownSources.flatMap { source in
            let found = source.outline.groups.filter { $0.keyword == "class" }.compactMap { group in
                classes.kind(of: group).map {
                    FoundDeclaration(
                        name: group.name, kind: $0, file: Path.normalized(source.file.path), line: group.line,
                        isUsed: classes.used.contains(group.name))
                }
            }
            let previews = source.outline.previews.filter { $0.made.contains(where: classes.ownsCollection) }
            return found
                + previews.map {
                    FoundDeclaration(
                        name: $0.title, kind: .preview, file: Path.normalized(source.file.path), line: $0.line
                    )
                }
        }
    }
}

extension AppFiles.File {
    /// Whether CocoaPods or Carthage has checked it out.
    fileprivate var isInLibrary: Bool {
        path.split(separator: "/").contains { $0 == "Pods" || $0 == "Checkouts" }
    }
}

/// The app's classes by name, each with what its extensions add.
private struct ClassTable {
    private var groups: [String: SwiftOutline.Group] = [:]
    private var superclasses: [String: String]
    private var withCollectionInFile: Set<String> = []
    /// The classes that code makes, or that a storyboard or xib does.
    private(set) var used: Set<String> = []
    /// The views that a controller holds and feeds, which are nothing without it.
    private var fedByController: Set<String> = []
    private let bases: Set<String>

    init(of app: AppOutline) {
        superclasses = app.objectiveCSuperclasses
        let all = app.sources.flatMap(\.outline.groups)
        for group in all where group.keyword == "class" && groups[group.name] == nil {
            (groups[group.name], superclasses[group.name]) = (group, group.inherited.first)
        }
        for group in all {
            used.formUnion(group.made)
            guard group.keyword == "extension" else { continue }
            groups[group.name]?.made.formUnion(group.made)
            groups[group.name]?.inherited += group.inherited
        }
        for interface in app.interfaces {
            used.formUnion(interface.classes)
            if interface.hasCollectionView, let root = interface.rootClasses.first(where: { !$0.isEmpty }) {
                withCollectionInFile.insert(root)
            }
        }
        bases = Set(superclasses.values)
        for group in groups.values where isController(group.name) {
            fedByController.formUnion(group.held.union(group.made).filter(needsFeeding))
        }
    }

    func kind(of group: SwiftOutline.Group) -> FoundDeclaration.Kind? {
        if lineage(of: group.name).dropFirst().contains(where: {
            $0.hasPrefix("UICollectionView") && $0.hasSuffix("Layout") && !$0.contains("Delegate")
        }) {
            return .layout
        }
        // A class that is only ever inherited from is no screen by itself.
        guard !group.isGeneric, !bases.contains(group.name) || used.contains(group.name),
            ownsCollection(group.name)
        else { return nil }
        return isController(group.name)
            ? .controller : isView(group.name) && !fedByController.contains(group.name) ? .view : nil
    }

    func ownsCollection(_ name: String) -> Bool {
        holdsCollection(name)
            || (isController(name) && parts(of: name).contains(where: fedByController.contains))
    }

    private func holdsCollection(_ name: String) -> Bool {
        let lineage = lineage(of: name)
        return lineage.dropFirst().contains { $0.hasSuffix("CollectionViewController") && groups[$0] == nil }
            || lineage.contains(where: withCollectionInFile.contains)
            || parts(of: name).contains { self.lineage(of: $0).contains("UICollectionView") }
    }

    private func needsFeeding(_ name: String) -> Bool {
        guard groups[name] != nil, isView(name), !lineage(of: name).contains(where: { $0.hasSuffix("Cell") }),
            holdsCollection(name)
        else { return false }
        let names = lineage(of: name).compactMap { groups[$0] }.flatMap { $0.inherited + $0.held + $0.made }
        return !names.contains { $0.hasSuffix("DataSource") }
    }

    private func parts(of name: String) -> [String] {
        lineage(of: name).compactMap { groups[$0] }.flatMap { $0.held.union($0.made) }
    }
    private func isController(_ name: String) -> Bool {
        foreignBases(of: name).contains { $0.hasSuffix("Controller") }
    }

    private func isView(_ name: String) -> Bool {
        !lineage(of: name).contains("UICollectionView")
            && foreignBases(of: name).contains { base in
                ["View", "Cell", "Control"].contains(where: base.hasSuffix)
            }
    }

    private func foreignBases(of name: String) -> [String] {
        lineage(of: name).dropFirst().filter { groups[$0] == nil }
    }

    /// In code that does not compile, a class may inherit from itself.
    private func lineage(of name: String) -> [String] {
        Array(sequence(first: name) { superclasses[$0] }.prefix(20))
    }
}
