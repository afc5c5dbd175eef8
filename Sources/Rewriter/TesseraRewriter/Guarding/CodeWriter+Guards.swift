import SwiftSyntax

// A guard runs one expression, and lets the code go on if that traps. So a screen whose model is missing still
// sets up its views.
extension CodeWriter {
    /// Opens the guards of a unit, and gives what closes them.
    func openGuards(around unit: Unit) -> [(offset: Int, text: String)] {
        func wrap(_ expression: ExprSyntax?, in call: String) -> [(offset: Int, text: String)] {
            guard let expression, canGuard(expression) else { return [] }
            file.insert("_App.\(call)(\(writer.site(for: unit)), ", at: expression.textRange.lowerBound)
            return [(expression.textRange.upperBound, ")")]
        }

        if let condition = unit.node.as(ConditionElementSyntax.self)?.condition {
            let isGuard = unit.node.parent?.parent?.kind == .guardStmt
            guard let binding = condition.as(OptionalBindingConditionSyntax.self) else {
                return wrap(condition.as(ExprSyntax.self), in: isGuard ? "passes" : "holds")
            }
            if let value = binding.initializer?.value { return wrap(value, in: "optional") }
            let name = binding.pattern.sourceText
            return name == "self"
                ? []
                : [(binding.textRange.upperBound, " = _App.optional(\(writer.site(for: unit)), \(name))")]
        }
        guard let item = unit.node.as(CodeBlockItemSyntax.self)?.item else { return [] }
        if let variable = unit.localVariable {
            guard let value = variable.bindings.first?.initializer?.value, canGuard(value),
                !value.isPlainValue, value.kind != .closureExpr, !unit.mayBeInResultBuilder(of: writer.app),
                variable.bindings.first?.pattern.sourceText.hasPrefix("_") == false,
                variable.bindings.first?.pattern.identifiers != ["self"]
            else { return [] }
            file.insert("@_Stored(\(writer.site(for: unit))) ", at: variable.textRange.lowerBound)
            file.replace(variable.bindingSpecifier.textRange, with: "var")
            return []
        }
        if let loop = item.as(ForStmtSyntax.self) {
            return loop.awaitKeyword == nil ? wrap(loop.sequence, in: "elements") : []
        }
        guard let expression = item.as(ExprSyntax.self) ?? item.as(ExpressionStmtSyntax.self)?.expression,
            !mayGiveValue(unit, expression)
        else { return [] }
        guard let choice = expression.as(SwitchExprSyntax.self) else {
            return isAssignmentToUnsetLocal(unit) ? [] : wrap(expression, in: "run")
        }
        guard !unit.returnsValue, !unit.children.contains(where: isAssignmentToUnsetLocal),
            canGuard(choice.subject), choice.subject.kind != .tupleExpr
        else {
            return []
        }
        let subject = choice.subject.textRange
        file.replace(
            choice.switchKeyword.textRange, with: "if let _subject = _App.value(\(writer.site(for: unit)),")
        return [(subject.upperBound, ") { switch _subject"), (choice.textRange.upperBound, " }")]
    }

    /// Makes an initializer's parameters autoclosures, and gives the boxes that take their values.
    func makeArgumentsLazy() -> String {
        guard losses.takesLazyArguments(declaration) else { return "" }
        return declaration.parameters.filter(\.canBeLazy).map { parameter in
            let name = parameter.localName
            let range = parameter.type.textRange
            let site = writer.site(for: parameter, of: declaration)
            let end = parameter.firstName.textRange.upperBound
            file.replace(end..<(parameter.secondName?.textRange.upperBound ?? end), with: " _given_\(name)")
            file.replace(
                range,
                with: "@autoclosure () -> (\(file.editedLine(in: range)))")
            return name == "_" ? "" : " @_Stored(argument: \(site)) var `\(name)` = _given_\(name)();"
        }.joined()
    }

    /// Has an initializer reach its properties through their boxes, which a guard may capture before `self` is whole.
    ///
    /// That also passes over `didSet`, as Swift does in an initializer's own statements.
    func borrowBoxes() -> String {
        guard declaration.isDesignatedInitializer, let type = writer.app.owner(of: declaration) else {
            return ""
        }
        let end = declaration.endOfEarlyPart
        var names: [String] = []
        for unit in declaration.code.withDescendants where unit.kind != .declaration && unit.kind != .value {
            let isKept = ([unit] + unit.ancestors).allSatisfy {
                losses.reason(losing: $0) == nil && !losses.isUnreachable($0)
            }
            for (name, range) in unit.ownReferences where isKept {
                guard let property = type.members(named: name).first(where: { $0.isStored && !$0.isStatic }),
                    writer.text.includes(property), writer.isBoxed(property),
                    range.lowerBound < end || property.body != nil, !unit.runsLater(at: range.lowerBound)
                else { continue }
                let isImplicit = property.resultType?.kind == .implicitlyUnwrappedOptionalType
                file.replace(
                    range, with: "_box_\(name).\(isImplicit ? "implicitlyUnwrapped" : "wrappedValue")")
                names.append(name)
            }
        }
        return names.unique.map { " let _box_\($0) = self._\($0);" }.joined()
    }

    /// A jump out of a trap cannot cross `await`, and an autoclosure may not hold `if`, `switch` or a bare `try`.
    private func canGuard(_ expression: ExprSyntax) -> Bool {
        guard ![.ifExpr, .switchExpr, .booleanLiteralExpr, .macroExpansionExpr].contains(expression.kind),
            expression.sourceText != "self"
        else { return false }
        let finder = UnguardableFinder(viewMode: .sourceAccurate)
        finder.walk(expression)
        return !finder.isFound
    }

    /// Whether a statement may be the value of its function, closure or branch.
    private func mayGiveValue(_ unit: Unit, _ expression: ExprSyntax) -> Bool {
        if expression.as(SequenceExprSyntax.self)?.elements.dropFirst().first?.kind == .assignmentExpr {
            return false
        }
        let holder = unit.node.parent?.parent

        if unit.mayBeInResultBuilder(of: writer.app) { return true }
        if unit.isLastInBlock, holder?.parent?.kind == .guardStmt { return true }
        guard unit.isAloneInBlock else { return false }
        if holder?.kind == .closureExpr { return true }
        guard let parent = unit.parent, parent.kind == .statement else {
            let accessor = holder?.parent?.as(AccessorDeclSyntax.self)?.accessorSpecifier.text
            return
                !(declaration.isProcedure || declaration.initializer != nil
                || accessor.map { $0 != "get" } == true)
        }
        guard let item = parent.node.as(CodeBlockItemSyntax.self)?.item else { return true }
        if [.forStmt, .whileStmt, .doStmt, .deferStmt].contains(item.kind) { return false }
        let outer = item.as(ExpressionStmtSyntax.self)?.expression ?? item.as(ExprSyntax.self)
        return outer.map { ![.ifExpr, .switchExpr].contains($0.kind) || mayGiveValue(parent, $0) } ?? true
    }

    /// A local that is declared first and given its value later cannot be captured until then.
    func isAssignmentToUnsetLocal(_ unit: Unit) -> Bool {
        unit.localsUsed.contains { local in
            guard
                let binding = local.node.as(CodeBlockItemSyntax.self)?.item.as(VariableDeclSyntax.self)?
                    .bindings.first
            else { return false }
            return binding.initializer == nil
                && unit.node.identifiers.first == binding.pattern.identifiers.first
        }
    }
}

extension Unit {
    /// Whether `offset` is in a closure, a local function or a `defer`. Those see a whole `self`, and call its observers.
    fileprivate func runsLater(at offset: Int) -> Bool {
        guard let token = node.token(at: AbsolutePosition(utf8Offset: offset)) else { return false }
        let outer = sequence(first: Syntax(token), next: \.parent).prefix { $0.id != declaration.node.id }
        return outer.contains { node in
            let isClosureBody = node.kind == .codeBlockItemList && node.parent?.kind == .closureExpr
            return isClosureBody || [.deferStmt, .functionDecl, .accessorBlock].contains(node.kind)
        }
    }

    /// Whether it lies in a closure or function whose statements a result builder may gather. A guard would make those `Void`.
    fileprivate func mayBeInResultBuilder(of app: App) -> Bool {
        guard
            app.index.groupsByMember["buildBlock"] != nil
                || app.index.groupsByMember["buildPartialBlock"] != nil
        else { return false }
        return !declaration.wrappers.isEmpty || ([self] + ancestors).contains(where: \.isClosureStatement)
    }
}

extension FunctionParameterSyntax {
    /// A closure stays as it is, since a call may pass it as a trailing one.
    var canBeLazy: Bool {
        let text = type.oneLine
        return ellipsis == nil
            && !["->", "inout ", "some ", "!", "@", "consuming ", "borrowing "].contains(where: text.contains)
            && firstName.text != "coder"
    }
}

private final class UnguardableFinder: SyntaxVisitor {
    var isFound: Bool = false

    override func visit(_ node: ClosureExprSyntax) -> SyntaxVisitorContinueKind { .skipChildren }
    override func visitPost(_ node: AwaitExprSyntax) { isFound = true }
    override func visitPost(_ node: IfExprSyntax) { isFound = true }
    override func visitPost(_ node: SwitchExprSyntax) { isFound = true }
    override func visitPost(_ node: TryExprSyntax) {
        isFound = isFound || node.questionOrExclamationMark == nil
    }

    override func visitPost(_ node: DeclReferenceExprSyntax) {
        let base = node.parent?.as(MemberAccessExprSyntax.self)?.base?.sourceText
        let delegates = node.baseName.text == "init" && ["self", "super"].contains(base)
        isFound =
            isFound || delegates
            || ["fatalError", "preconditionFailure", "abort", "exit"].contains(node.baseName.text)
    }
}
