import SwiftSyntax

/// What cannot be compiled: what the compiler has refused, what uses a name that nobody declares, and what
/// depends on those. Knowing the last two beforehand saves most rounds of compiling.
final class Losses {
    let app: App
    let cuts: Cuts
    let system: SystemNames

    private var unitReasons: [Unit: String?] = [:]
    private var declarationReasons: [Declaration: String?] = [:]

    init(app: App, cuts: Cuts, system: SystemNames) {
        self.app = app
        self.cuts = cuts
        self.system = system
    }

    /// Why a unit is left out, if it is.
    func reason(losing unit: Unit) -> String? {
        if let known = unitReasons[unit] { return known }
        // A unit may depend on itself, through a property's value.
        unitReasons[unit] = .some(nil)
        let reason = unit.kind == .declaration ? nil : findReason(losing: unit)
        unitReasons[unit] = reason
        return reason
    }

    /// Why a whole declaration is left out, if it is.
    func reason(dropping declaration: Declaration) -> String? {
        if let known = declarationReasons[declaration] { return known }
        declarationReasons[declaration] = .some(nil)
        let reason = findReason(dropping: declaration)
        declarationReasons[declaration] = reason
        return reason
    }

    /// What is left of a property's initial value when the whole cannot be compiled, and why.
    func reducedValue(of property: Declaration) -> (text: String, reason: String)? {
        guard let value = property.code.children.first(where: { $0.kind == .value }),
            cuts.units[value.key] == nil, let made = property.initialValue?.firstConstruction
        else { return nil }
        if let reason = cuts.blankViews[property.key] ?? reason(losing: value),
            let view = blankView(for: property)
        {
            return (view, reason)
        }
        return cuts.shortenedValues[property.key].map { (made.oneLine, $0) }
    }

    /// A view of the property's class with none of its settings. It keeps the constraints that name it alive.
    func blankView(for property: Declaration) -> String? {
        guard app.runsScreens, let name = property.resultName,
            reason(missingType: name, in: property) == nil,
            app.descends(name, from: "UIView", in: property),
            !app.descends(name, from: "UICollectionView", in: property)
        else { return nil }
        return name + "(frame: .zero)"
    }

    /// Whether an initializer takes its arguments lazily, so that it can go without those that it never reads.
    func takesLazyArguments(_ member: Declaration) -> Bool {
        guard app.runsScreens, member.isDesignatedInitializer, !app.module(of: member.file).isLibrary,
            !cuts.unguarded.contains(member.key),
            !app.uiKit.called.contains(member.selector), let type = app.owner(of: member)
        else { return false }
        // A protocol's initializer must keep its signature.
        let requirements = member.has("required") ? type.protocols.flatMap { $0.members(named: "init") } : []
        if member.labels == ["from"] || requirements.contains(where: { $0.selector == member.selector }) {
            return false
        }
        return type.role == .source || type.role == .controller
            || app.viewScreens.contains { $0.lineage.contains(type) }
    }

    /// The missing class that `argument` is given to, if the placeholder for it has no such parameter.
    func placeholder(refusing argument: Unit) -> String? {
        guard argument.kind == .argument, argument.node.as(LabeledExprSyntax.self)?.label?.text != "frame",
            let call = argument.node.parent?.parent?.as(FunctionCallExprSyntax.self),
            call.trailingClosure == nil,
            let name = call.calledExpression.as(DeclReferenceExprSyntax.self)?.baseName.text,
            let base = placeholderBase(for: name, in: argument.declaration),
            app.uiKit.ancestry(of: base).contains("UIView")
        else { return nil }
        return name
    }

    private func findReason(losing unit: Unit) -> String? {

        if let reason = cuts.units[unit.key] { return reason }
        if let name = placeholder(refusing: unit) { return "'\(name)' is not among the sources" }
        for mention in unit.mentions {
            guard let reason = reason(missing: mention, in: unit.declaration) else { continue }
            // The compiler must refuse such a call before it is replaced, and what is missing may go with it.
            if ReuseCall(in: unit, of: app).map({ $0.cellName != mention.name }) != true { return reason }
        }
        for local in unit.localsUsed where local !== unit && !unit.ancestors.contains(local) {
            if let reason = reason(losingLocalOf: local) { return reason }
        }
        for type in unit.parameterTypesUsed where type.plainName.isCapitalized {
            if let reason = reason(missingType: type.plainName, in: unit.declaration) { return reason }
        }
        return unit.children.lazy.filter { $0.kind == .argument && !self.canGoAlone($0) }.compactMap(
            reason(losing:)
        ).first
    }

    private func reason(losingLocalOf unit: Unit) -> String? {
        guard let reason = reason(losing: unit) else { return nil }
        return keepsLocal(of: unit) ? nil : reason
    }

    /// Whether a lost `let` or `var` is still declared, which takes a type that is written out and exists.
    func keepsLocal(of unit: Unit) -> Bool {
        guard let variable = unit.localVariable, let binding = variable.bindings.first,
            binding.initializer != nil,
            binding.typeAnnotation != nil
        else { return false }
        return unit.types.allSatisfy { reason(missingType: $0.plainName, in: unit.declaration) == nil }
            && !(binding.typeAnnotation?.type.is(SomeOrAnyTypeSyntax.self) ?? false)
    }

    private func canGoAlone(_ argument: Unit) -> Bool {
        if placeholder(refusing: argument) != nil { return true }
        guard let call = argument.node.parent?.parent?.as(FunctionCallExprSyntax.self) else { return false }
        let callee = call.calledExpression.sourceText
        let scope = argument.declaration
        let type = callee.hasSuffix(".init") ? app.owner(of: scope) : app.type(named: callee, from: scope)
        let labels = call.arguments.map { $0.label?.plainText ?? "_" }
        return type?.lineage.flatMap { $0.members(named: "init") }.first { $0.accepts(labels) }.map(
            takesLazyArguments)
            ?? false
    }

    private func findReason(dropping declaration: Declaration) -> String? {
        // A key is slow to make.
        let cut = cuts.declarations.isEmpty ? nil : cuts.declarations[declaration.key]
        if let reason = cut ?? declaration.parent.flatMap(reason(dropping:)) {
            return reason
        }
        if declaration.isType {
            guard let type = app.type(of: declaration) else { return nil }
            return type.isSwiftUI
                ? "'\(type.name)' is SwiftUI, which cannot run here"
                : type.superclass.flatMap { reason(dropping: $0.declaration) }
        }
        if declaration.isExtension { return reason(missingType: declaration.qualifiedName, in: declaration) }
        let isInForeignExtension =
            declaration.parent?.isExtension == true && app.owner(of: declaration) == nil
        if declaration.has("override"), isInForeignExtension { return "an extension cannot override here" }
        // A structure keeps every stored property, so that its memberwise initializer stays the same.
        let isField =
            declaration.isStored && !declaration.isStatic && app.owner(of: declaration)?.isClass == false
        let result =
            declaration.node.as(TypeAliasDeclSyntax.self)?.initializer.value ?? declaration.resultType
        if let name = result?.plainName {
            return isField || !name.isCapitalized ? nil : reason(missingType: name, in: declaration)
        }
        guard let value = declaration.code.children.first(where: { $0.kind == .value }),
            declaration.variable != nil
        else { return nil }
        return reducedValue(of: declaration) == nil ? reason(losing: value) : nil
    }
}

extension Unit {

    /// The plain `let` or `var` of one name that the statement is, if it is one.
    var localVariable: VariableDeclSyntax? {
        guard let variable = node.as(CodeBlockItemSyntax.self)?.item.as(VariableDeclSyntax.self),
            variable.bindings.count == 1, variable.modifiers.isEmpty, variable.attributes.isEmpty,
            let binding = variable.bindings.first, binding.pattern.is(IdentifierPatternSyntax.self),
            binding.accessorBlock == nil
        else { return nil }
        return variable
    }
}
