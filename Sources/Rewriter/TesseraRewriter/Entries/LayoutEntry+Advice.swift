import SwiftSyntax

// What to tell a user whose layout, taken alone, lacks something that the app gives it.
extension LayoutEntry {
    func remedy(forProperty property: Declaration) -> String {
        let type = property.resultType?.oneLine ?? "<#Type#>"
        let isDiffable = (type + app.unaliased(property.resultName ?? "", from: property)).lowercased()
            .contains("diffable")
        return """
            Give it a value in a file of your own, listed with the other sources:

                extension \(property.parent?.qualifiedName ?? "") {
                    var \(property.name): \(type) { \(isDiffable ? ".init(sections: [<#identifiers#>])" : "<#value#>") }
                }

            Or run the whole screen with --screen, or move the layout into a function that takes what it needs as arguments.
            """
    }

    func warning(aboutInitialValueOf property: Declaration) -> Advice? {
        guard let value = property.initialValue, value.kind != .nilLiteralExpr,
            let owner = app.owner(of: property),
            property.variable?.bindingSpecifier.text == "var", !property.has("lazy")
        else { return nil }
        let isChanged = owner.members.contains { member in
            member !== property
                && member.code.allMentions.contains { $0.name == property.name && $0.isWritten }
        }
        guard value.isEmptyCollection || isChanged else { return nil }
        let message =
            "\(declaration.name) needs \(owner.name)'s state: '\(property.name)' "
            + "keeps its initial value here. \(remedy(forProperty: property))"
        return Advice(message: message, declaration: property)
    }

    /// Names a screen that uses the layout, and whose delegate or set-up would have changed its frames.
    func ignoredSetUpWarning(in selection: Selection) -> Advice? {
        let owner = blankOwner ?? app.owner(of: declaration)
        let names = declaration.isType ? [declaration.name] : owner == nil ? [] : [declaration.name]
        let inScenes = Set(
            app.request.interfaceScenes.filter { $0.classes.contains(declaration.name) }.flatMap(\.classes))
        let candidates =
            app.entryFiles.flatMap(\.declarations).filter(\.isClass).compactMap(app.type)
            + inScenes.sorted().compactMap { app.type(named: $0) }
        for screen in candidates.unique where app.request.screenNames.contains(screen.qualifiedName) {
            let members = screen.lineage.flatMap(\.members).filter {
                $0.group == nil && (!selection.isKept($0) || selection.isDeferred($0))
            }
            let callsEntry = members.contains { member in
                member.code.allMentions.contains { mention in
                    names.contains(mention.name)
                        && (declaration.isType || owner.map(screen.lineage.contains) == true
                            || mention.receiver == .type(owner?.name ?? ""))
                }
            }
            guard callsEntry || inScenes.contains(screen.name) || owner.map(screen.lineage.contains) == true
            else { continue }
            let delegate = members.first { app.callback(for: $0)?.givesGeometry == true }
            let setUp = members.first { member in
                let mentions = member.code.allMentions
                let isOtherLayout =
                    member.resultName.map {
                        app.isLayout($0, from: member) || $0.hasPrefix("NSCollectionLayout")
                    } == true
                return !isOtherLayout
                    && (Impacts.setsUpLayout(mentions)
                        || mentions.contains { $0.name == "contentInset" && $0.isWritten })
            }
            guard let ignored = delegate ?? setUp else { continue }
            let message =
                "the layout is drawn alone, without \(screen.name)'s \(ignored.selector), "
                + "which changes its frames in the app; run the whole screen with --screen \(screen.qualifiedName)"
            return Advice(message: message, declaration: ignored)
        }
        return nil
    }
}
