import SwiftSyntax

/// A declaration at the top of a file or inside a type or extension. The rewriter knows them by name
/// alone: it has no type checker.
final class Declaration: Hashable {
    let file: SourceFile
    /// The declaration with any semicolon after it.
    let item: Syntax
    let node: DeclSyntax
    unowned let parent: Declaration?
    /// The names that it introduces. An extension has none.
    let names: [String]
    private(set) var members: [Declaration] = []

    init(_ node: DeclSyntax, item: Syntax, in file: SourceFile, parent: Declaration?) {
        self.file = file
        self.item = item
        self.node = node
        self.parent = parent
        if let variable = node.as(VariableDeclSyntax.self) {
            names = variable.bindings.flatMap { $0.pattern.identifiers }
        } else {
            names = node.asProtocol(NamedDeclSyntax.self).map { [$0.name.plainText] } ?? []
        }
        members =
            (group?.memberBlock.members).map { Array($0) }?.map {
                Declaration($0.decl, item: Syntax($0), in: file, parent: self)
            } ?? []
    }

    static func == (first: Declaration, second: Declaration) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    var name: String { names.first ?? "" }
    var place: String { file.place(of: node) }
    var group: (any DeclGroupSyntax)? { node.asProtocol(DeclGroupSyntax.self) }
    var function: FunctionDeclSyntax? { node.as(FunctionDeclSyntax.self) }
    var initializer: InitializerDeclSyntax? { node.as(InitializerDeclSyntax.self) }
    var variable: VariableDeclSyntax? { node.as(VariableDeclSyntax.self) }
    var binding: PatternBindingSyntax? { variable?.bindings.first }
    var isClass: Bool { node.is(ClassDeclSyntax.self) }
    var isProtocol: Bool { node.is(ProtocolDeclSyntax.self) }
    var isExtension: Bool { node.is(ExtensionDeclSyntax.self) }
    var isType: Bool { group != nil && !isExtension }
    var isStatic: Bool { modifier("static") != nil || modifier("class") != nil }
    var isOperator: Bool { function.map { $0.name.identifier == nil } ?? false }

    /// `Outer.Inner` for a type, and for an extension that of the type as it is written.
    var qualifiedName: String {
        node.as(ExtensionDeclSyntax.self)?.extendedType.plainName
            ?? (parent.map { $0.qualifiedName + "." } ?? "") + name
    }

    /// The superclass and protocols that this declaration itself lists.
    var inherited: [String] { group?.inheritanceClause?.inheritedTypes.map(\.type.plainName) ?? [] }

    var isStored: Bool {
        guard let binding, parent?.isProtocol != true else { return false }
        guard case .accessors(let accessors) = binding.accessorBlock?.accessors else {
            return binding.accessorBlock == nil
        }
        return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }

    func modifier(_ name: String) -> DeclModifierSyntax? {
        node.asProtocol(WithModifiersSyntax.self)?.modifiers.first { $0.name.text == name }
    }
}

extension TokenSyntax {
    /// The text without backticks.
    var plainText: String { text.hasPrefix("`") ? String(text.dropFirst().dropLast()) : text }
}

extension SyntaxProtocol {
    var identifiers: [String] { tokens(viewMode: .sourceAccurate).compactMap { $0.identifier?.name } }

    /// The source on one line, without comments.
    var oneLine: String {
        let tokens = Array(tokens(viewMode: .sourceAccurate))
        return tokens.indices.map { index in
            let isParted =
                index > 0
                && !(tokens[index - 1].trailingTrivia.isEmpty && tokens[index].leadingTrivia.isEmpty)
            return (isParted && tokens[index - 1].text != "(" ? " " : "") + tokens[index].text
        }.joined()
    }
}

extension TypeSyntax {
    /// The name without `?`, `!`, `any`, attributes, generic arguments or UIKit's module name.
    var plainName: String {
        switch self.as(TypeSyntaxEnum.self) {
        case .identifierType(let type): type.name.plainText
        case .memberType(let type) where type.baseType.plainName == "UIKit": type.name.plainText
        case .memberType(let type): type.baseType.plainName + "." + type.name.plainText
        case .optionalType(let type): type.wrappedType.plainName
        case .implicitlyUnwrappedOptionalType(let type): type.wrappedType.plainName
        case .someOrAnyType(let type): type.constraint.plainName
        case .attributedType(let type): type.baseType.plainName
        case .tupleType(let type) where type.elements.count == 1: type.elements.first?.type.plainName ?? ""
        default: trimmedDescription
        }
    }

    var isOptional: Bool {
        self.is(OptionalTypeSyntax.self) || self.is(ImplicitlyUnwrappedOptionalTypeSyntax.self)
    }
}

extension FunctionSignatureSyntax {
    var parameters: [FunctionParameterSyntax] { Array(parameterClause.parameters) }
    var needsArguments: Bool { parameters.contains { $0.defaultValue == nil } }

    /// The parameters as `(_ p0: A, at p1: B)`, for a function that passes them on as `forwardedArguments`.
    var forwardingParameters: String {
        let list = parameters.enumerated().map { "\($1.firstName.text) p\($0): \($1.type.oneLine)" }
        return "(" + list.joined(separator: ", ") + ")"
    }

    var forwardedArguments: String {
        let list = parameters.enumerated().map { number, parameter in
            parameter.argument((parameter.type.oneLine.hasPrefix("inout ") ? "&" : "") + "p\(number)")
        }
        return "(" + list.joined(separator: ", ") + ")"
    }
}

extension FunctionParameterSyntax {
    /// `value` with this parameter's label, as a call has it.
    func argument(_ value: String) -> String { firstName.text == "_" ? value : "\(firstName.text): \(value)" }
}
