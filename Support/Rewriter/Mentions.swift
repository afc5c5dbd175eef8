import SwiftSyntax

/// The names that some code uses, other than its own local ones.
struct Mentions {
    /// Names that stand alone: types, globals, operators and members of `self`.
    var free: Set<String> = []
    /// Names after a dot, and argument labels.
    var members: Set<String> = []
    /// Names that may be members of `self`.
    var own: Set<String> = []
    /// Names used as more than the start of `Name.member`: a type among them may have instances.
    var instances: Set<String> = []
    /// Names that are called.
    var called: Set<String> = []

    init() {}

    /// What a declaration mentions. For a type or an extension, that is only its heading.
    init(in node: some SyntaxProtocol) {
        let collector = MentionCollector(root: Syntax(node))
        collector.walk(node)
        self = collector.mentions
    }

    mutating func formUnion(_ other: Mentions) {
        free.formUnion(other.free)
        members.formUnion(other.members)
        instances.formUnion(other.instances)
        called.formUnion(other.called)
    }
}

private final class MentionCollector: SyntaxAnyVisitor {
    var mentions: Mentions = Mentions()
    private let root: Syntax
    private var scopes: [Set<String>] = [[]]
    private var selves: Set<String> = ["self", "Self", "super"]

    init(root: Syntax) {
        self.root = root
        super.init(viewMode: .sourceAccurate)
    }

    override func visitAny(_ node: Syntax) -> SyntaxVisitorContinueKind {
        if opensScope(node) { scopes.append([]) }
        switch node.as(SyntaxEnum.self) {
        case .memberBlock where node.parent == root: return .skipChildren
        case .declReferenceExpr(let reference): note(reference)
        case .identifierType(let type):
            noteFree(type.name.plainText)
            if node.parent?.is(MemberTypeSyntax.self) != true {
                mentions.instances.insert(type.name.plainText)
            }
        case .memberType(let type): mentions.members.insert(type.name.plainText)
        case .labeledExpr(let argument): mentions.members.insert(argument.label?.plainText ?? "_")
        case .binaryOperatorExpr(let use): noteFree(use.operator.text)
        case .prefixOperatorExpr(let use): noteFree(use.operator.text)
        case .postfixOperatorExpr(let use): noteFree(use.operator.text)
        case .functionParameter(let parameter): bind((parameter.secondName ?? parameter.firstName).plainText)
        case .closureParameter(let parameter): bind((parameter.secondName ?? parameter.firstName).plainText)
        case .closureShorthandParameter(let parameter): bind(parameter.name.plainText)
        case .identifierPattern(let pattern) where initializer(ofPattern: node) == nil:
            if node.parent?.is(OptionalBindingConditionSyntax.self) == true {
                noteFree(pattern.identifier.plainText)
            }
            bind(pattern.identifier.plainText)
        default: break
        }
        return .visitChildren
    }

    override func visitAnyPost(_ node: Syntax) {
        if opensScope(node) { scopes.removeLast() }
        // In `let items = items` the new name starts only after its value.
        guard node.is(InitializerClauseSyntax.self),
            let pattern = node.parent?.children(viewMode: .sourceAccurate).first(where: {
                $0.is(IdentifierPatternSyntax.self)
            })
        else { return }
        if initializer(ofPattern: pattern)?.value.trimmedDescription == "self" {
            selves.formUnion(pattern.identifiers)
        }
        for name in pattern.identifiers { bind(name) }
    }

    private func opensScope(_ node: Syntax) -> Bool {
        [.codeBlock, .closureExpr, .functionDecl, .ifExpr, .forStmt, .switchCase].contains(node.kind)
    }

    private func initializer(ofPattern pattern: Syntax) -> InitializerClauseSyntax? {
        pattern.parent?.as(PatternBindingSyntax.self)?.initializer
            ?? pattern.parent?.as(OptionalBindingConditionSyntax.self)?.initializer
    }

    private func bind(_ name: String) { scopes[scopes.count - 1].insert(name) }

    private func noteFree(_ name: String) {
        guard !scopes.contains(where: { $0.contains(name) }) else { return }
        mentions.free.insert(name)
        mentions.own.insert(name)
    }

    private func note(_ reference: DeclReferenceExprSyntax) {
        let name = reference.baseName.plainText
        let access = reference.parent?.as(MemberAccessExprSyntax.self)
        if let access, access.declName.id == reference.id {
            mentions.members.insert(name)
            let base = access.base?.trimmedDescription.filter { $0 != "?" && $0 != "!" } ?? ""
            if selves.contains(base) { mentions.own.insert(name) }
            if name == "init" { mentions.called.insert(base) }
        } else if reference.parent?.is(KeyPathPropertyComponentSyntax.self) == true {
            mentions.members.insert(name)
        } else {
            noteFree(name)
            if access == nil { mentions.instances.insert(name) }
            if reference.parent?.is(FunctionCallExprSyntax.self) == true { mentions.called.insert(name) }
        }
    }
}
