/// The app's classes by name, each with what its extensions add.
struct ClassTable {
    private var groups: [String: SwiftScan.Group] = [:]
    private var superclasses: [String: String]
    /// The list that a storyboard or xib gives a class.
    private var listsInFiles: [String: FoundDeclaration.Kind] = [:]
    /// The classes that code makes, or that a storyboard or xib does.
    private(set) var used: Set<String> = []
    /// The views that a controller holds and feeds, which are nothing without it.
    private var fedByController: Set<String> = []
    private let bases: Set<String>

    /// UIKit's view controllers whose names do not say so.
    private static let containers: Set<String> = [
        "UINavigationController", "UITabBarController", "UIAlertController", "UISearchController",
        "UIImagePickerController",
    ]
    /// UIKit's views whose names do not end in View, Cell or Control.
    private static let otherViews: Set<String> = [
        "UILabel", "UIButton", "UITextField", "UISwitch", "UISlider", "UIStepper", "UIDatePicker",
        "UISearchBar",
        "UINavigationBar", "UITabBar", "UIToolbar",
    ]

    init(of app: AppScan) {
        superclasses = app.objectiveCSuperclasses
        // Of two classes with one name the first is taken, so the target's own come first.
        let own = app.sources.filter { $0.file.module == app.modules.last?.name && !$0.file.isOutsideTarget }
        let others = app.sources.filter {
            $0.file.module != app.modules.last?.name || $0.file.isOutsideTarget
        }
        let all = (own + others.filter { !$0.isInLibrary } + others.filter(\.isInLibrary)).flatMap(
            \.scan.groups)
        let protocols = Set(all.filter { $0.keyword == "protocol" }.map(\.name))
        let aliases = Dictionary(app.sources.flatMap(\.scan.aliases)) { first, _ in first }
        for group in all where group.keyword == "class" && groups[group.name] == nil {
            groups[group.name] = group
            superclasses[group.name] = group.inherited.first.flatMap {
                protocols.contains($0) ? nil : aliases[$0] ?? $0
            }
        }
        for group in all {
            used.formUnion(group.made)
            guard group.keyword == "extension" else { continue }
            groups[group.name]?.made.formUnion(group.made)
            groups[group.name]?.inherited += group.inherited
        }
        for interface in app.interfaces {
            used.formUnion(interface.classes)
            if let list = interface.list, let root = interface.rootClasses.first(where: { !$0.isEmpty }) {
                listsInFiles[root] = list
            }
        }
        bases = Set(superclasses.values)
        for group in groups.values where isController(group.name) {
            fedByController.formUnion(group.held.union(group.made).filter(needsFeeding))
        }
    }

    func kind(of group: SwiftScan.Group) -> FoundDeclaration.Kind? {
        let name = group.name
        if lineage(of: name).dropFirst().contains(where: {
            $0.hasPrefix("UICollectionView") && $0.hasSuffix("Layout") && !$0.contains("Delegate")
        }) {
            return .layout
        }
        // A class that is only ever inherited from is no screen by itself.
        guard !group.isGeneric, !bases.contains(name) || used.contains(name) else { return nil }
        guard isController(name) else { return isView(name) ? .view : nil }
        let views = parts(of: name).filter(isView)
        return list(of: name) ?? views.sorted().lazy.filter { !isCell($0) }.compactMap(list).first ?? .plain
    }

    func fillsCollection(_ view: String) -> Bool {
        list(of: view) == .collection && !lineage(of: view).contains("UICollectionView")
            && !fedByController.contains(view)
    }

    func hostsSwiftUI(_ name: String) -> Bool { lineage(of: name).contains("UIHostingController") }

    /// Whether a class of the app's or of UIKit's is one.
    func isViewOrController(_ name: String) -> Bool {
        guard groups[name] == nil else { return isView(name) || isController(name) }
        return name.hasPrefix("UI") && (Self.namesView(name) || Self.namesController(name))
    }

    /// The list that a class is, or has for its own.
    private func list(of name: String) -> FoundDeclaration.Kind? {
        let foreign = foreignBases(of: name)
        if foreign.contains(where: { $0.hasSuffix("CollectionViewController") }) { return .collection }
        if foreign.contains(where: { $0.hasSuffix("TableViewController") }) { return .table }
        if let list = lineage(of: name).lazy.compactMap({ listsInFiles[$0] }).first { return list }
        let held = Set(parts(of: name).flatMap(lineage))
        return held.contains("UICollectionView") ? .collection : held.contains("UITableView") ? .table : nil
    }

    private func needsFeeding(_ name: String) -> Bool {
        guard isView(name), !isCell(name), list(of: name) == .collection else { return false }
        let names = lineage(of: name).compactMap { groups[$0] }.flatMap { $0.inherited + $0.held + $0.made }
        return !names.contains { $0.hasSuffix("DataSource") }
    }

    private func parts(of name: String) -> [String] {
        lineage(of: name).compactMap { groups[$0] }.flatMap { $0.held.union($0.made) }
    }

    private func isController(_ name: String) -> Bool {
        foreignBases(of: name).last.map(Self.namesController) ?? false
    }
    private func isView(_ name: String) -> Bool { foreignBases(of: name).last.map(Self.namesView) ?? false }
    private func isCell(_ name: String) -> Bool { foreignBases(of: name).last?.hasSuffix("Cell") ?? false }

    /// Apple has many controllers that are not view controllers. A library's is taken to be one.
    private static func namesController(_ base: String) -> Bool {
        guard base.hasPrefix("UI") else { return base.hasSuffix("Controller") && !base.hasPrefix("NS") }
        return base.hasSuffix("ViewController") || containers.contains(base)
    }

    private static func namesView(_ base: String) -> Bool {
        otherViews.contains(base)
            || (!base.hasPrefix("NS") && ["View", "Cell", "Control"].contains(where: base.hasSuffix))
    }

    private func foreignBases(of name: String) -> [String] {
        lineage(of: name).dropFirst().filter { groups[$0] == nil }
    }

    /// In code that does not compile, a class may inherit from itself.
    private func lineage(of name: String) -> [String] {
        Array(sequence(first: name) { superclasses[$0] }.prefix(20))
    }
}
