import SwiftSyntax

/// How a sample of one of the app's types is made. The values that go into it are found by their types as the program runs.
enum SampleRecipe {
    /// One value that an initializer or a case takes.
    struct Ingredient {
        var label: String
        /// What the value should suit, such as `title`.
        var name: String
        var type: TypeSyntax
        /// Where the type is written.
        var scope: Declaration
    }

    /// The instance in a static property, such as `shared`.
    case instance(Declaration)
    /// An initializer, which is `nil` if the compiler writes it.
    case initializer(Declaration?, [Ingredient])
    /// The cases that show content. The elements of an array take turns at them.
    case cases([(name: String, ingredients: [Ingredient])])
    /// The types that adopt some protocols, the most promising first. A stub comes before `lastResorts`.
    case adopters(of: [AppType], promising: [AppType], lastResorts: [AppType])
}

extension App {
    /// Cases that apps show before, or in place of, their content.
    private static let emptyStates: [String] = [
        "error", "fail", "loading", "empty", "none", "idle", "unknown", "initial", "placeholder",
    ]
    private static let mockWords: [String] = ["Mock", "Stub", "Fake", "Dummy", "Preview", "Sample"]

    /// `declaration` is a type, or an alias of several protocols.
    func sampleRecipe(for declaration: Declaration) -> SampleRecipe? {
        let isNameable = sequence(first: declaration, next: \.parent).allSatisfy {
            $0.parent == nil || !$0.has("private")
        }
        guard isNameable, !isPrebuilt(declaration) else { return nil }
        if declaration.isProtocol || declaration.isAlias {
            let protocols = composedNames(declaration.qualifiedName, from: declaration).compactMap {
                type(named: $0, from: declaration)
            }
            return protocols.isEmpty || !protocols.allSatisfy(\.isProtocol) ? nil : adopters(of: protocols)
        }
        guard let type = type(of: declaration) else { return nil }
        if declaration.kind == .enumDecl { return cases(of: type) }
        let shared = type.membersInModule.first { member in
            member.isStatic && member.isStored && !member.isHiddenFromOtherFiles && member.initialValue != nil
                && member.resultName == type.name
        }
        if let shared, type.isClass { return .instance(shared) }
        // In `struct TravelID { let value: String }`, the type's name says what the value should look like.
        guard case .initializer(let chosen, var ingredients) = initializer(of: type) else { return nil }
        if ingredients.count == 1, ["value", "rawValue"].contains(ingredients[0].name) {
            ingredients[0].name = type.name
        }
        return .initializer(chosen, ingredients)
    }

    /// The app's protocols in a type such as `any A & B`, if it is written out and has several parts.
    func composedProtocols(_ type: TypeSyntax, in scope: Declaration) -> [AppType] {
        let names = type.composedNames.flatMap { composedNames($0, from: scope) }
        return type.composedNames.count > 1
            ? names.compactMap { self.type(named: $0, from: scope) }.filter(\.isProtocol) : []
    }

    /// `call`, which gives a value of any type, as an argument of one type. A closure gives it as its result.
    func argument(of type: TypeSyntax, in scope: Declaration, from call: String) -> String {
        closureType(type, in: scope)?.literal(giving: call) ?? type.argument(from: call, in: scope)
    }

    /// The function type that `type` is, or is an alias of.
    func closureType(_ type: TypeSyntax, in scope: Declaration, depth: Int = 0) -> FunctionTypeSyntax? {
        if let attributed = type.as(AttributedTypeSyntax.self) {
            return closureType(attributed.baseType, in: scope, depth: depth)
        }
        if let parts = type.as(TupleTypeSyntax.self)?.elements, parts.count == 1, let inner = parts.first {
            return closureType(inner.type, in: scope, depth: depth)
        }
        if let optional = type.as(OptionalTypeSyntax.self) {
            return closureType(optional.wrappedType, in: scope, depth: depth)
        }
        guard depth < 8, let alias = typeDeclaration(named: type.plainName, from: scope),
            let value = alias.node.as(TypeAliasDeclSyntax.self)?.initializer.value
        else {
            return type.as(FunctionTypeSyntax.self)
        }
        return closureType(value, in: alias, depth: depth + 1)
    }

    private func initializer(of type: AppType) -> SampleRecipe? {
        let written = type.initializers.filter { $0.parent?.isExtension != true }
        guard !written.isEmpty else {
            guard !type.isClass else {
                return [.other, .source, .view].contains(type.role) ? .initializer(nil, []) : nil
            }
            let fields = type.declaration.members.filter { field in
                guard field.isField, !field.has("lazy"), field.wrappers.isEmpty, field.resultType != nil
                else { return false }
                return field.initialValue.map { field.isSettable && !field.isPrivate && $0.isBlank } ?? true
            }
            return .initializer(
                nil,
                fields.compactMap { field in
                    field.resultType.map {
                        SampleRecipe.Ingredient(label: field.name, name: field.name, type: $0, scope: field)
                    }
                })
        }
        let usable = written.filter { initializer in
            let isDecoding =
                initializer.labels.contains("coder")
                || initializer.parameters.contains { $0.type.plainName == "Decoder" }
            return !isDecoding && !initializer.refusesToRun
                && initializer.signature?.effectSpecifiers?.asyncSpecifier == nil
        }
        // A sample is no fit `frame` or `nibName`, and `init()` leads to these with UIKit's own values.
        let overridesOnlyUIKits = usable.allSatisfy {
            $0.has("override") && uiKit.called.contains($0.selector)
        }
        if [.view, .controller].contains(type.role), !usable.isEmpty, overridesOnlyUIKits {
            return .initializer(nil, [])
        }
        // The initializer with the most parameters leaves the least blank. An `init?` may refuse a sample.
        let sure = usable.filter { $0.initializer?.optionalMark == nil }.nilIfEmpty ?? usable
        guard let chosen = sure.max(by: { $0.requiredParameters.count < $1.requiredParameters.count }) else {
            return nil
        }
        let given = chosen.parameters.filter { $0.ellipsis == nil && $0.defaultValue?.value.isBlank ?? true }
        return .initializer(
            chosen,
            given.map { .init(label: $0.firstName.text, name: $0.localName, type: $0.type, scope: chosen) })
    }

    private func cases(of type: AppType) -> SampleRecipe? {
        let all = type.declaration.members.flatMap { member in
            (member.node.as(EnumCaseDeclSyntax.self)?.elements ?? []).map { element in
                let parameters = element.parameterClause.map { Array($0.parameters) } ?? []
                return (
                    name: element.name.text,
                    ingredients: parameters.map {
                        SampleRecipe.Ingredient(
                            label: $0.firstName?.text ?? "_",
                            name: $0.firstName?.plainText ?? element.name.plainText, type: $0.type,
                            scope: member)
                    }
                )
            }
        }
        let full =
            all.filter { each in !Self.emptyStates.contains { each.name.lowercased().contains($0) } }
            .nilIfEmpty ?? all
        return full.isEmpty ? nil : .cases(full.filter { !$0.ingredients.isEmpty }.nilIfEmpty ?? full)
    }

    /// Whether an adopter can give nothing back, as a delegate cannot. A real one would then show no more than a stub.
    func onlyTellOfEvents(_ protocols: [AppType]) -> Bool {
        protocols.flatMap(\.relatives).flatMap(\.declaration.members).allSatisfy { member in
            member.isProcedure && member.parameters.allSatisfy { closureType($0.type, in: member) == nil }
        }
    }

    func adopters(of protocols: [AppType]) -> SampleRecipe {
        // No stub can stand for a protocol such as `ShopViewing: UIView`, and only then is a view worth making.
        let isOfViews = protocols.contains { $0.foreignAncestry.contains("UIView") }
        let candidates =
            onlyTellOfEvents(protocols) && !isOfViews ? [] : index.descendants(of: protocols[0].name)
        let all = candidates.compactMap(type).unique.filter { type in
            !type.isProtocol && type.role != .controller && (type.role != .view || isOfViews)
                && protocols.allSatisfy(type.protocols.contains)
        }
        let real = all.filter { type in !Self.mockWords.contains { type.name.contains($0) } }
        // A service that is built on a missing module, such as Core Data, would answer nothing. A protocol with
        // properties is no such service, but a model with state of its own.
        let isService = protocols.flatMap(\.relatives).flatMap(\.declaration.members).allSatisfy {
            $0.variable == nil
        }
        let doubtful = real.filter { isService && restsOnMissingModule($0) }
        return .adopters(
            of: protocols,
            promising: real.filter { !doubtful.contains($0) } + all.filter { !real.contains($0) },
            lastResorts: doubtful)
    }

    /// One that has a session of its own is taken to work, since only then would the scene's responses reach it.
    private func restsOnMissingModule(_ service: AppType) -> Bool {
        guard !service.members.flatMap(\.code.allMentions).contains(where: { $0.name == "URLSession" }) else {
            return false
        }
        let wrappers = service.declaration.members.flatMap { property in
            property.wrappers.compactMap { type(named: $0.attributeName.plainName, from: property) }
        }
        return ([service] + wrappers).contains { !missingModules(of: $0.declaration.file).isEmpty }
    }
}

extension TypeSyntax {
    /// `call`, which gives a value of any type, as an argument of this one. For `some Store` it must be told of a type.
    func argument(from call: String, in scope: Declaration) -> String {
        // Swift opens the value to its own type only if the cast is in parentheses.
        opaqueConstraint(in: scope).map { "(\(call) as any \($0.oneLine))" } ?? call
    }

    /// `Store`, for `some Store` or for the `S` of a function's own `<S: Store>`.
    func opaqueConstraint(in scope: Declaration) -> TypeSyntax? {
        if let opaque = self.as(SomeOrAnyTypeSyntax.self), opaque.someOrAnySpecifier.text == "some" {
            return opaque.constraint
        }
        return scope.initializer?.genericParameterClause?.parameters.first {
            $0.name.text == sourceText
        }?.inheritedType
    }
}

extension ExprSyntax {
    /// Whether it is a default that stands for no value: `nil`, an empty string or an empty collection.
    fileprivate var isBlank: Bool {
        kind == .nilLiteralExpr || isEmptyCollection || sourceText == "\"\""
    }
}

extension FunctionTypeSyntax {
    /// A closure of this type that ignores its arguments. `value` is its result, if it has one.
    func literal(giving value: String) -> String {
        let names = parameters.isEmpty ? "" : parameters.map { _ in "_" }.joined(separator: ", ") + " in "
        return "{ \(names)\(returnClause.type.isVoid ? "" : value) }"
    }
}
