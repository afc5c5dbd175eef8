import SwiftSyntax

extension Unit {
    /// Divides a declaration into units, and notes the names that each uses.
    static func read(_ declaration: Declaration) -> Unit {
        let root = Unit(.declaration, declaration.node, of: declaration, parent: nil)
        UnitReader(root).walk(declaration.node)
        return root
    }
}

private final class UnitReader: SyntaxAnyVisitor {
    /// Where a local name comes from: a statement or condition, or a parameter.
    private struct Local {
        var unit: Unit?
        var type: TypeSyntax?
    }

    private var unit: Unit
    private var scopes: [[String: Local]] = [[:]]
    private var selves: Set<String> = ["self", "Self", "super"]

    init(_ root: Unit) {
        unit = root
        super.init(viewMode: .sourceAccurate)
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        let kind = node.kind
        if kind == .token || (kind == .memberBlock && unit.kind == .declaration) { return .skipChildren }
        if let unitKind = unitKind(of: node) {
            let child = Unit(unitKind, node, of: unit.declaration, parent: unit)
            unit.children.append(child)
            unit = child
        }
        if Self.scopeKinds.contains(kind) { scopes.append([:]) }
        if let isRead = Self.readsInside(appleSyntax: node) {
            unit.appleSyntax.append(node)
            if !isRead { return .skipChildren }
        }
        note(node)
        return .visitChildren
    }

    override func visitAnyPost(_ node: Syntax) {
        if Self.scopeKinds.contains(node.kind) { scopes.removeLast() }
        // In `let items = items` the new name starts only after its value.
        if node.kind == .initializerClause, let pattern = pattern(initializedBy: node) {
            if node.as(InitializerClauseSyntax.self)?.value.sourceText == "self" {
                selves.formUnion(pattern.identifiers)
            }
            for name in pattern.identifiers { bind(name, to: Local(unit: unit)) }
        }
        if node.id == unit.node.id, let parent = unit.parent { unit = parent }
    }

    private static let scopeKinds: Set<SyntaxKind> = [
        .codeBlock, .closureExpr, .functionDecl, .ifExpr, .forStmt, .whileStmt, .switchCase, .accessorDecl,
    ]
    private static let mutators: Set<String> = [
        "append", "insert", "remove", "removeAll", "toggle", "sort", "removeLast", "removeFirst", "send",
        "accept",
    ]

    /// `nil` for plain Swift. Otherwise, whether the names inside are still used once it has been ported.
    private static func readsInside(appleSyntax node: Syntax) -> Bool? {
        switch node.kind {
        case .attribute: node.as(AttributeSyntax.self).map(RemovedAttributes.removes) == true ? false : nil
        case .macroExpansionExpr:
            node.as(MacroExpansionExprSyntax.self).map { $0.macroName.text != "keyPath" }
        case .functionCallExpr:
            node.as(FunctionCallExprSyntax.self).flatMap(HostedSwiftUI.replaces) == true ? false : nil
        case .declReferenceExpr: node.as(DeclReferenceExprSyntax.self)?.baseName.text == "abs" ? true : nil
        default: nil
        }
    }

    private func unitKind(of node: Syntax) -> Unit.Kind? {
        switch node.kind {
        case .codeBlockItem: return .statement
        case .conditionElement: return .condition
        case .initializerClause:
            let isOwn = unit.kind == .declaration && node.parent?.kind != .enumCaseElement
            return isOwn ? .value : nil
        case .labeledExpr:
            let callee = node.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression
            let name = callee?.lastToken(viewMode: .sourceAccurate)?.text ?? ""
            return name == "init" || name.isCapitalized ? .argument : nil
        case .arrayElement:
            return node.parent?.parent.map(isListOfViewsOrConstraints) == true ? .element : nil
        default: return nil
        }
    }

    private func isListOfViewsOrConstraints(_ array: Syntax) -> Bool {
        if let argument = array.parent?.as(LabeledExprSyntax.self) {
            let callee = argument.parent?.parent?.as(FunctionCallExprSyntax.self)?.calledExpression
            let name = argument.label?.text ?? callee?.lastToken(viewMode: .sourceAccurate)?.text
            return ["activate", "addConstraints", "arrangedSubviews", "addSubviews"].contains(name)
        }
        return array.parent?.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "forEach"
    }

    private func pattern(initializedBy clause: Syntax) -> PatternSyntax? {
        guard unit.kind != .value else { return nil }
        return clause.parent?.as(PatternBindingSyntax.self)?.pattern
            ?? clause.parent?.as(OptionalBindingConditionSyntax.self)?.pattern
    }

    private func note(_ node: Syntax) {
        switch node.kind {
        case .declReferenceExpr: node.as(DeclReferenceExprSyntax.self).map(note)
        case .identifierType, .memberType: node.as(TypeSyntax.self).map(note)
        case .binaryOperatorExpr: noteFree(node.sourceText)
        case .prefixOperatorExpr: node.as(PrefixOperatorExprSyntax.self).map { noteFree($0.operator.text) }
        case .postfixOperatorExpr: node.as(PostfixOperatorExprSyntax.self).map { noteFree($0.operator.text) }
        case .subscriptCallExpr:
            // A capitalized name may be a type's, with a static subscript, or a variable's.
            let base = receiver(node.as(SubscriptCallExprSyntax.self)?.calledExpression)
            unit.mentions += [.value, base].unique.map { Mention(name: "subscript", receiver: $0) }
        case .stringSegment: unit.stringLiterals.append(node.sourceText)
        case .identifierPattern: node.as(IdentifierPatternSyntax.self).map(note)
        case .functionParameter:
            // A type that is declared in the same function is never missing.
            node.as(FunctionParameterSyntax.self).map {
                bind($0.localName, to: Local(type: local($0.type.plainName) == nil ? $0.type : nil))
            }
        case .closureParameter:
            node.as(ClosureParameterSyntax.self).map { bind(($0.secondName ?? $0.firstName).plainText) }
        case .closureShorthandParameter, .genericParameter, .closureCapture:
            if node.kind == .closureCapture, node.as(ClosureCaptureSyntax.self)?.initializer == nil {
                node.identifiers.last.map { noteFree($0) }
            } else {
                node.identifiers.first.map { bind($0) }
            }
        case .codeBlockItemList:
            // A local function or type may be used before it is declared.
            for item in node.as(CodeBlockItemListSyntax.self) ?? [] {
                item.item.asProtocol(NamedDeclSyntax.self).map { bind($0.name.plainText) }
            }
        case .precedenceGroupName, .operatorPrecedenceAndTypes: node.identifiers.first.map { noteFree($0) }
        default: break
        }
    }

    private func note(_ pattern: IdentifierPatternSyntax) {
        let name = pattern.identifier.plainText
        let owner = pattern.parent
        if let condition = owner?.as(OptionalBindingConditionSyntax.self) {
            guard condition.initializer == nil else { return }
            noteFree(name)
        } else if let binding = owner?.as(PatternBindingSyntax.self) {
            guard binding.initializer == nil, unit.kind != .declaration else { return }
        }
        bind(name, to: Local(unit: unit))
    }

    private func note(_ type: TypeSyntax) {
        // The macros of Observation are no types.
        guard type.parent?.kind != .attribute || !Declaration.observationMacros.contains(type.plainName)
        else { return }
        if type.parent?.kind != .memberType { unit.types.append(type) }
        guard let member = type.as(MemberTypeSyntax.self) else { return noteFree(type.plainName) }
        let base = member.baseType
        unit.mentions.append(Mention(name: member.name.plainText, receiver: .type(base.plainName)))
        if base.kind == .identifierType {
            unit.qualifiers.append(
                (base.plainName, base.textRange.lowerBound..<member.period.textRange.upperBound))
        }
    }

    private func note(_ reference: DeclReferenceExprSyntax) {
        let name = reference.baseName.plainText
        let access = reference.parent?.as(MemberAccessExprSyntax.self)
        let isMember = access?.declName.id == reference.id
        let whole = isMember ? Syntax(access) ?? Syntax(reference) : Syntax(reference)
        var mention = Mention(name: name, receiver: .none, labels: labels(calling: whole))
        mention.isWritten = isWritten(whole)
        if let access, isMember {
            mention.receiver = receiver(access.base)
            let callee = access.base?.as(FunctionCallExprSyntax.self)?.calledExpression
            if let callee, case .type(let maker) = receiver(callee) { mention.maker = maker }
            if access.base?.as(DeclReferenceExprSyntax.self)?.baseName.text == "self" {
                unit.ownReferences.append((name, access.textRange))
            }
        } else if reference.parent?.kind == .keyPathPropertyComponent {
            mention.receiver = .value
        } else if let local = local(name) {
            local.unit.map { unit.localsUsed.append($0) }
            unit.localsNamed.append(name)
            let isReceiver = access != nil || reference.parent?.kind == .optionalChainingExpr
            if let type = local.type, isReceiver { unit.parameterTypesUsed.append(type) }
            return
        } else {
            unit.ownReferences.append((name, reference.textRange))
            if let access, name.isCapitalized {
                unit.qualifiers.append(
                    (name, reference.textRange.lowerBound..<access.period.textRange.upperBound))
            }
        }
        unit.mentions.append(mention)
    }

    private func receiver(_ base: ExprSyntax?) -> Mention.Receiver {
        guard let base else { return .implicit }
        let inner =
            base.as(OptionalChainingExprSyntax.self)?.expression ?? base.as(ForceUnwrapExprSyntax.self)?
            .expression
            ?? base.as(GenericSpecializationExprSyntax.self)?.expression ?? base
        if inner.kind == .superExpr { return .own }
        if let name = inner.as(DeclReferenceExprSyntax.self)?.baseName.plainText {
            return selves.contains(name)
                ? .own : name.isCapitalized && local(name) == nil ? .type(name) : .value
        }
        guard let access = inner.as(MemberAccessExprSyntax.self), access.declName.baseName.text.isCapitalized
        else { return .value }
        let name = access.declName.baseName.plainText
        if case .type(let outer) = receiver(access.base) { return .type(outer + "." + name) }
        return .type(name)
    }

    private func labels(calling callee: Syntax) -> [String]? {
        var callee = callee
        while let outer = callee.parent,
            [.genericSpecializationExpr, .optionalChainingExpr, .forceUnwrapExpr].contains(outer.kind)
        {
            callee = outer
        }
        guard let call = callee.parent?.as(FunctionCallExprSyntax.self), call.calledExpression.id == callee.id
        else { return nil }
        return call.arguments.map { $0.label?.plainText ?? "_" } + (call.trailingClosure == nil ? [] : [""])
    }

    /// Whether the expression starts, or lies on, the way to something that is assigned or changed in place.
    private func isWritten(_ expression: Syntax) -> Bool {
        var target = expression
        while let outer = target.parent,
            [.memberAccessExpr, .optionalChainingExpr, .forceUnwrapExpr, .subscriptCallExpr].contains(
                outer.kind)
        {
            if Self.mutators.contains(outer.as(MemberAccessExprSyntax.self)?.declName.baseName.text ?? "") {
                return true
            }
            target = outer
        }
        guard let sequence = target.parent?.as(ExprListSyntax.self), sequence.first?.id == target.id,
            let sign = sequence.dropFirst().first
        else { return false }
        return sign.kind == .assignmentExpr || ["+=", "-=", "*=", "/="].contains(sign.sourceText)
    }

    private func local(_ name: String) -> Local? { scopes.last { $0[name] != nil }?[name] }

    private func bind(_ name: String, to local: Local = Local()) {
        if name != "self" { scopes[scopes.count - 1][name] = local }
    }

    private func noteFree(_ name: String) {
        guard let local = local(name) else {
            return unit.mentions.append(Mention(name: name, receiver: .none))
        }
        local.unit.map { unit.localsUsed.append($0) }
    }
}
