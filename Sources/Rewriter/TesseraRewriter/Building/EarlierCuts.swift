import SwiftSyntax
import TesseraSystem

/// The cuts with which a screen was last built. Starting from them saves most rounds of compiling after an edit.
///
/// The compiler checks each body against the program's interface, and apart from the other bodies. So the cuts
/// of an unchanged body hold for as long as that interface does. They are filed under the interface of the
/// uncut program, and are checked against that of the finished one.
struct EarlierCuts: Codable {
    let cuts: Cuts
    private let outcome: String

    init(of selection: Selection) {
        cuts = selection.losses.cuts
        outcome = Self.outcome(of: selection)
    }

    /// The name to file cuts under. Only an edit to a body that brings in no other code leaves it the same.
    static func name(for whole: Selection, depthLimit: Int) -> String {
        let request = whole.app.request
        let settings: [String] = [
            "\([request.screen, request.className, request.function]) \(request.calls) \(depthLimit)",
            "\(request.assetSets) \(request.interfaceScenes)",
            "\(request.headerConstants.sorted { $0.key < $1.key })",
            "\(request.objectiveCSuperclasses.sorted { $0.key < $1.key })",
        ]
        let files = whole.app.files.sorted { $0.path < $1.path }.flatMap { file in
            [Array("\(file.path) \(file.imports)".utf8)] + file.allDeclarations.map(\.interface)
        }
        return "cuts-" + fingerprint(settings.map { Array($0.utf8) } + files + [Array(shape(of: whole).utf8)])
    }

    /// Whether a build that began with these cuts has ended with the interface that they were found for.
    func stillHold(for selection: Selection) -> Bool { outcome == Self.outcome(of: selection) }

    /// Which declarations a program has, and what it leaves out of them that other code could notice.
    private static func shape(of selection: Selection) -> String {
        let declarations = selection.app.files.sorted { $0.path < $1.path }.flatMap(\.allDeclarations)
        let states = declarations.map { declaration in
            guard selection.isKept(declaration) else { return "-" }
            return selection.reason(leavingOutCodeOf: declaration) == nil ? "whole" : "signature"
        }
        return "\(selection.usesCoding) \(selection.assetSymbols) \(states.joined(separator: " "))"
    }

    /// The finished program's shape, with the cuts to its interface, and all the code that names what they cut.
    ///
    /// That code is in because a fresh build would have met it before the cut too, and might have refused it then.
    private static func outcome(of selection: Selection) -> String {
        let cuts = selection.losses.cuts
        let reasons = [
            cuts.declarations, cuts.conformances, cuts.wrappers, cuts.shortenedValues, cuts.blankViews,
        ]
        let changed = selection.app.files.flatMap(\.allDeclarations).filter { declaration in
            declaration.variable != nil && cuts.unguarded.contains(declaration.key)
                || reasons.contains { $0[declaration.key] != nil }
        }
        let names = Set(changed.flatMap(\.names))
        let users = selection.kept.filter { $0.code.allMentions.contains { names.contains($0.name) } }
        let parts =
            [shape(of: selection)] + reasons.flatMap { $0.keys.sorted() } + cuts.unconstrained.sorted()
            + (changed + users).map(\.key).sorted()
        return fingerprint(parts.map { Array($0.utf8) })
    }
}

extension Declaration {
    /// The text on which the checking of other declarations can depend.
    ///
    /// An initializer's body is a part of that, since a property wrapper is dropped if it cannot be made.
    fileprivate var interface: [UInt8] {
        let showsBody = initializer != nil || resultType?.is(SomeOrAnyTypeSyntax.self) == true
        guard let hidden = (group?.memberBlock).map(Syntax.init) ?? (showsBody ? nil : body) else {
            return Array(file.bytes[range])
        }
        let accessors = hidden.as(AccessorBlockSyntax.self)?.accessors.as(AccessorDeclListSyntax.self) ?? []
        let headings = accessors.map { $0.with(\.body, nil).oneLine }
        return Array(file.bytes[range.lowerBound..<hidden.textRange.lowerBound])
            + headings.joined(separator: " ").utf8
    }
}
