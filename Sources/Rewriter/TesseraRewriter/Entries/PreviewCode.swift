import Foundation
import TesseraBuild

/// The function or `#Preview` that was named, and the helpers that only it uses.
///
/// The user wrote that code for Tessera, so a part that cannot compile is an error, and never a stand-in.
final class PreviewCode {
    private let selection: Selection
    private let entry: Declaration
    private var known: [Declaration: Bool] = [:]

    /// `selection` is the screen's own.
    init(of entry: Declaration, in selection: Selection) {
        self.selection = selection
        self.entry = entry
    }

    func requireWhole(sites: [Declaration: [WrittenSite]], after losses: Losses) throws {
        guard !entry.isType else { return }
        let refusals = selection.active.flatMap { sites[$0] ?? [] }.compactMap { site -> Refusal? in
            guard let reason = site.reason, let unit = site.unit,
                losses.firstLoss(behind: unit)?.declaration !== unit.declaration, contains(unit.declaration)
            else { return nil }
            let file = unit.declaration.file
            return Refusal(
                selection.app.explained(reason, in: file), kind: .compile, at: file.place(at: site.offset))
        }
        if !refusals.isEmpty { throw Refusal(all: refusals) }
    }

    private func contains(_ declaration: Declaration) -> Bool {
        if declaration === entry { return true }
        if let answer = known[declaration] { return answer }
        // Helpers may call each other.
        known[declaration] = false
        let answer = declaration.parent.flatMap { $0.isType ? contains($0) : nil } ?? isHelper(declaration)
        known[declaration] = answer
        return answer
    }

    private func isHelper(_ declaration: Declaration) -> Bool {
        guard mayHoldHelpers(declaration.file.path), !isViewOrController(declaration) else { return false }
        let users = selection.kept.filter { user in
            !declaration.withAllMembers.contains(user)
                && user.code.allMentions.contains { declaration.names.contains($0.name) }
        }
        return !users.isEmpty && users.allSatisfy(contains) && !isNamedElsewhere(declaration)
    }

    /// Helpers lie in the entry's file, or beside it in a folder that has none of the app's views.
    private func mayHoldHelpers(_ path: String) -> Bool {
        func folder(_ path: String) -> URL { URL(fileURLWithPath: path).deletingLastPathComponent() }
        guard path != entry.file.path else { return true }
        return folder(path) == folder(entry.file.path)
            && !selection.kept.contains { isViewOrController($0) && folder($0.file.path) == folder(path) }
    }

    private func isViewOrController(_ declaration: Declaration) -> Bool {
        declaration.isType && [.view, .controller].contains(selection.app.type(of: declaration)?.role)
    }

    /// Code that the screen does not reach has no selection to ask, so its text is searched.
    private func isNamedElsewhere(_ declaration: Declaration) -> Bool {
        selection.app.allFiles.contains { file in
            !mayHoldHelpers(file.path) && Data(file.bytes).range(of: Data(declaration.name.utf8)) != nil
        }
    }
}
