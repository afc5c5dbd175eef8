import SwiftSyntax

/// Removes what needs Objective-C's runtime or Apple's modules: attributes, selectors and imports.
func removeObjectiveC(from file: SourceFile, in program: Program) {
    ObjectiveCRemover(file, in: program).walk(file.tree)
}

private final class ObjectiveCRemover: SyntaxVisitor {
    private let file: SourceFile
    private let program: Program

    init(_ file: SourceFile, in program: Program) {
        self.file = file
        self.program = program
        super.init(viewMode: .sourceAccurate)
    }

    override func visit(_ node: ImportDeclSyntax) -> SyntaxVisitorContinueKind {
        // TesseraUIKit brings Foundation with it.
        if !["Observation", "Synchronization", "RegexBuilder"].contains(node.path.trimmedDescription) {
            file.remove(node.parent)
        }
        return .skipChildren
    }

    override func visit(_ node: AttributeSyntax) -> SyntaxVisitorContinueKind {
        let name = node.attributeName.plainName
        let others = [
            "objc", "objcMembers", "nonobjc", "NSCopying", "main", "UIApplicationMain",
            // These go with `public`, which is removed as well.
            "inlinable", "usableFromInline", "frozen", "_spi",
        ]
        if name.hasPrefix("IB") || others.contains(name) { file.remove(node) }
        return .skipChildren
    }

    override func visit(_ node: MacroExpansionExprSyntax) -> SyntaxVisitorContinueKind {
        guard let argument = node.arguments.first?.expression else { return .visitChildren }
        let target =
            argument.as(MemberAccessExprSyntax.self)?.declName ?? argument.as(DeclReferenceExprSyntax.self)
        let name = target?.oneLine ?? argument.oneLine
        switch node.macroName.text {
        case "selector":
            let isImplemented = target.map(isImplemented) ?? true
            file.replace(node, with: "Selector(\(name.debugDescription), isImplemented: \(isImplemented))")
        case "keyPath": file.replace(node, with: name.debugDescription)
        case "colorLiteral": file.replace(node, with: "UIColor(\(node.arguments.oneLine))")
        default: break
        }
        return .visitChildren
    }

    override func visit(_ node: MemberAccessExprSyntax) -> SyntaxVisitorContinueKind {
        removeModule(node.base, node.period)
    }

    override func visit(_ node: MemberTypeSyntax) -> SyntaxVisitorContinueKind {
        removeModule(node.baseType, node.period)
    }

    private func removeModule(_ base: (some SyntaxProtocol)?, _ period: TokenSyntax)
        -> SyntaxVisitorContinueKind
    {
        if let base, [.declReferenceExpr, .identifierType].contains(base.kind),
            ["UIKit", "CoreGraphics", "QuartzCore"].contains(base.trimmedDescription)
        {
            file.replace(base, with: "TesseraUIKit")
        }
        return .visitChildren
    }

    /// What `responds(to:)` will answer: whether any class here, or the scene's source, has the method.
    private func isImplemented(_ method: DeclReferenceExprSyntax) -> Bool {
        let labels = method.argumentNames?.arguments.map(\.name.text)
        let answered = [
            "sizeForItemAt", "referenceSizeForHeaderInSection", "referenceSizeForFooterInSection",
        ]
        if method.baseName.text == "numberOfSections" || answered.contains(labels?.last ?? "") { return true }
        return program.declarations.contains { declaration in
            let declared = declaration.function?.signature.parameters.map(\.firstName.text)
            return declaration.parent?.isProtocol != true && declaration.name == method.baseName.text
                && (labels == nil || labels == declared)
        }
    }
}
