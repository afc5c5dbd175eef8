import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// A finished program's sites, with all that the driver needs to identify a stand-in and to judge a trap.
final class SiteTable {
    private(set) var sites: [Int: Site] = [:]
    private(set) var routines: [Routine] = []
    private var written: WrittenSites
    private let losses: Losses
    private let impacts: Impacts
    /// The `changes` that matter to some screen.
    private let notableChanges: Set<String>
    private var siteNumbers: [Unit: Int] = [:]
    private var guardedSites: [Declaration: [Int]] = [:]
    private var routineNumbers: [Declaration: Int] = [:]
    /// The routines whose own callees have yet to be found.
    private var unfollowed: [Declaration] = []
    private var firstSitesByRemedy: [String: Int] = [:]
    private var app: App { losses.app }

    /// `remedy` says what to write so that a property has a value here.
    init(
        of written: WrittenSites, after losses: Losses, notableChanges: Set<String> = [],
        remedy: (Declaration) -> String = { _ in "" }
    ) {
        self.written = written
        self.losses = losses
        self.notableChanges = notableChanges
        impacts = Impacts(after: losses)
        for site in written.all {
            guard let unit = site.unit else { continue }
            siteNumbers[unit] = siteNumbers[unit] ?? site.number
            if site.reason == nil { guardedSites[unit.declaration, default: []].append(site.number) }
        }
        for site in written.all { sites[site.number] = describe(site, remedy: remedy) }
        while let declaration = unfollowed.popLast() {
            let callees = callees(of: declaration.code)
            routineNumbers[declaration].map { routines[$0].callees = callees }
        }
    }

    private func describe(_ written: WrittenSite, remedy: (Declaration) -> String) -> Site {
        let declaration = written.declaration
        var site = Site(at: written.offset, in: declaration, text: written.text)
        site.reason = written.reason
        site.isRequired = !app.runsScreens || declaration.file.source.isTestCode
        switch written.subject {
        case .unit(let unit):
            judge(&site, by: impacts.judge(skipping: unit), of: unit)
            site.isIndirect = unit.kind == .condition || unit.handsOnCallback
            if losses.cuts.mistakes[unit.key] != nil { site.isRequired = true }
        case .code:
            site.holdsOtherSites = written.reason == nil && guardedSites[declaration, default: []].count > 1
            let matters = written.reason == nil || app.owner(of: declaration)?.role != .other
            judge(
                &site, by: matters ? impacts.judge(skipping: declaration) : Impacts.Judgement(),
                of: declaration.code)
        case .deferredCode:
            site.deferredCode = declaration.codeName
        case .property(let hasValue):
            site.watch = app.runsScreens ? app.watch(on: declaration) : nil
            if !hasValue || app.mayAwaitOwner(declaration) { site.remedy = remedy(declaration) }
        case .argument(let remedy):
            site.remedy = remedy
            site.code = fingerprint([Array(written.text.utf8)])
            // Arguments that one preview function would supply are missing for one cause.
            site.cause = remedy.flatMap { firstSitesByRemedy[$0] }
            if let remedy, site.cause == nil { firstSitesByRemedy[remedy] = written.number }
        case .callback: site.impact = impact(ofOmitting: declaration)
        case .missingSuperclass:
            site.impact = app.type(of: declaration).map(impact(ofMissingSuperclassOf:)) ?? .look
        case .setUp: site.impact = .frames
        }
        if let unit = written.unit { identify(&site, as: unit) }
        return site
    }

    private func judge(_ site: inout Site, by judgement: Impacts.Judgement, of unit: Unit) {
        guard app.runsScreens else {
            site.impact = .layout
            return
        }
        site.impact = judgement.impact
        site.changes = judgement.changes.intersection(notableChanges).sorted()
        site.resizing = impacts.resizing(by: unit)
    }

    private func impact(ofOmitting member: Declaration) -> Site.Impact {
        let isCalled = app.callback(for: member) != nil || app.uiKit.used.contains(member.name)
        if isCalled,
            app.callback(for: member)?.givesGeometry == true || app.owner(of: member)?.role == .layout
        {
            // Most objects of one of UIKit's classes are no delegate of the list, so the screen is still drawn.
            return member.parent.map(app.extendsUIKitClass) == true ? .frames : .layout
        }
        let result = member.resultName ?? ""
        let isMeasure = result.hasPrefix("CG") || result.hasSuffix("Insets") || result.hasSuffix("Attributes")
        let extendsLayout = member.parent.map {
            app.extendsUIKitClass($0) && app.isLayout($0.qualifiedName, from: $0)
        }
        return isMeasure || extendsLayout == true
            ? .frames : isCalled ? impacts.judge(skipping: member).impact : .look
    }

    private func impact(ofMissingSuperclassOf type: AppType) -> Site.Impact {
        if type.role == .layout { return .layout }
        let decidesFrames =
            type.role == .controller || type.foreignAncestry.contains("UICollectionView")
            || app.viewScreens.contains { $0.lineage.contains(type) }
        return decidesFrames ? .frames : .look
    }

    private func identify(_ site: inout Site, as unit: Unit) {
        site.code = Self.hash(of: unit.codeStoodFor)
        site.callees = ([unit] + unit.guardedByCondition).flatMap(callees).unique
        let written = unit.kind == .statement ? unit.mentions.filter(\.isWritten) : []
        site.assigned = written.flatMap { app.references.declarations(meantBy: $0, in: unit.declaration) }
            .compactMap { siteNumbers[$0.code] }
        site.callRoot = unit.call?.firstToken(viewMode: .sourceAccurate)?.plainText
        site.passesClosure =
            unit.kind == .statement && unit.withDescendants.contains(where: \.isClosureStatement)
        site.usesClosure = app.handsOnResult(unit)
        if site.usesClosure || (site.reason != nil && app.givesResult(unit.declaration)) {
            site.routine = number(ofRoutine: unit.declaration)
        }
        site.localSources = unit.withDescendants.flatMap(\.localsUsed).unique.compactMap { siteNumbers[$0] }
        site.usesLocals = unit.withDescendants.contains { !$0.localsUsed.isEmpty }
        guard let reason = site.reason else { return }
        site.isInert =
            site.impact == .look && site.changes.isEmpty
            && (isLoneAssignment(unit) || isCallWithConstants(unit))
        let first = losses.firstLoss(behind: unit)
        site.cause = first.flatMap { number(ofLost: $0, because: reason) }
        site.missingModule = missingModule(behind: reason, in: (first ?? unit).declaration.file)
        if site.isRequired {
            site.reason = app.explained(reason, in: unit.declaration.file)
        } else if site.missingModule == nil {
            site.reason = app.namingMissingFrameworks(reason, in: (first ?? unit).declaration.file)
        }
    }

    private func missingModule(behind reason: String, in file: SourceFile) -> Site.MissingModule? {
        absentName(in: reason).flatMap {
            app.missingModule(holding: $0.name, isMember: $0.type != nil, in: file)
        }
    }

    /// A declaration that is dropped whole has no site until something is lost with it.
    private func number(ofLost unit: Unit, because reason: String) -> Int? {
        if let number = siteNumbers[unit] { return number }
        // A library's sites were numbered when it was built.
        guard !app.isPrebuilt(unit.declaration) else { return nil }
        var site = Site(at: unit.range.lowerBound, in: unit.declaration, text: unit.excerpt)
        site.reason = reason
        site.code = Self.hash(of: unit.codeStoodFor)
        site.missingModule = missingModule(behind: reason, in: unit.declaration.file)
        let number = written.add(.unit(unit), in: unit.declaration, text: unit.excerpt)
        siteNumbers[unit] = number
        sites[number] = site
        return number
    }

    /// White space and comments are no tokens, so reformatting changes no hash.
    static func hash(of nodes: [Syntax]) -> String {
        let tokens = nodes.flatMap { $0.tokens(viewMode: .sourceAccurate) }.filter {
            $0.tokenKind != .semicolon
        }
        return fingerprint(tokens.map { Array($0.text.utf8) })
    }

    // MARK: Routines

    private func callees(of unit: Unit) -> [Int] {
        // No edit to a library is the app's.
        guard !app.module(of: unit.declaration.file).isLibrary else { return [] }
        return unit.allMentions.unique.flatMap { declarations(calledBy: $0, in: unit.declaration) }.unique
            .map(number(ofRoutine:))
    }

    private func declarations(calledBy mention: Mention, in scope: Declaration) -> [Declaration] {
        let meant = app.references.declarations(perhapsMeantBy: mention, in: scope)
        // Another screen is tested by a scene of its own.
        let made = meant.filter { $0.isType && mention.labels != nil }.compactMap(app.type).filter {
            $0.role != .controller
        }
        let fields = made.flatMap(\.members).filter { $0.isField && $0.initialValue?.isPlainValue == false }
        return fields
            + (meant + made.flatMap { $0.members(named: "init") }).filter { callee in
                guard callee.isStored else {
                    return callee.body != nil && mention.labels.map(callee.accepts) ?? true
                }
                return callee.isSharedConstant || callee.has("lazy") || makesView(callee)
                    || (callee.body != nil && mention.isWritten)
            }
    }

    private func makesView(_ property: Declaration) -> Bool {
        guard property.isField, property.initialValue != nil, let name = property.resultName else {
            return false
        }
        return app.descends(name, from: "UIView", in: property)
    }

    private func number(ofRoutine declaration: Declaration) -> Int {
        if let number = routineNumbers[declaration] { return number }
        routineNumbers[declaration] = routines.count
        var routine = Routine(code: declaration.hashWithoutLocalNames, sites: guardedSites[declaration] ?? [])
        routine.givesResult = app.givesResult(declaration)
        routine.makesView = makesView(declaration)
        routines.append(routine)
        unfollowed.append(declaration)
        return routines.count - 1
    }

    // MARK: Code that can be no trap's cause

    /// Such as `label.textColor = Brand.ink`, where the type never reads a `textColor`.
    private func isLoneAssignment(_ unit: Unit) -> Bool {
        guard let parts = unit.expression?.as(SequenceExprSyntax.self)?.elements,
            parts.dropFirst().first?.kind == .assignmentExpr,
            let name = parts.first?.as(MemberAccessExprSyntax.self)?.declName.baseName.plainText
        else { return false }
        let runsOtherCode = unit.children.contains { $0.kind != .argument } || !callees(of: unit).isEmpty
        let neighbours =
            app.owner(of: unit.declaration)?.lineage.flatMap(\.members)
            ?? unit.declaration.file.allDeclarations
        let isRead = neighbours.contains { $0.code.allMentions.contains { $0.name == name && !$0.isWritten } }
        return app.index.groupsByMember[name] == nil && !isRead && !runsOtherCode
    }

    /// Such as `Analytics.track("opened")`, which gives a missing module nothing of the app's to change.
    private func isCallWithConstants(_ unit: Unit) -> Bool {
        guard unit.call != nil, unit.withDescendants.allSatisfy(\.localsNamed.isEmpty) else { return false }
        return unit.allMentions.filter { $0.receiver == .none || $0.receiver == .own }.allSatisfy {
            guard $0.name.isCapitalized, !app.declares($0.name) else { return false }
            return app.missingModules(of: unit.declaration.file).contains($0.name)
                || losses.reason(missingType: $0.name, in: unit.declaration) != nil
        }
    }
}

extension Site {
    init(at offset: Int, in declaration: Declaration, text: String) {
        let file = declaration.file
        self.init(
            file: file.path, line: file.line(at: offset), column: file.column(at: offset), text: text,
            impact: .look)
        self.declaration = declaration.qualifiedSelector
    }
}

extension Declaration {
    /// A hash of its tokens, which stays the same if a local variable is renamed.
    fileprivate var hashWithoutLocalNames: String {
        let locals = Set(code.withDescendants.flatMap(\.localsNamed))
        let others = Set(code.allMentions.filter { $0.receiver == .none }.map(\.name))
        var numbers: [String: Int] = [:]
        let words = node.tokens(viewMode: .sourceAccurate).filter { $0.tokenKind != .semicolon }.map {
            token in
            guard locals.contains(token.text), !others.contains(token.text), token.mayBeLocalName else {
                return token.text
            }
            let number = numbers[token.text] ?? numbers.count
            numbers[token.text] = number
            return "local \(number)"
        }
        return fingerprint(words.map { Array($0.utf8) })
    }

    /// Such as a server's address, which only code that could not run may ever read.
    fileprivate var isSharedConstant: Bool {
        (isStatic || parent == nil) && variable?.bindingSpecifier.tokenKind == .keyword(.let)
            && initialValue != nil
    }
}

extension TokenSyntax {
    /// Whether it stands where a variable's name can, and so is no label or member.
    fileprivate var mayBeLocalName: Bool {
        guard let reference = parent?.as(DeclReferenceExprSyntax.self) else {
            return [.identifierPattern, .closureShorthandParameter].contains(parent?.kind)
        }
        let isMember = reference.parent?.as(MemberAccessExprSyntax.self)?.declName.id == reference.id
        return !isMember && reference.parent?.kind != .keyPathPropertyComponent && !text.hasPrefix("$")
    }
}

extension Unit {
    /// The statement's expression, without `try` or `await`.
    fileprivate var expression: ExprSyntax? {
        var expression = node.as(CodeBlockItemSyntax.self)?.item.as(ExprSyntax.self)
        while let inner = expression?.as(TryExprSyntax.self)?.expression
            ?? expression?.as(AwaitExprSyntax.self)?.expression
        {
            expression = inner
        }
        return expression
    }

    fileprivate var call: FunctionCallExprSyntax? { expression?.as(FunctionCallExprSyntax.self) }

    /// Whether a statement hands on a closure, and names nothing of a layout's.
    fileprivate var handsOnCallback: Bool {
        children.contains(where: \.isClosureStatement) && !Impacts.setsUpLayout(allMentions)
            && !allMentions.contains { $0.name.lowercased().contains("layout") }
    }

    /// For a condition, the later conditions and the statements that run only if it holds.
    fileprivate var guardedByCondition: [Unit] {
        guard kind == .condition, let owner = node.parent?.parent else { return [] }
        let end = (owner.asProtocol(WithCodeBlockSyntax.self)?.body.textRange ?? range).upperBound
        return parent?.children.filter {
            $0.range.lowerBound > range.lowerBound && $0.range.upperBound <= end
        } ?? []
    }

    /// What does not run if this unit does not. Of a type, that is only what its heading inherits.
    fileprivate var codeStoodFor: [Syntax] {
        guard let group = declaration.group else { return [node] + guardedByCondition.map(\.node) }
        return group.inheritanceClause.map { [Syntax($0)] } ?? []
    }

}
