import SwiftSyntax

/// Spares an adapter the words that its place outside the app would otherwise ask for: `public` on what it adds to
/// `SceneSource`, `@MainActor` on its functions, and the removal of `private` from the method that it calls.
enum AdapterAccess: PortingPass {
    static func port(_ declaration: Declaration, in text: ModuleText) {
        guard !text.app.runsScreens else { return }
        let app = text.app
        let file = text.edited(declaration.file)
        let isAdded =
            declaration.parent?.qualifiedName == "SceneSource" && !declaration.isPublic
            && !declaration.isHiddenFromOtherFiles
        let hasPublicTypes =
            isAdded
            && declaration.code.types.allSatisfy {
                app.typeDeclaration(named: $0.plainName, from: declaration)?.isPublic ?? true
            }
        if hasPublicTypes, !declaration.has("internal"), let start = declaration.modifiersStart {
            file.insert("public ", at: start)
        }
        let owner = declaration.isExtension ? app.type(of: declaration) : app.owner(of: declaration)
        if owner.map(text.selection.isBlank) == true, declaration.isPrivate {
            file.remove((declaration.modifier("private") ?? declaration.modifier("fileprivate"))?.textRange)
        }
        if declaration.parent == nil, declaration.function != nil,
            declaration.mayBePreview || declaration.signature?.identifiers.contains("SceneSource") == true
        {
            file.insert("@preconcurrency @MainActor ", at: declaration.range.lowerBound)
        }
    }
}

extension Declaration {
    /// Where a modifier can be added to a function or property: after its attributes.
    var modifiersStart: Int? {
        let first = node.asProtocol(WithModifiersSyntax.self)?.modifiers.first?.textRange
        return (first ?? function?.funcKeyword.textRange ?? variable?.bindingSpecifier.textRange)?.lowerBound
    }
}
