import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// A finished program's sites, with all that the driver needs to identify a stand-in and to judge a trap.
final class SiteTable {
    private(set) var sites: [Site]
    private(set) var routines: [Routine] = []
    private let selection: Selection
    private var siteNumbers: [Unit: Int] = [:]
    private var guardedSites: [Declaration: [Int]] = [:]
    private var routineNumbers: [Declaration: Int] = [:]
    /// The routines whose own callees have yet to be found.
    private var unfollowed: [Declaration] = []

    private var app: App { selection.app }

    init(of program: ProgramWriter.Program, in selection: Selection) {
        sites = program.sites
        self.selection = selection
        for case (let number, let unit?) in program.siteUnits.enumerated() {
            siteNumbers[unit] = siteNumbers[unit] ?? number
            if sites[number].reason == nil { guardedSites[unit.declaration, default: []].append(number) }
        }
        for case (let number, let unit?) in program.siteUnits.enumerated() { describe(unit, at: number) }
        while let declaration = unfollowed.popLast() {
            let callees = callees(of: declaration.code)
            routineNumbers[declaration].map { routines[$0].callees = callees }
        }
    }

    private func describe(_ unit: Unit, at number: Int) {
        var site = sites[number]
        site.code = Self.hash(of: unit.codeStoodFor)
        site.callees = ([unit] + unit.guardedByCondition).flatMap(callees).unique
        let written = unit.kind == .statement ? unit.mentions.filter(\.isWritten) : []
        site.assigned = written.flatMap { app.declarations(meantBy: $0, in: unit.declaration) }.compactMap {
            siteNumbers[$0.code]
        }
        site.callRoot = unit.call?.firstToken(viewMode: .sourceAccurate)?.plainText
        site.passesClosure =
            unit.kind == .statement && unit.withDescendants.contains(where: \.isClosureStatement)
        site.usesClosure = unit.usesClosureParameter
        site.usesLocals = unit.withDescendants.contains { !$0.localsUsed.isEmpty }
        if let reason = site.reason {
            site.isInert = site.impact == .look && (isLoneAssignment(unit) || isCallWithConstants(unit))
            site.cause = selection.losses.firstLoss(behind: unit).map {
                self.number(ofLost: $0, because: reason)
            }
            site.missingPackage = LayoutLibrary.name(missingFor: unit, in: app)
            if site.isRequired { site.reason = unit.declaration.file.explained(reason) }
        }
        sites[number] = site
    }

    /// A declaration that is dropped whole has no site until something is lost with it.
    private func number(ofLost unit: Unit, because reason: String) -> Int {
        if let number = siteNumbers[unit] { return number }
        var site = Site(at: unit.range.lowerBound, in: unit.declaration, text: unit.excerpt, impact: .look)
        site.reason = reason
        site.code = Self.hash(of: unit.codeStoodFor)
        siteNumbers[unit] = sites.count
        sites.append(site)
        return sites.count - 1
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
        let scope = unit.declaration
        let meant = unit.allMentions.unique.flatMap { declarations(calledBy: $0, in: scope) }
        // Following unused code from type to type would take in the whole app.
        let near = meant.filter { callee in
            selection.isKept(scope) || callee.parent === scope.parent
                || app.owner(of: callee).map { selection.isKept($0.declaration) } ?? true
        }
        return near.unique.map(number(ofRoutine:))
    }

    private func declarations(calledBy mention: Mention, in scope: Declaration) -> [Declaration] {
        var meant = app.declarations(meantBy: mention, in: scope)
        if mention.receiver == .value || mention.receiver == .implicit {
            meant = selection.candidates[mention.name] ?? []
        }
        if meant.isEmpty {
            meant = app.typesExtended(with: mention.name).filter { !app.declares($0) }.flatMap {
                app.extensionMembers(named: mention.name, of: $0, near: scope.file)
            }
        }
        // Another screen is tested by a scene of its own.
        let made = meant.filter(\.isType).compactMap(app.type).filter { $0.role != .controller }
        let initializers = mention.labels == nil ? [] : made.flatMap { $0.members(named: "init") }
        return (meant + initializers).filter { callee in
            guard callee.isStored else {
                return callee.body != nil && mention.labels.map(callee.accepts) ?? true
            }
            guard selection.isKept(callee) else { return callee.initialValue != nil }
            return callee.isSharedConstant || (callee.body != nil && mention.isWritten)
        }
    }

    private func number(ofRoutine declaration: Declaration) -> Int {
        if let number = routineNumbers[declaration] { return number }
        routineNumbers[declaration] = routines.count
        routines.append(
            Routine(code: Self.hash(of: [declaration.node]), sites: guardedSites[declaration] ?? []))
        unfollowed.append(declaration)
        return routines.count - 1
    }

    // MARK: Code that can be no trap's cause

    private lazy var namesRead: Set<String> = Set(
        selection.kept.flatMap(\.code.allMentions).filter { !$0.isWritten }.map(\.name))

    /// Such as `label.textColor = Brand.ink`, where the app never reads a `textColor`.
    private func isLoneAssignment(_ unit: Unit) -> Bool {
        guard let parts = unit.expression?.as(SequenceExprSyntax.self)?.elements,
            parts.dropFirst().first?.kind == .assignmentExpr,
            let name = parts.first?.as(MemberAccessExprSyntax.self)?.declName.baseName.plainText
        else { return false }
        let runsOtherCode = unit.children.contains { $0.kind != .argument } || !callees(of: unit).isEmpty
        return selection.candidates[name] == nil && !namesRead.contains(name) && !runsOtherCode
    }

    /// Such as `Analytics.track("opened")`, which gives a missing module nothing of the app's to change.
    private func isCallWithConstants(_ unit: Unit) -> Bool {
        guard unit.call != nil, unit.withDescendants.allSatisfy(\.localsNamed.isEmpty) else { return false }
        return unit.allMentions.filter { $0.receiver == .none || $0.receiver == .own }.allSatisfy {
            guard $0.name.isCapitalized, !app.declares($0.name) else { return false }
            return unit.declaration.file.missingModules.contains($0.name)
                || selection.losses.reason(missingType: $0.name, in: unit.declaration) != nil
        }
    }
}

extension Site {
    init(at offset: Int, in declaration: Declaration, text: String, impact: Site.Impact) {
        let file = declaration.file
        self.init(
            file: file.path, line: file.line(at: offset), column: file.column(at: offset), text: text,
            impact: impact)
        self.declaration = declaration.qualifiedSelector
    }
}

extension Declaration {
    /// Such as a server's address, which only code that could not run may ever read.
    fileprivate var isSharedConstant: Bool {
        (isStatic || parent == nil) && variable?.bindingSpecifier.tokenKind == .keyword(.let)
            && initialValue != nil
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

    fileprivate var usesClosureParameter: Bool {
        let closures = declaration.parameters.filter { parameter in
            parameter.type.tokens(viewMode: .sourceAccurate).contains {
                ["->", "escaping"].contains($0.text)
            }
        }
        return closures.contains { closure in
            withDescendants.contains { $0.localsNamed.contains(closure.localName) }
        }
    }
}
