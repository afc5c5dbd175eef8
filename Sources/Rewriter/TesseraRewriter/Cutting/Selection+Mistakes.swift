import SwiftSyntax
import TesseraBuild

// Most of the compiler's errors come from what Linux lacks, and cost a statement. These are the app's own.

extension Selection {
    /// The refusal for an error that Xcode would give too: a member that one of the app's own types lacks.
    func mistake(_ error: TracedError) -> Refusal? {
        guard case .code(let unit, let offset) = error.origin, let absent = error.absentMember,
            let type = ownType(named: absent.type, in: unit.declaration),
            !mayHave(absent.name, type, in: unit.declaration.file)
        else { return nil }
        // In `show(.loading)` the type is a guess of the compiler's, which a lost overload can mislead.
        let isGuessed = unit.allMentions.contains { $0.name == absent.name && $0.receiver == .implicit }
        guard !isGuessed || !mayBeAnotherTypes(absent.name, in: unit.declaration.file) else { return nil }
        return Refusal(error.message, kind: .compile, at: unit.declaration.file.place(at: offset))
    }

    /// The type, unless several targets have one of that name and the wrong one may have been taken.
    private func ownType(named name: String, in scope: Declaration) -> AppType? {
        let outermost = String(name.prefix { $0 != "." })
        guard app.request.sources.count(where: { $0.names.contains(outermost) }) == 1 else { return nil }
        return app.type(named: name, from: scope)
    }

    /// Whether the member might exist in the app's own build.
    private func mayHave(_ name: String, _ type: AppType, in file: SourceFile) -> Bool {
        let relatives = type.relatives
        let headings = relatives.flatMap { [$0.declaration] + $0.extensions }
        let isDeclared =
            relatives.contains { !$0.members(named: name).isEmpty }
            || app.typesExtended(with: name).contains { extended in
                app.type(named: extended).map(relatives.contains) ?? true
            }
        let isSynthesized =
            name.hasPrefix("$") || name.hasPrefix("_") || ["init", "encode", "CodingKeys"].contains(name)
            || headings.contains { !$0.wrappers.isEmpty || $0.node.hasError }
            || headings.flatMap(\.members).contains { $0.node.kind == .macroExpansionDecl }
        let hasLostConformance = headings.contains { heading in
            heading.inherited.contains {
                losses.cuts.conformances[Cuts.key(ofConformance: $0, of: heading)] != nil
            }
        }
        if isDeclared || isSynthesized || hasLostConformance { return true }
        // The headless UIKit and Linux's Foundation are not whole, and a module can extend any protocol that it sees.
        let isOpenToOthers = type.foreignAncestry.contains { ancestor in
            ancestor.hasPrefix("NS") || app.uiKit.supertypes[ancestor] != nil
                || losses.reason(missingType: ancestor, in: type.declaration) != nil
        }
        return isOpenToOthers || (!type.foreignAncestry.isEmpty && !file.missingModules.isEmpty)
    }

    private func mayBeAnotherTypes(_ name: String, in file: SourceFile) -> Bool {
        !file.missingModules.isEmpty || app.uiKit.names.contains(name)
            || app.files.contains { $0.allDeclarations.contains { $0.names.contains(name) } }
    }
}
