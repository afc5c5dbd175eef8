import SwiftSyntax
import TesseraBuild

/// Judges from names what code would have done. The driver adds what it knows of the moment: anything that is
/// skipped while a layout is being asked affects frames.
final class Impacts {
    /// What some code would have done.
    struct Judgement {
        var impact: Site.Impact = .look
        /// What matters more on some screens than on others: the properties that it sets, and the classes whose views it moves.
        var changes: Set<String> = []

        mutating func add(_ other: Judgement) {
            impact = max(impact, other.impact)
            changes.formUnion(other.changes)
        }
    }

    let losses: Losses
    var app: App { losses.app }
    private var memberJudgements: [Declaration: Judgement] = [:]
    private var calledByMember: [Declaration: [Declaration]] = [:]

    init(after losses: Losses) { self.losses = losses }

    /// What stands in `Judgement.changes` for moving the views of a class.
    static func change(ofViewsOf type: AppType) -> String { "views of " + type.qualifiedName }

    func judge(skipping unit: Unit) -> Judgement {
        var judgement = decided(by: unit).reduce(into: Judgement()) { $0.add(judge($1, isDirect: true)) }
        if unit.kind == .condition { judgement.impact = min(.frames, judgement.impact) }
        return judgement
    }

    /// The code that may not run if `unit` does not.
    func decided(by unit: Unit) -> [Unit] {
        guard unit.kind == .condition, let statement = unit.parent else { return [unit] }
        // A condition decides whether its statement's body runs, and a guard's whether the rest of its block does.
        let isGuard = unit.node.parent?.parent?.kind == .guardStmt
        let following = statement.parent?.children.filter {
            $0.node.parent?.id == statement.node.parent?.id
                && $0.range.lowerBound > statement.range.lowerBound
        }
        return [statement] + (isGuard ? following ?? [] : [])
    }

    /// Methods may call each other, so each is judged by itself and by all that it reaches.
    func judge(skipping member: Declaration) -> Judgement {
        var judgement = Judgement()
        var seen: Set<Declaration> = [member]
        var waiting = [member]
        while let next = waiting.popLast() {
            let own =
                memberJudgements[next]
                ?? next.code.children.reduce(into: Judgement()) { $0.add(judgeAlone($1, isDirect: false)) }
            memberJudgements[next] = own
            judgement.add(own)
            let called = calledByMember[next] ?? calledMembers(next.code.allMentions, in: next)
            calledByMember[next] = called
            waiting += called.filter { seen.insert($0).inserted }
        }
        return judgement
    }

    /// Whether code sets anything of a flow layout's or a section's.
    static func setsUpLayout(_ mentions: [Mention]) -> Bool {
        mentions.contains { $0.isWritten && layoutProperties.contains($0.name) }
    }

    /// Whether code adds, places or constrains a view.
    static func movesViews(_ mentions: [Mention]) -> Bool {
        mentions.contains { mention in
            (mention.isWritten && viewGeometry.contains(mention.name)) || viewCalls.contains(mention.name)
                || mention.name.hasSuffix("Anchor")
                || (mention.labels != nil
                    && constraintWords.contains(where: mention.name.lowercased().hasPart))
        }
    }

    /// Whether a statement goes through a property that a missing library adds to a view, as `badge.pin.top()` does.
    /// Such a library is there to place or bind views.
    func usesLibraryOnView(_ unit: Unit) -> Bool {
        guard let absent = losses.cuts.units[unit.key].flatMap(absentName), let type = absent.type,
            app.descends(type, from: "UIView", in: unit.declaration),
            !app.missingModules(of: unit.declaration.file).isEmpty
                || !app.module(of: unit.declaration.file).missingPackages.isEmpty
        else { return false }
        let use = unit.node.tokens(viewMode: .sourceAccurate).first { $0.plainText == absent.name }
        return use?.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period && unit.assignmentTarget == nil
    }

    private func judge(_ unit: Unit, isDirect: Bool) -> Judgement {
        calledMembers(unit.allMentions, in: unit.declaration).reduce(
            into: judgeAlone(unit, isDirect: isDirect)
        ) { $0.add(judge(skipping: $1)) }
    }

    private func judgeAlone(_ unit: Unit, isDirect: Bool) -> Judgement {
        let scope = unit.declaration
        let mentions = unit.allMentions
        let written = Set(mentions.filter(\.isWritten).map(\.name))
        let called = mentions.filter { $0.labels != nil }.map(\.name)
        let held = heldTypes(in: unit)
        let touchesLayout =
            held.contains { app.isLayout($0, from: scope) } || app.owner(of: scope)?.role == .layout
        let touchesList = held.contains { app.isList($0, from: scope) }
        let movesViews = Self.movesViews(mentions) || usesLibraryOnView(unit)
        var found = Site.Impact.look
        var changes = written
        let replacesLayout = written.contains("collectionViewLayout") && !Self.setsUpLayout(mentions)
        if replacesLayout || called.contains("setCollectionViewLayout") { return Judgement(impact: .layout) }
        if touchesList, written.contains("delegate") || called.contains("setDelegate") {
            let delegates = held.compactMap { app.type(named: $0, from: scope) }
            found = max(found, delegates.contains(where: app.answersFlowLayout) ? .layout : .frames)
        }
        let changesLayout = Self.setsUpLayout(mentions) || (touchesLayout && !written.isEmpty)
        let placesList = touchesList && (movesViews || (isDirect && handsOverCollection(unit)))
        if changesLayout || placesList || changesLayoutValue(unit) { found = max(found, .frames) }
        if movesViews, let owner = app.owner(of: scope) {
            // A helper that is no view, such as a library's, may be placing any view of the screen's.
            if owner.role == .controller || owner.role == .other {
                found = max(found, .surroundings)
            } else {
                changes.insert(Self.change(ofViewsOf: owner))
            }
        }
        if written.contains("dataSource") || called.contains("apply") {
            found = max(found, .items)
        }
        return Judgement(impact: found, changes: changes)
    }

    /// Whether code assigns to a layout or a part of one, calls it, or hands it to a call, outside any closure.
    private func changesLayoutValue(_ unit: Unit) -> Bool {
        let parts = [unit] + unit.children.filter { $0.kind == .argument }
        let mentions = parts.flatMap(\.mentions)
        guard
            mentions.contains(where: { $0.isWritten || ($0.labels != nil && $0.name != "invalidateLayout") })
        else {
            return false
        }
        let scope = unit.declaration
        let named = Set(parts.flatMap(\.localsNamed))
        let parameters = scope.parameters.filter { named.contains($0.localName) }.map(\.type.plainName)
        // A local's type is taken from whatever its declaration makes or calls.
        let sources = parts.flatMap(\.localsUsed).flatMap(\.mentions) + mentions.filter { $0.labels == nil }
        let types = sources.flatMap { mention in
            [mention.name] + app.references.declarations(meantBy: mention, in: scope).compactMap(\.resultName)
        }
        return (parameters + types).contains { isLayoutValue($0, in: scope) }
    }

    private func isLayoutValue(_ type: String, in scope: Declaration) -> Bool {
        let isPart = type.hasPrefix("NSCollectionLayout") && type != "NSCollectionLayoutEnvironment"
        let others = [
            "UICollectionLayoutListConfiguration", "UICollectionViewCompositionalLayoutConfiguration",
            "collectionViewLayout",
        ]
        return isPart || others.contains(type) || (type.isCapitalized && app.isLayout(type, from: scope))
    }

    /// The types of the properties, parameters and locals that a unit names, as far as the source says.
    private func heldTypes(in unit: Unit) -> Set<String> {
        let scope = unit.declaration
        let owner = app.owner(of: unit.declaration)
        var types: Set<String> = []
        for name in Set(unit.allMentions.map(\.name) + unit.withDescendants.flatMap(\.localsNamed)) {
            let property = owner?.relatives.lazy.flatMap { $0.members(named: name) }.first {
                $0.variable != nil
            }
            let parameter = scope.parameters.first { $0.localName == name }
            if let type = property?.resultName ?? parameter?.type.plainName {
                types.insert(type)
            } else if name.lowercased().hasSuffix("collectionview"), !name.isCapitalized {
                types.insert("UICollectionView")
            } else if name == "tableView" {
                types.insert("UITableView")
            } else if ["layout", "flowLayout", "collectionViewLayout"].contains(name) {
                types.insert("UICollectionViewLayout")
            }
        }
        for local in unit.withDescendants.flatMap(\.localsUsed) {
            types.formUnion(
                local.mentions.map(\.name).filter { $0.isCapitalized && $0.contains("UICollectionView") })
        }
        if let owner, owner.foreignAncestry.contains("UICollectionView") { types.insert(owner.name) }
        return types
    }

    /// Whether the collection view is given to code that is not here, which may then do anything with it.
    private func handsOverCollection(_ unit: Unit) -> Bool {
        let isAboutData = unit.allMentions.contains {
            ["datasource", "bind", "items", "dequeue"].contains(where: $0.name.lowercased().contains)
        }
        return !isAboutData
            && unit.withDescendants.flatMap(\.ownReferences).contains { name, range in
                guard name.lowercased().hasSuffix("collectionview"), !name.isCapitalized,
                    let argument = unit.node.token(at: AbsolutePosition(utf8Offset: range.lowerBound))?
                        .ancestorOrSelf(mapping: { $0.as(LabeledExprSyntax.self) }),
                    argument.expression.textRange == range,
                    let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression
                else { return false }
                let first = callee.identifiers.first ?? ""
                return first.isCapitalized
                    && losses.reason(missingType: first, in: unit.declaration) != nil
            }
    }

    /// The app's methods and property observers that the mentions set off, as far as names can tell.
    private func calledMembers(_ mentions: [Mention], in scope: Declaration) -> [Declaration] {
        let relatives = app.owner(of: scope)?.relatives ?? []
        return mentions.filter { $0.labels != nil || $0.isWritten }.flatMap { mention -> [Declaration] in
            let members: [Declaration] =
                switch mention.receiver {
                case .none, .own: relatives.flatMap { $0.members(named: mention.name) }
                case .value:
                    app.references.declarations(perhapsMeantBy: mention, in: scope).filter {
                        [.source, .layout].contains(app.owner(of: $0)?.role)
                    }
                default: []
                }
            return members.filter {
                $0.initializer == nil && (mention.labels.map($0.accepts) ?? ($0.variable != nil))
            }
        }
    }

    private static let layoutProperties: Set<String> = [
        "itemSize", "estimatedItemSize", "sectionInset", "sectionInsetReference", "minimumLineSpacing",
        "minimumInteritemSpacing", "headerReferenceSize", "footerReferenceSize", "scrollDirection",
        "sectionHeadersPinToVisibleBounds", "sectionFootersPinToVisibleBounds", "interGroupSpacing",
        "interItemSpacing", "interSectionSpacing", "edgeSpacing", "boundarySupplementaryItems",
        "decorationItems",
        "orthogonalScrollingBehavior", "contentInsetsReference", "headerMode", "footerMode",
        "headerTopPadding",
        "additionalSafeAreaInsets", "edgesForExtendedLayout",
    ]
    private static let viewGeometry: Set<String> = [
        "frame", "bounds", "center", "contentInset", "contentInsets", "contentInsetAdjustmentBehavior",
        "layoutMargins",
        "directionalLayoutMargins", "preservesSuperviewLayoutMargins", "semanticContentAttribute",
        "autoresizingMask",
        "translatesAutoresizingMaskIntoConstraints", "constant", "rowHeight", "sectionHeaderHeight",
        "sectionFooterHeight", "tableHeaderView", "tableFooterView",
    ]
    private static let viewCalls: Set<String> = [
        "addSubview", "insertSubview", "addArrangedSubview",
    ]
    private static let constraintWords: [String] = [
        "constrain", "anchor", "autopin", "pinto", "pinedges", "edgesto",
    ]
}
