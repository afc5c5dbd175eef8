import SwiftSyntax

/// Writes the code of one function, initializer or property: cuts what is lost, and guards the rest.
struct CodeWriter {
    let declaration: Declaration
    let writer: ModuleWriter
    let file: EditedFile
    let isGuarded: Bool
    var losses: Losses { writer.losses }

    init(of declaration: Declaration, by writer: ModuleWriter) {
        self.declaration = declaration
        self.writer = writer
        file = writer.edited(declaration.file)
        isGuarded = writer.isGuarded(declaration)
    }

    func write() {
        let values = declaration.code.children.filter { $0.kind == .value }
        let statements = declaration.code.children.filter { $0.kind == .statement }
        let isValueReplaced =
            writer.defersValue(of: declaration) || writer.reason(losingValueOf: declaration) != nil
            || losses.reducedValue(of: declaration) != nil
        if declaration.variable == nil || !isValueReplaced { values.forEach(write) }
        let locals = makeArgumentsLazy()
        if let reason = losses.cuts.bodies[declaration.key] { return leaveOutBody(reason) }
        if writer.selection.isDeferred(declaration) { return deferBody() }
        guard let body = declaration.body else { return statements.forEach(write) }
        let start = body.textRange.lowerBound + 1
        let end = body.textRange.upperBound - 1
        file.insert(locals + borrowBoxes(), at: start)
        // A trap must not cross UIKit's own frames, whose state would be left half changed.
        let isEntryPoint =
            isGuarded && declaration.isProcedure && declaration.has("override")
            && declaration.signature?.effectSpecifiers == nil
        if isEntryPoint { file.insert(" func _body() {", at: start) }
        statements.forEach(write)
        if isEntryPoint {
            let site = writer.sites.add(.code, in: declaration, text: "the rest of \(declaration.selector)")
            file.insert("}; _App.run(\(site), _body()) ", at: end)
        }
    }

    func write(_ unit: Unit) {
        if losses.isUnreachable(unit) {
            guard unit.kind != .condition else { return replaceCondition(unit, with: "false") }
            // The branch is never taken, but the compiler must see that it does not go on.
            return file.replace(unit.range, with: unit.isLastInBlock ? "_App.unreachable()" : "")
        }
        if setsReplacedProperty(unit) { return file.remove(unit.range) }
        if let reason = losses.reason(losing: unit) {
            return cut(unit, site: writer.site(for: unit, reason: reason))
        }
        let closings = isGuarded ? openGuards(around: unit) : []
        writer.keep(unit)
        if losses.cuts.reuseCalls.contains(unit.key), let call = ReuseCall(in: unit, of: writer.app) {
            file.replace(call.range, with: call.replacement)
        }
        // These are taken out of their list, and the rest of it is kept.
        let skipped = unit.children.filter {
            ($0.kind == .element && losses.reason(losing: $0) != nil)
                || losses.placeholder(refusing: $0) != nil
        }
        let lists = skipped.compactMap { element in
            element.node.parent?.parent.map { (element, $0.textRange) }
        }
        for (element, list) in lists {
            file.insert(
                "_App.skipping(\(writer.site(for: element, reason: losses.reason(losing: element))), ",
                at: list.lowerBound)
        }
        for child in unit.children { skipped.contains(child) ? file.remove(child.range) : write(child) }
        for (_, list) in lists { file.insert(")", at: list.upperBound) }
        for (offset, text) in closings {
            file.insert(text, at: offset, blaming: .code(unit, offset: unit.range.lowerBound))
        }
    }

    private func cut(_ unit: Unit, site number: Int) {
        // A closure that no longer names its `$0` takes no argument, and the code around it would not compile.
        let site = unit.lastShorthandArgument.map { "_App.site(\(number), naming: \($0))" } ?? "\(number)"
        switch unit.kind {
        case .condition:
            // Most guards pass in the app, and most other conditions pick out a special case.
            let isGuard = unit.node.parent?.parent?.kind == .guardStmt
            replaceCondition(unit, with: "_App.skipping(\(site), \(isGuard))")
        case .value: file.replace(unit.range, with: " = _App.lost(\(site))")
        case .argument:
            let value = unit.node.as(LabeledExprSyntax.self)?.expression
            file.replace(
                value?.textRange ?? unit.range, with: "_App.lost(\(site))")
        case .statement:
            let item = unit.node.as(CodeBlockItemSyntax.self)?.item
            file.replace(item?.textRange ?? unit.range, with: replacement(forStatement: unit, site: site))
        case .declaration, .element: break
        }
    }

    private func replaceCondition(_ unit: Unit, with text: String) {
        file.replace(unit.node.as(ConditionElementSyntax.self)?.condition.textRange ?? unit.range, with: text)
    }

    private func replacement(forStatement unit: Unit, site: String) -> String {
        let item = unit.node.as(CodeBlockItemSyntax.self)?.item
        if losses.keepsLocal(of: unit), let binding = unit.localVariable?.bindings.first,
            let type = binding.typeAnnotation
        {
            return "@_Stored(unset: \(site)) var \(binding.pattern.oneLine)\(type.oneLine)"
        }
        if item?.kind == .returnStmt { return "return _App.lost(\(site))" }
        if let target = unit.assignmentTarget, mustBeInitialized(by: unit) {
            return "\(target.oneLine) = _App.lost(\(site))"
        }
        let callsInitializer = unit.mentions.contains { $0.name == "init" && $0.receiver == .own }
        if callsInitializer, unit.excerpt.hasPrefix("super.init"),
            let type = writer.app.owner(of: declaration)
        {
            if losses.isSuperclassMissing(of: type) {
                return "_App.skip(\(site)); super.init(\(type.plainArguments))"
            }
            if losses.hasNoSuperclass(type) { return "_App.skip(\(site))" }
        }
        let mustLeave = unit.node.parent?.parent?.parent?.kind == .guardStmt || unit.returnsValue
        let initializes = unit.withDescendants.contains {
            mustBeInitialized(by: $0) && !$0.localsUsed.contains(where: unit.withDescendants.contains)
        }
        let leaves = item?.kind == .throwStmt || (unit.isLastInBlock && mustLeave)
        if callsInitializer || initializes || leaves { return "_App.stop(\(site))" }
        if unit.isInOpenLoop { return "_App.skipInLoop(\(site))" }
        return unit.isAloneInBlock && item?.is(DeclSyntax.self) == false
            ? "_App.lost(\(site))" : "_App.skip(\(site))"
    }

    /// Whether an assignment gives a variable its first value, without which the code after it would not compile.
    private func mustBeInitialized(by unit: Unit) -> Bool {
        if isAssignmentToUnsetLocal(unit) { return unit.assignmentTarget?.kind == .declReferenceExpr }
        if declaration.initializer != nil, unit.assignmentTarget?.sourceText == "self" { return true }
        guard declaration.initializer != nil, !unit.ancestors.contains(where: \.isClosureStatement),
            let property = ownProperty(setBy: unit)
        else { return false }
        let startsAsNil =
            property.resultType?.isOptional == true && property.variable?.bindingSpecifier.text == "var"
        return property.initialValue == nil && !startsAsNil && writer.text.includes(property)
            && !writer.isBoxed(property)
    }

    /// Whether an initializer sets a property that preview code has replaced. The preview's value is to stand.
    private func setsReplacedProperty(_ unit: Unit) -> Bool {
        guard declaration.initializer != nil, let property = ownProperty(setBy: unit) else { return false }
        return property.parent?.isExtension == true
    }

    private func ownProperty(setBy unit: Unit) -> Declaration? {
        guard let range = unit.assignmentTarget?.textRange,
            let name = unit.ownReferences.first(where: { $0.range == range })?.name
        else { return nil }
        return writer.app.owner(of: declaration)?.members(named: name).first(where: \.isField)
    }

    private func leaveOutBody(_ reason: String) {
        guard let body = declaration.body else { return }
        if declaration.isStored { return file.remove(body.textRange) }
        let site = writer.sites.add(.code, in: declaration, text: declaration.selector, reason: reason)
        replaceBody(body, by: site)
    }

    private func deferBody() {
        guard let body = declaration.body else { return }
        let site = writer.sites.add(.deferredCode, in: declaration, text: declaration.selector)
        replaceBody(body, by: site)
    }

    /// Keeps the accessors' headings, which other code is checked against.
    private func replaceBody(_ body: Syntax, by site: Int) {
        let plain = "_App.skip(\(site))"
        let valued = "_App.stop(\(site))"
        guard let accessors = body.as(AccessorBlockSyntax.self)?.accessors.as(AccessorDeclListSyntax.self)
        else {
            // An explicit `return` turns a result builder off.
            let code =
                declaration.isProcedure
                ? plain : declaration.wrappers.isEmpty ? valued : "return _App.lost(\(site))"
            return file.replace(body.textRange, with: "{ \(code) }")
        }
        for accessor in accessors {
            guard let block = accessor.body else { continue }
            let isProcedure = ["set", "willSet", "didSet"].contains(accessor.accessorSpecifier.text)
            file.replace(block.textRange, with: "{ \(isProcedure ? plain : valued) }")
        }
    }
}

extension Unit {
    /// What a statement of the form `target = value` assigns to.
    var assignmentTarget: ExprSyntax? {
        guard let parts = node.as(CodeBlockItemSyntax.self)?.item.as(SequenceExprSyntax.self)?.elements else {
            return nil
        }
        return parts.dropFirst().first?.kind == .assignmentExpr ? parts.first : nil
    }

    /// The highest of `$0`, `$1` and so on that it uses of a closure around it.
    fileprivate var lastShorthandArgument: String? {
        let numbers = node.tokens(viewMode: .sourceAccurate).compactMap { token -> Int? in
            guard case .dollarIdentifier(let text) = token.tokenKind,
                let closure = token.ancestorOrSelf(mapping: { $0.as(ClosureExprSyntax.self) }),
                closure.textRange.lowerBound < range.lowerBound
            else { return nil }
            return Int(text.dropFirst())
        }
        return numbers.max().map { "$\($0)" }
    }

    var isLastInBlock: Bool { node.parent?.as(CodeBlockItemListSyntax.self)?.last?.id == node.id }
    var isAloneInBlock: Bool { node.parent?.as(CodeBlockItemListSyntax.self)?.count == 1 }

    /// Whether it is a statement of a `while` or `repeat`, which may not end without it.
    var isInOpenLoop: Bool {
        let outer = ([self] + ancestors).prefix { !$0.isClosureStatement }
        return outer.contains { [.whileStmt, .repeatStmt].contains($0.node.parent?.parent?.parent?.kind) }
    }

    /// Whether the statement holds a `return` with a value, outside any closure.
    var returnsValue: Bool {
        if node.as(CodeBlockItemSyntax.self)?.item.as(ReturnStmtSyntax.self)?.expression != nil {
            return true
        }
        return children.contains {
            $0.kind == .statement && !$0.isClosureStatement && $0.returnsValue
        }
    }
}
