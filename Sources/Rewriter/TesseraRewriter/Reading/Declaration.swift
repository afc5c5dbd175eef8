import SwiftSyntax
import TesseraSystem

/// A declaration at the top of a file or inside a type or extension. The rewriter knows them by name
/// alone: it has no type checker.
final class Declaration: Hashable {
    unowned let file: SourceFile
    unowned let parent: Declaration?
    let kind: SyntaxKind
    /// The names that it introduces. An extension has none.
    let names: [String]
    let group: (any DeclGroupSyntax)?
    let initializer: InitializerDeclSyntax?
    let variable: VariableDeclSyntax?
    /// Whether a type's members, or the whole of a method, have yet to be parsed.
    private(set) var isFolded: Bool
    /// What is known of a method without parsing it.
    let method: FoldedMethod?
    private var parsed: Syntax?

    init(_ method: FoldedMethod, in parent: Declaration) {
        file = parent.file
        self.parent = parent
        self.method = method
        (kind, names, isFolded) = (.functionDecl, [method.name], true)
        (group, initializer, variable) = (nil, nil, nil)
    }

    init(_ node: Syntax, in file: SourceFile, parent: Declaration?) {
        self.file = file
        self.parent = parent
        (parsed, kind, method) = (node, node.kind, nil)
        group = node.asProtocol(DeclGroupSyntax.self)
        isFolded = parent == nil && group.map(file.syntax.isFolded) == true
        initializer = node.as(InitializerDeclSyntax.self)
        variable = node.as(VariableDeclSyntax.self)
        names =
            switch node.kind {
            case .variableDecl: variable?.bindings.flatMap { $0.pattern.identifiers } ?? []
            case .enumCaseDecl: node.as(EnumCaseDeclSyntax.self)?.elements.map(\.name.plainText) ?? []
            case .initializerDecl: ["init"]
            case .subscriptDecl: ["subscript"]
            case .deinitializerDecl: ["deinit"]
            default: node.asProtocol(NamedDeclSyntax.self).map { [$0.name.plainText] } ?? []
            }
    }

    static func == (first: Declaration, second: Declaration) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    /// A type or an extension may lack its members here. `wholeSyntax` has them.
    var node: Syntax {
        if let parsed { return parsed }
        let node = file.syntax.node(in: range) ?? Syntax(MissingDeclSyntax(placeholder: .identifier("")))
        (parsed, isFolded) = (node, false)
        return node
    }

    private(set) lazy var function: FunctionDeclSyntax? =
        kind == .functionDecl ? node.as(FunctionDeclSyntax.self) : nil

    /// A type or an extension with its members, but for the methods that are parsed by themselves.
    private(set) lazy var unfolded: (node: Syntax, methods: [FoldedMethod]) = {
        guard isFolded, let group else { return (node, []) }
        isFolded = false
        let (whole, methods) = file.syntax.unfold(group)
        return (whole ?? node, methods)
    }()

    /// The nodes that together hold all its text.
    var wholeSyntax: [Syntax] { [unfolded.node] + members.filter { $0.method != nil }.map(\.node) }

    private(set) lazy var members: [Declaration] = {
        guard group != nil, let block = unfolded.node.asProtocol(DeclGroupSyntax.self)?.memberBlock else {
            return []
        }
        let others = block.members.map { Declaration(Syntax($0.decl), in: file, parent: self) }
        guard !unfolded.methods.isEmpty else { return others }
        return (others + unfolded.methods.map { Declaration($0, in: self) }).sorted {
            $0.range.lowerBound < $1.range.lowerBound
        }
    }()
    /// The types and aliases among its members, by name.
    private(set) lazy var nestedTypes: [String: Declaration] = Dictionary(
        members.filter { $0.isType || $0.isAlias }.map { ($0.name, $0) }
    ) { first, _ in first }

    /// The declaration's code, as far as it can be cut. For a type or an extension, that is only its heading.
    private(set) lazy var code: Unit = Unit.read(self)
    private(set) lazy var range: Range<Int> = method?.range ?? node.textRange
    /// What names it from run to run, until its text changes.
    private(set) lazy var key: String = fingerprint([
        Array((file.module + " " + file.path + " " + (parent?.qualifiedName ?? "")).utf8),
        Array(file.bytes[range.lowerBound..<(group?.memberBlock.textRange.lowerBound ?? range.upperBound)]),
    ])
    /// `Outer.Inner` for a type, and for an extension that of the type as it is written.
    private(set) lazy var qualifiedName: String =
        node.as(ExtensionDeclSyntax.self)?.extendedType.plainName
        ?? (parent.map { $0.qualifiedName + "." } ?? "") + name
    /// The same as code must write it, with any backticks.
    var spelledName: String {
        node.as(ExtensionDeclSyntax.self)?.extendedType.oneLine ?? (parent.map { $0.spelledName + "." } ?? "")
            + (node.asProtocol(NamedDeclSyntax.self)?.name.text ?? name)
    }

    /// The superclass and protocols that this declaration itself lists.
    private(set) lazy var inherited: [String] = inheritedTypes.flatMap(\.type.composedNames)
    private(set) lazy var parameters: [FunctionParameterSyntax] =
        signature?.parameters ?? node.as(SubscriptDeclSyntax.self).map {
            Array($0.parameterClause.parameters)
        }
        ?? []
    private(set) lazy var labels: [String] = parameters.map(\.firstName.plainText)
    /// Such as `collectionView(_:cellForItemAt:)`; for a property, its name.
    private(set) lazy var selector: String =
        signature == nil && parameters.isEmpty ? name : name + "(" + labels.map { $0 + ":" }.joined() + ")"
    private(set) lazy var attributes: [AttributeSyntax] =
        method != nil
        ? []
        : node.asProtocol(WithAttributesSyntax.self)?.attributes.compactMap { $0.as(AttributeSyntax.self) }
            ?? []
    private lazy var modifiers: [(name: String, node: DeclModifierSyntax)] =
        node.asProtocol(WithModifiersSyntax.self)?.modifiers.map { ($0.name.text, $0) } ?? []

    /// Whether it has code that the rest of the program can be compiled without.
    private(set) lazy var canBeDeferred: Bool = {
        guard
            resultType?.tokens(viewMode: .sourceAccurate).contains(where: { $0.tokenKind == .keyword(.some) })
                != true
        else { return false }
        let hasValue = resultType != nil && initialValue?.isPlainValue == false
        return hasValue || (body != nil && code.children.contains { $0.kind == .statement })
    }()

    var withAllMembers: [Declaration] { [self] + members.flatMap(\.withAllMembers) }
    var name: String { names.first ?? "" }
    /// Such as `ShopCell.configure(with:)`.
    var qualifiedSelector: String { (parent.map { $0.qualifiedName + "." } ?? "") + selector }
    /// What names it in `BuildRequest.reachedCode`. An edit to its code leaves that the same.
    var codeName: String { "\(file.path)\n\(qualifiedSelector)" }
    var place: String { file.place(at: range.lowerBound) }
    var signature: FunctionSignatureSyntax? { function?.signature ?? initializer?.signature }
    var binding: PatternBindingSyntax? { variable?.bindings.first }
    var initialValue: ExprSyntax? { binding?.initializer?.value }
    var inheritedTypes: [InheritedTypeSyntax] {
        group?.inheritanceClause.map { Array($0.inheritedTypes) } ?? []
    }
    var isClass: Bool { kind == .classDecl }
    var isProtocol: Bool { kind == .protocolDecl }
    var isExtension: Bool { kind == .extensionDecl }
    var isType: Bool { group != nil && !isExtension }
    var isAlias: Bool { kind == .typeAliasDecl || kind == .associatedTypeDecl }
    var isStatic: Bool { has("static") || has("class") }
    var isPrivate: Bool {
        method?.modifiers.contains { $0.hasSuffix("private") }
            ?? modifiers.contains { $0.name.hasSuffix("private") && $0.node.detail == nil }
    }
    /// Whether other modules can see it.
    var isPublic: Bool {
        let isImplied = parent?.isProtocol == true || kind == .enumCaseDecl
        let inherits = isImplied || (parent?.isExtension == true && !isPrivate && !has("internal"))
        return has("public") || has("open") || has("package") || (inherits && parent?.isPublic == true)
    }
    var isGeneric: Bool { node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause != nil }
    var isDeinitializer: Bool { kind == .deinitializerDecl }
    /// Whether it is a property that each instance stores.
    var isField: Bool { isStored && !isStatic && parent != nil }
    /// The macro, if it is a `#Preview`.
    var previewMacro: (any FreestandingMacroExpansionSyntax)? {
        parsed?.asProtocol(FreestandingMacroExpansionSyntax.self).flatMap {
            $0.macroName.text == "Preview" ? $0 : nil
        }
    }
    /// Whether it is a `#Preview`, or a function that gives a screen or a layout and needs nothing of the app's.
    var mayBePreview: Bool {
        guard let function else { return previewMacro != nil }
        return name == "makeLayout"
            || (!function.signature.needsArguments && ["UIViewController", "UIView"].contains(resultName))
    }
    var isHiddenFromOtherFiles: Bool { isPrivate || parent?.isPrivate == true }
    var isOperator: Bool { method == nil && function.map { $0.name.identifier == nil } ?? false }
    var isDesignatedInitializer: Bool { initializer != nil && !has("convenience") && parent?.isClass == true }

    /// The type of a property, or what a function or subscript returns.
    var resultType: TypeSyntax? {
        function?.signature.returnClause?.type ?? binding?.typeAnnotation?.type
            ?? node.as(SubscriptDeclSyntax.self)?.returnClause.type
    }

    /// The name of `resultType`, or else of the type that a property's initial value makes.
    var resultName: String? {
        resultType?.plainName ?? initialValue?.firstConstruction?.calledExpression.sourceText
    }

    var isProcedure: Bool { isDeinitializer || (function != nil && resultType?.isVoid ?? true) }

    var isStored: Bool {
        guard let binding, parent?.isProtocol != true else { return false }
        guard case .accessors(let accessors) = binding.accessorBlock?.accessors else {
            return binding.accessorBlock == nil
        }
        return accessors.allSatisfy { ["willSet", "didSet"].contains($0.accessorSpecifier.text) }
    }

    /// The braces that hold its code, with what is between them.
    var body: Syntax? {
        if let block = function?.body ?? initializer?.body ?? node.as(DeinitializerDeclSyntax.self)?.body {
            return Syntax(block)
        }
        guard parent?.isProtocol != true else { return nil }
        return (binding?.accessorBlock ?? node.as(SubscriptDeclSyntax.self)?.accessorBlock).map(Syntax.init)
    }

    func modifier(_ name: String) -> DeclModifierSyntax? { modifiers.first { $0.name == name }?.node }
    func has(_ modifier: String) -> Bool {
        method?.modifiers.contains(modifier) ?? modifiers.contains { $0.name == modifier }
    }
    func hasAttribute(_ name: String) -> Bool { attributes.contains { $0.attributeName.plainName == name } }

    /// Whether a call with these labels could be of this function. A trailing closure's label is empty.
    func accepts(_ given: [String]) -> Bool {
        guard signature != nil, !isOperator else { return true }
        var rest = given[...]
        for (parameter, label) in zip(parameters, labels) {
            if rest.first == label {
                rest.removeFirst()
                while parameter.ellipsis != nil, rest.first == "_" { rest.removeFirst() }
            } else if rest.first == "" {
                return true
            } else if parameter.defaultValue == nil, parameter.ellipsis == nil {
                return false
            }
        }
        return rest.isEmpty
    }
}
