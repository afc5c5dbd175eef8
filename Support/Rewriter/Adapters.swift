import SwiftSyntax

/// Makes a library's declarations internal, so that an adapter can adopt its protocols without `public`.
///
/// Only what may answer one of UIKit's or Swift's own protocols for one of their types must be public.
func levelAccess(in program: Program) {
    let userTypes = Set(
        program.declarations.filter { $0.isType || $0.node.is(TypeAliasDeclSyntax.self) }.map(\.name))
    for declaration in program.declarations {
        let wide = ["public", "open", "package"].compactMap(declaration.modifier).first
        let heading = declaration.function.map { Syntax($0.signature) } ?? Syntax(declaration.node)
        let isOnForeignType = declaration.parent?.isExtension == true && program.owner(of: declaration) == nil
        let mayBeWitness =
            (isOnForeignType || (declaration.parent == nil && declaration.isOperator))
            && !heading.identifiers.contains(where: userTypes.contains)
        if !mayBeWitness {
            declaration.file.remove(wide)
        } else if wide == nil, declaration.parent?.qualifiedName == "SceneSource",
            let keyword = declaration.function?.funcKeyword, declaration.function?.modifiers.isEmpty == true
        {
            declaration.file.insert("public ", before: keyword)
        }
    }
}

/// Lets an adapter's functions use the app's main-actor types, without the user having to say so.
func isolateAdapters(in program: Program) {
    for declaration in program.declarations where declaration.parent == nil {
        guard let function = declaration.function, function.attributes.isEmpty,
            function.signature.identifiers.contains("SceneSource") || declaration.name == "makeLayout"
        else { continue }
        declaration.file.insert("@preconcurrency @MainActor ", before: function)
    }
}
