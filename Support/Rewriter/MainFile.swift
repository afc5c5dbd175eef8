import SwiftSyntax

/// The program's main.swift, which tells TesseraUIKit what only the source shows.
func mainFile(for program: Program, notes: [String]) -> String {
    func classes(withMethodTaking label: String) -> [String] {
        program.layoutClasses.filter { layout in
            program.members(of: layout).flatMap { $0.function?.signature.parameters ?? [] }
                .contains { $0.firstName.text == label }
        }.map(\.name)
    }
    let delegates = DelegateAdvice.all(in: program).map {
        "(\($0.className.debugDescription), \($0.property.debugDescription), \($0.message.debugDescription))"
    }
    // Conforming here, not in TesseraUIKit, lets methods in the user's extensions answer for the source.
    let delegate = "UICollectionViewDelegateFlowLayout"
    let isAdopted = program.extensions(of: "SceneSource").contains { $0.inherited.contains(delegate) }
    let callbacks = [
        "sizeForItemAt": "ItemSizeCallback", "insetForSectionAt": "SectionInsetCallback",
        "minimumLineSpacingForSectionAt": "LineSpacingCallback",
        "minimumInteritemSpacingForSectionAt": "InteritemSpacingCallback",
        "referenceSizeForHeaderInSection": "HeaderSizeCallback",
        "referenceSizeForFooterInSection": "FooterSizeCallback",
    ]
    let conformances = program.declarations.compactMap { member -> String? in
        guard member.name == "collectionView", let owner = member.parent, !owner.isProtocol,
            owner.qualifiedName == "SceneSource" || program.adopts(owner.qualifiedName, delegate),
            let labels = member.function?.signature.parameters.map(\.firstName.text), labels.count == 3,
            let callback = callbacks[labels[2]]
        else { return nil }
        return "extension \(owner.qualifiedName): \(callback) {}"
    }
    return """
        import TesseraDriver
        \(isAdopted ? "" : "extension SceneSource: \(delegate) {}")
        \(conformances.joined(separator: "\n"))
        MainActor.assumeIsolated {
            var program = LayoutProgram(makeLayout: { tesseraLayout(source: $0) }, delegate: { $0 })
            program.selfSizingClasses = \(classes(withMethodTaking: "forPreferredLayoutAttributes"))
            program.snappingClasses = \(classes(withMethodTaking: "withScrollingVelocity"))
            program.hasGlobalState = \(hasGlobalState(program))
            program.warnings = \(notes)
            program.delegates = [\(delegates.joined(separator: ", "))]
            program.serve()
        }

        """
}

/// Whether one run could leave something behind for the next, such as `let width = UIScreen.main…`.
private func hasGlobalState(_ program: Program) -> Bool {
    let readsDevice = program.files.contains { file in
        file.tree.identifiers.contains(where: ["UIScreen", "UIDevice", "UIApplication"].contains)
    }
    return program.declarations.contains { declaration in
        guard declaration.isStored, declaration.isStatic || declaration.parent == nil else { return false }
        let names = declaration.binding?.initializer?.identifiers ?? []
        return declaration.variable?.bindingSpecifier.text == "var" || (readsDevice && !names.isEmpty)
            || names.contains { $0 == "NSCache" || program.type(named: $0)?.isClass == true }
    }
}
