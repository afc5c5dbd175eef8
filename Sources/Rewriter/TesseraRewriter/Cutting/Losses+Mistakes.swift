import SwiftSyntax
import TesseraBuild

// Most of the compiler's errors come from what Linux lacks, and cost a statement. These are the app's own.

extension Losses {
    /// Whether Xcode would give an error too: that one of the app's own types lacks a member.
    func isMistake(_ error: TracedError) -> Bool {
        guard let unit = error.unit, unit.kind != .declaration, let absent = absentName(in: error.message),
            let type = absent.type.flatMap({ ownType(named: $0, in: unit.declaration) }),
            !mayHave(absent.name, type, in: unit.declaration.file)
        else { return false }
        // `Kit.Theme` is taken for the app's own `Theme` if Kit is missing.
        guard
            !unit.qualifiers.contains(where: {
                app.missingModules(of: unit.declaration.file).contains($0.name)
            })
        else { return false }
        // In `show(.loading)` the type is a guess of the compiler's, which a lost overload can mislead.
        let isGuessed = unit.allMentions.contains { $0.name == absent.name && $0.receiver == .implicit }
        return !isGuessed || !mayBeAnotherTypes(absent.name, in: unit.declaration.file)
    }

    /// The type, unless several modules have one of that name, or its library's version may not be the app's.
    private func ownType(named name: String, in scope: Declaration) -> AppType? {
        guard app.index.declaringFiles[name.firstName]?.count == 1 else { return nil }
        return app.type(named: name, from: scope).flatMap { app.isPrebuilt($0.declaration) ? nil : $0 }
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
            || headings.contains { !$0.wrappers.isEmpty || $0.wholeSyntax.contains(where: \.hasError) }
            || headings.flatMap(\.members).contains { $0.kind == .macroExpansionDecl }
        let hasLostConformance = headings.contains { heading in
            heading.inherited.contains {
                cuts.conformances[Cuts.key(ofConformance: $0, of: heading)] != nil
            }
        }
        if isDeclared || isSynthesized || hasLostConformance { return true }
        // The headless UIKit and Linux's Foundation are not whole, and a module can extend any protocol that it sees.
        let isOpenToOthers = type.foreignAncestry.contains { ancestor in
            ancestor.hasPrefix("NS") || app.uiKit.supertypes[ancestor] != nil
                || reason(missingType: ancestor, in: type.declaration) != nil
        }
        return isOpenToOthers || (!type.foreignAncestry.isEmpty && !app.missingModules(of: file).isEmpty)
    }

    private func mayBeAnotherTypes(_ name: String, in file: SourceFile) -> Bool {
        !app.missingModules(of: file).isEmpty || app.uiKit.names.contains(name)
            || app.index.groupsByMember[name] != nil
            || app.files.contains { $0.parsedDeclarations.contains { $0.names.contains(name) } }
    }
}
