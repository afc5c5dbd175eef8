import SwiftSyntax

/// One of the app's types, with its extensions and its relatives.
final class AppType: Hashable {
    /// What a class is to UIKit.
    enum Role {
        case controller, view, layout
        /// A data source or delegate of a table or collection view.
        case source
        /// Layout attributes or an invalidation context, which UIKit makes by itself.
        case layoutValue
        case other
    }

    let declaration: Declaration
    private unowned let app: App
    private var knownSuperclass: AppType??
    private var knownProtocols: [AppType]?

    init(_ declaration: Declaration, in app: App) {
        self.declaration = declaration
        self.app = app
    }

    static func == (first: AppType, second: AppType) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    var name: String { declaration.name }
    var qualifiedName: String { declaration.qualifiedName }
    var module: String { declaration.file.module }
    var isGeneric: Bool { declaration.isGeneric }
    var isClass: Bool { declaration.isClass }
    var isProtocol: Bool { declaration.isProtocol }

    private(set) lazy var extensions: [Declaration] = app.extensions(
        ofTypeNamed: qualifiedName, near: declaration.file
    ).filter { !declaration.isPrivate || $0.file === declaration.file }.filter { added in
        // Another module's type of the same name has extensions of its own.
        let meant = app.topLevel(qualifiedName.firstName, from: added.file).first
        guard let meant, meant.isType, added.qualifiedName == qualifiedName else { return true }
        let outermost = Array(sequence(first: declaration, next: \.parent)).last ?? declaration
        guard outermost.isExtension else { return meant === outermost }
        return meant === app.topLevel(qualifiedName.firstName, from: outermost.file).first
    }

    /// The members of the type and its extensions. Of two that clash, one is left out.
    private(set) lazy var members: [Declaration] = {
        let added = extensions.flatMap(\.members)
        let replaced = Set(replacements.keys)
        var earlier: [String: [Declaration]] = [:]
        return (declaration.members + added).filter { member in
            let rivals = earlier[member.name] ?? []
            guard !replaced.contains(member), !rivals.contains(where: member.clashes) else { return false }
            earlier[member.name] = rivals + [member]
            return true
        }
    }()

    /// The type's own members that an extension stands in for, as an adapter's or a preview's may.
    private(set) lazy var replacements: [Declaration: Declaration] = {
        guard !isProtocol else { return [:] }
        var found: [Declaration: Declaration] = [:]
        let added = extensions.filter { $0.file.module == module }.flatMap(\.members)
        let own = Dictionary(grouping: declaration.members + added, by: \.name)
        for member in added where member.variable != nil || member.file.holdsPreviews {
            for other in own[member.name] ?? []
            where other !== member && other.selector == member.selector && other.isStatic == member.isStatic {
                let isPreview =
                    (member.file.holdsPreviews || member.isStored && !member.isStatic)
                    && other.file !== member.file
                let isSame = other.variable != nil || other.clashes(with: member)
                let isHidden = member.isHiddenFromOtherFiles
                if isPreview ? isSame : other.isStored && other.parent === declaration && !isHidden {
                    found[other] = member
                }
            }
        }
        return found
    }()

    private lazy var membersByName: [String: [Declaration]] = members.reduce(into: [:]) { table, member in
        for name in member.names { table[name, default: []].append(member) }
    }

    /// The members that assign to each name, or change it in place.
    private(set) lazy var writersByName: [String: [Declaration]] = members(byNamesWhere: \.isWritten)
    /// The members that use each name on `self`.
    private(set) lazy var usersByOwnName: [String: [Declaration]] = members {
        $0.receiver == .none || $0.receiver == .own
    }

    private func members(byNamesWhere isCounted: (Mention) -> Bool) -> [String: [Declaration]] {
        members.reduce(into: [:]) { table, member in
            for name in Set(member.code.allMentions.filter(isCounted).map(\.name)) {
                table[name, default: []].append(member)
            }
        }
    }

    func members(named name: String) -> [Declaration] { membersByName[name] ?? [] }

    /// Its own members of that name, and its relatives'.
    func inheritedMembers(named name: String) -> [Declaration] {
        relatives.flatMap { $0.members(named: name) }
    }

    /// The members that are compiled with the type itself, so that code in its body can name them.
    var membersInModule: [Declaration] { members.filter { $0.file.module == module } }

    func nestedType(named name: String) -> Declaration? {
        relatives.lazy.flatMap { $0.members(named: name) }.first { $0.isType || $0.isAlias }
    }

    /// What the type and its extensions list after their colons, each with the heading that lists it.
    var inherited: [(name: String, heading: Declaration)] {
        ([declaration] + extensions).flatMap { heading in
            heading.inherited.flatMap { app.composedNames($0, from: heading) }.map { ($0, heading) }
        }
    }

    var superclass: AppType? {
        if let knownSuperclass { return knownSuperclass }
        // Looking for it may come round to this type again, in code that does not compile.
        knownSuperclass = .some(nil)
        let parent =
            isClass ? declaration.inherited.first.flatMap { app.type(named: $0, from: declaration) } : nil
        if let parent, parent.isClass, !parent.lineage.contains(self) { knownSuperclass = parent }
        return knownSuperclass ?? nil
    }

    /// The class and those of its superclasses that are the app's, nearest first.
    var lineage: [AppType] { [self] + (superclass?.lineage ?? []) }

    /// The app's protocols that the type adopts, directly or not.
    var protocols: [AppType] {
        if let knownProtocols { return knownProtocols }
        knownProtocols = []
        let direct = inherited.compactMap { app.type(named: $0.name, from: $0.heading) }.filter(\.isProtocol)
        knownProtocols = (direct + direct.flatMap(\.protocols) + (superclass?.protocols ?? [])).unique
        return knownProtocols ?? []
    }

    /// The app's types whose members this type has.
    var relatives: [AppType] { lineage + protocols }

    /// The names from outside the app that the type inherits or adopts, with all that UIKit's own inherit.
    private(set) lazy var foreignAncestry: Set<String> = Set(
        relatives.flatMap { type in
            type.inherited.filter { app.type(named: $0.name, from: $0.heading) == nil }.map {
                app.unaliased($0.name, from: $0.heading)
            }
        }.flatMap {
            app.uiKit.ancestry(of: $0) + (app.nearestUIKitClass(to: $0).map(app.uiKit.ancestry) ?? [])
        })

    private(set) lazy var role: Role = {
        let roles: [(String, Role)] = [
            ("UIViewController", .controller), ("UIView", .view), ("UICollectionViewLayout", .layout),
            ("UICollectionViewLayoutAttributes", .layoutValue),
            ("UICollectionViewLayoutInvalidationContext", .layoutValue),
            ("UICollectionViewDataSource", .source),
            ("UICollectionViewDelegate", .source), ("UICollectionViewDiffableDataSource", .source),
            ("UITableViewDataSource", .source), ("UITableViewDelegate", .source),
            ("UITableViewDiffableDataSource", .source), ("UIPickerViewDataSource", .source),
            ("UIPickerViewDelegate", .source),
        ]
        return roles.first { isClass && foreignAncestry.contains($0.0) }?.1 ?? .other
    }()

    /// Arguments for the simplest designated initializer of the class of UIKit's that it descends from.
    var plainArguments: String {
        let bases: KeyValuePairs<String, String> = [
            "UICollectionViewController": "collectionViewLayout: ScreenProgram.guessedLayout()",
            "UIViewController": "nibName: nil, bundle: nil",
            "UICollectionView": "frame: .zero, collectionViewLayout: ScreenProgram.guessedLayout()",
            "UITableView": "frame: .zero, style: .plain",
            "UITableViewCell": "style: .default, reuseIdentifier: nil",
            "UITableViewHeaderFooterView": "reuseIdentifier: nil", "UIView": "frame: .zero",
        ]
        return bases.first { foreignAncestry.contains($0.key) }?.value ?? ""
    }

    /// Whether it is SwiftUI's, which cannot run here.
    var isSwiftUI: Bool {
        let names = [
            "View", "App", "ViewModifier", "Shape", "UIViewRepresentable", "UIViewControllerRepresentable",
        ]
        return !isClass && !isProtocol && !foreignAncestry.isDisjoint(with: names)
    }
}

extension Declaration {
    /// Whether the compiler would take the two, as members of one type, for one.
    func clashes(with other: Declaration) -> Bool {
        !names.isEmpty && selector == other.selector && clashKey == other.clashKey
    }

    /// What tells apart two members of one selector.
    private var clashKey: String {
        let types =
            parameters.map(\.type.sourceText) + [function?.signature.returnClause?.oneLine ?? ""]
        let conditions = [parent?.group?.genericWhereClause?.oneLine, function?.genericWhereClause?.oneLine]
        let effects = [
            signature?.effectSpecifiers?.asyncSpecifier?.text, function?.genericParameterClause?.oneLine,
        ]
        let place =
            "\(isStatic || kind == .enumCaseDecl) \(isHiddenFromOtherFiles ? file.path : file.module) \(parent?.isProtocol == true)"
        return ([place] + types + (conditions + effects).compactMap { $0 }).joined(separator: " ")
    }
}

extension App {
    /// The class of UIKit's that a class which is not in the Swift sources most likely descends from.
    func nearestUIKitClass(to name: String) -> String? {
        let chain = sequence(first: name) { self.request.objectiveCSuperclasses[$0] }.prefix(12)
        if let known = chain.first(where: uiKit.classes.contains) { return known }
        guard chain.suffix(1) != ["NSObject"], uiKit.supertypes[name] == nil, name != "View" else {
            return nil
        }
        let likely: [(suffix: String, base: String)] = [
            ("CollectionViewController", "UICollectionViewController"),
            ("TableViewController", "UITableViewController"),
            ("ViewController", "UIViewController"),
            ("HostingController", "UIViewController"), ("NavigationController", "UINavigationController"),
            ("FlowLayout", "UICollectionViewFlowLayout"), ("ViewLayout", "UICollectionViewLayout"),
            ("TableViewCell", "UITableViewCell"), ("Cell", "UICollectionViewCell"),
            ("ReusableView", "UICollectionReusableView"), ("CollectionView", "UICollectionView"),
            ("TableView", "UITableView"), ("TextField", "UITextField"), ("TextView", "UITextView"),
            ("ImageView", "UIImageView"), ("StackView", "UIStackView"), ("ScrollView", "UIScrollView"),
            ("Label", "UILabel"), ("Button", "UIButton"), ("DatePicker", "UIControl"),
            ("Control", "UIControl"), ("View", "UIView"),
        ]
        return likely.first {
            name.hasSuffix($0.suffix) && name != $0.suffix && uiKit.classes.contains($0.base)
        }?.base
    }
}
