import SwiftSyntax

/// Cuts the files down to a selection, and makes what is left of each hollow type stand by itself.
struct Lifting {
    private let selection: Selection
    private var program: Program { selection.program }

    init(of selection: Selection) { self.selection = selection }

    /// Edits the files, and returns warnings about state that only the running app would fill in.
    func apply() throws -> [String] {
        for file in program.files {
            for statement in file.tree.statements where !statement.item.is(DeclSyntax.self) {
                file.remove(statement)
            }
        }
        var notes: [String] = []
        for declaration in program.declarations {
            if !selection.kept.contains(declaration) {
                declaration.file.remove(declaration.item)
            } else if declaration.isType, selection.isHollow(declaration) {
                rewriteHeading(of: declaration)
            } else if declaration.isExtension, let type = program.type(named: declaration.qualifiedName) {
                if selection.isHollow(type) { declaration.file.remove(declaration.group?.inheritanceClause) }
            }
            if selection.kept.contains(declaration), let owner = program.owner(of: declaration),
                selection.isHollow(owner)
            {
                notes += try lift(declaration, outOf: owner)
            }
        }
        for file in program.files { file.commit() }
        return notes
    }

    private func isRun(_ type: Declaration) -> Bool {
        !selection.isView(type)
            || program.owner(of: selection.entry.declaration).map(program.lineage)?.contains(type) == true
    }

    private func rewriteHeading(of type: Declaration) {
        guard let group = type.group else { return }
        type.file.remove(group.attributes)
        let base = program.lineage(of: type).dropFirst().first?.qualifiedName ?? standInBase(of: type)
        let supertypes = (base.map { [$0] } ?? []) + selection.keptProtocols(of: type).map(\.qualifiedName)
        let clause = supertypes.isEmpty ? "" : ": " + supertypes.joined(separator: ", ")
        if let old = group.inheritanceClause {
            type.file.replace(old, with: clause)
        } else if let name = type.node.asProtocol(NamedDeclSyntax.self)?.name {
            type.file.insert(clause, after: name)
        }
        if !isRun(type) {
            // The view is never made, but its stored properties must have an initializer to compile.
            type.file.insert(
                " required init?(coder: NSCoder) { fatalError() };", after: group.memberBlock.leftBrace
            )
        }
    }

    private func standInBase(of type: Declaration) -> String? {
        let base = program.foreignBase(of: type)
        let present = [
            "UICollectionViewController", "UICollectionView", "UICollectionViewCell",
            "UICollectionReusableView",
            "UIScrollView", "NSObject",
        ]
        if present.contains(base) { return base }
        return selection.isController(type) ? "UIViewController" : selection.isView(type) ? "UIView" : nil
    }

    private func lift(_ member: Declaration, outOf owner: Declaration) throws -> [String] {
        // An adapter in another file may call it.
        member.file.remove(member.modifier("private") ?? member.modifier("fileprivate"))
        if !selection.overridesKeptMember(member, in: owner) {
            member.file.remove(member.modifier("override"))
        }
        if member.parent?.isExtension == true {
            member.file.remove(member.parent?.modifier("private") ?? member.parent?.modifier("fileprivate"))
        }
        guard member.isStored, !member.isStatic, isRun(owner), member != selection.entry.declaration,
            let binding = member.binding, let variable = member.variable
        else { return [] }

        let value = binding.initializer?.value
        let maker = value?.as(FunctionCallExprSyntax.self)?.calledExpression.trimmedDescription
        if (binding.typeAnnotation?.type.plainName ?? maker) == "UICollectionView" {
            let property = "@MainActor var \(member.name): UICollectionView! { LayoutProgram.collectionView }"
            member.file.replace(member.node, with: property)
            return []
        }
        let problem = "\(selection.entry.declaration.name) needs \(owner.name)'s state: '\(member.name)'"
        let type = binding.typeAnnotation?.type.oneLine ?? "<#Type#>"
        let isDiffable = (type + (maker ?? "") + program.resolved(type)).lowercased().contains("diffable")
        let example = isDiffable ? ".init(sections: [<#identifiers#>])" : "<#value#>"
        let remedy = """
            Give it a value in a file of your own, listed with the other sources:

                extension \(owner.qualifiedName) {
                    var \(member.name): \(type) { \(example) }
                }

            Or move the layout into a function that takes what it needs as arguments.
            """
        guard let value, !value.is(NilLiteralExprSyntax.self), !isDiffable
        else { throw Refusal("\(problem) has a value only in the running app. \(remedy)", at: member.place) }
        for attribute in variable.attributes where Self.observing.contains(attribute.trimmedDescription) {
            member.file.remove(attribute)
        }
        guard variable.bindingSpecifier.text == "var", member.modifier("lazy") == nil,
            value.oneLine.hasSuffix("[]") || value.oneLine.hasSuffix("]()")
                || isChanged(member.name, in: owner)
        else { return [] }
        return ["\(member.place): warning: \(problem) keeps its initial value here. \(remedy)"]
    }

    /// Whether any of the type's methods, kept or not, seems to assign to a property or to change it.
    private func isChanged(_ name: String, in type: Declaration) -> Bool {
        program.members(of: type).filter { $0.name != name }.contains { member in
            let words = member.node.tokens(viewMode: .sourceAccurate).map(\.text).filter { $0 != "." }
            return zip(words, words.dropFirst()).contains { word, next in
                word == name && ["=", "+=", "-=", "append", "insert", "toggle"].contains(next)
            }
        }
    }

    /// Wrappers that only report changes, of which there are none here.
    private static let observing: Set<String> = ["@Published", "@State"]
}
