import SwiftSyntax
import TesseraBuild

/// Judges from names what code would have done. The driver adds what it knows of the moment: anything that is
/// skipped while a layout is being asked affects frames.
final class Impacts {
    let selection: Selection
    private var app: App { selection.app }
    private var memberImpacts: [Declaration: Site.Impact] = [:]

    init(of selection: Selection) { self.selection = selection }

    /// The properties that decide frames.
    private(set) lazy var readByLayout: Set<String> = properties(
        readBy: selection.kept.filter { $0.group == nil }.flatMap(layoutUnits))

    func impact(ofSkipping unit: Unit) -> Site.Impact {
        let impact = decided(by: unit).map { self.impact(of: $0, isDirect: true) }.max() ?? .look
        return unit.kind == .condition ? min(.frames, impact) : impact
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

    func impact(ofSkipping member: Declaration) -> Site.Impact {
        if let known = memberImpacts[member] { return known }
        memberImpacts[member] = .look
        let impact = member.code.children.map { self.impact(of: $0, isDirect: false) }.max() ?? .look
        memberImpacts[member] = impact
        return impact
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
                    && constraintWords.contains(where: mention.name.lowercased().contains))
        }
    }

    /// Those of `readByLayout` that start with a value. The driver itself sees when one that has none is read.
    private lazy var presetAndReadByLayout: Set<String> = readByLayout.filter { name in
        selection.candidates[name]?.contains {
            $0.initialValue.map { !$0.isEmptyCollection && $0.kind != .nilLiteralExpr } == true
        } == true
    }

    private lazy var readByCounts: Set<String> = properties(
        readBy: selection.countingMethods.map(\.code))

    private func impact(of unit: Unit, isDirect: Bool) -> Site.Impact {
        let (scope, mentions) = (unit.declaration, unit.allMentions)
        let written = Set(mentions.filter(\.isWritten).map(\.name))
        let called = mentions.filter { $0.labels != nil }.map(\.name)
        let held = heldTypes(in: unit)
        let touchesLayout =
            held.contains { app.isLayout($0, from: scope) } || app.owner(of: scope)?.role == .layout
        let touchesList = held.contains { app.isList($0, from: scope) }
        let movesViews = Self.movesViews(mentions)

        var found = calledMembers(mentions, in: scope).map(impact(ofSkipping:)).max() ?? .look
        if written.contains("collectionViewLayout")
            && mentions.contains(where: { $0.name == "collectionViewLayout" && $0.isWritten })
            && !Self.setsUpLayout(mentions)
            || called.contains("setCollectionViewLayout")
        {
            return .layout
        }
        if touchesList, written.contains("delegate") || called.contains("setDelegate") {
            let delegates = held.compactMap { app.type(named: $0, from: scope) }
            found = max(found, delegates.contains(where: app.answersFlowLayout) ? .layout : .frames)
        }
        if Self.setsUpLayout(mentions) || !written.isDisjoint(with: presetAndReadByLayout)
            || (touchesLayout && !written.isEmpty) || changesLayoutValue(unit)
            || (touchesList && (movesViews || isDirect && handsOverCollection(unit)))
        {
            found = max(found, .frames)
        }
        if movesViews, app.owner(of: scope).map(isScreen) == true { found = max(found, .surroundings) }
        if written.contains("dataSource") || called.contains("apply")
            || !written.isDisjoint(with: readByCounts)
        {
            found = max(found, .items)
        }
        return found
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
            [mention.name] + app.declarations(meantBy: mention, in: scope).compactMap(\.resultName)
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

    private func isScreen(_ type: AppType) -> Bool {
        type.role == .controller || app.type(of: selection.losses.entry)?.lineage.contains(type) == true
    }

    /// The types of the properties, parameters and locals that a unit names, as far as the source says.
    private func heldTypes(in unit: Unit) -> Set<String> {
        let (scope, owner) = (unit.declaration, app.owner(of: unit.declaration))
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
                    && selection.losses.reason(missingType: first, in: unit.declaration) != nil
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
                    (selection.candidates[mention.name] ?? []).filter {
                        [.source, .layout].contains(app.owner(of: $0)?.role)
                    }
                default: []
                }
            return members.filter {
                $0.initializer == nil && (mention.labels.map($0.accepts) ?? ($0.variable != nil))
            }
        }
    }

    /// The parts of a member whose results become frames.
    private func layoutUnits(of member: Declaration) -> [Unit] {
        let result = member.resultName ?? ""
        if app.decidesFrames(member)
            || (member.function != nil && ["CGSize", "CGFloat", "UIEdgeInsets"].contains(result)
                && member.parameters.contains { $0.type.plainName.hasPrefix("UICollectionView") })
        {
            return [member.code]
        }
        let setters = member.code.withDescendants.filter { unit in
            Self.setsUpLayout(unit.mentions)
                || unit.mentions.contains {
                    $0.name == "setCollectionViewLayout" || $0.name == "collectionViewLayout" && $0.isWritten
                        || $0.name.hasPrefix("NSCollectionLayout")
                }
        }
        let conditions = member.code.withDescendants.filter { condition in
            condition.kind == .condition
                && setters.contains { setter in
                    let block =
                        condition.node.parent?.parent?.kind == .guardStmt
                        ? condition.parent?.parent : condition.parent
                    return setter.range.lowerBound > condition.range.lowerBound
                        && block.map(setter.ancestors.contains) == true
                }
        }
        return setters + conditions + (setters + conditions).flatMap(\.withDescendants).flatMap(\.localsUsed)
    }

    /// The app's stored properties that the units read, themselves or through the code that they call.
    private func properties(readBy units: [Unit]) -> Set<String> {
        var (names, seen, waiting) = (Set<String>(), Set<Declaration>(), units)
        while let unit = waiting.popLast() {
            let relatives = app.owner(of: unit.declaration)?.relatives ?? []
            for mention in unit.allMentions where !mention.isWritten {
                for member in selection.candidates[mention.name] ?? []
                where selection.isKept(member) && !member.isProcedure {
                    let isOwn =
                        app.owner(of: member).map {
                            relatives.contains($0)
                                || $0.relatives.contains(where: relatives.prefix(1).contains)
                        } == true
                    guard isOwn || ![.none, .own].contains(mention.receiver), member.group == nil,
                        seen.insert(member).inserted
                    else { continue }
                    let isView =
                        member.resultName.map { app.descends($0, from: "UIView", in: member) } == true
                    // A name that UIKit has too, on something other than `self`, is far more likely UIKit's.
                    if member.isStored, !isView,
                        isOwn && mention.receiver != .value || !app.uiKit.names.contains(mention.name)
                    {
                        names.insert(mention.name)
                    }
                    if !member.isStored { waiting.append(member.code) }
                }
            }
        }
        return names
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
        "addSubview", "insertSubview", "addArrangedSubview", "snp", "pin",
    ]
    private static let constraintWords: [String] = [
        "constrain", "anchor", "autopin", "pinto", "pinedges", "edgesto",
    ]
}
