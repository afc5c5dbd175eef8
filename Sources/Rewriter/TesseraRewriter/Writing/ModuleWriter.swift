import SwiftSyntax
import TesseraBuild

/// One module's sources, ready for the compiler.
struct WrittenModule {
    var module: AppModule
    var files: [EditedFile.Output]
    /// The declarations that Xcode or a missing library would have supplied.
    var support: String
    var sites: WrittenSites
    /// For a layout alone, the sites that count as skipped from the start, and what to warn of.
    var omissions: [Int]
    var warnings: [Advice]
}

/// Writes a module: the kept declarations of each file, ported, with what is lost cut out and the rest guarded.
///
/// What it writes for a declaration does not depend on which screens the program holds.
final class ModuleWriter {
    let text: ModuleText
    var selection: Selection { text.selection }
    var app: App { text.app }
    var losses: Losses { text.losses }
    var sites: WrittenSites = WrittenSites()
    var support: SupportFile
    var omissions: [Int] = []
    var warnings: [Advice] = []
    /// What the program starts from, if that is a layout alone.
    let layoutEntry: LayoutEntry?
    private let entries: [any Entry]

    init(of module: AppModule, in selection: Selection, losses: Losses, entries: [any Entry]) {
        text = ModuleText(of: module, in: selection, losses: losses)
        support = SupportFile(of: text)
        layoutEntry = entries.first as? LayoutEntry
        self.entries = entries
    }

    /// Whether statements get guards, and properties boxes. A library, and a layout alone, run as they are.
    var hasGuards: Bool { app.runsScreens && !text.module.isLibrary }

    func edited(_ file: SourceFile) -> EditedFile { text.edited(file) }

    func write(importing imports: Imports) -> WrittenModule {
        for file in text.files { write(file.declarations, in: file.bytes.indices, of: file) }
        let groups = text.declarations.filter { $0.group != nil }
        for group in groups {
            addBlankInitializer(to: group)
            text.complete(group)
            markView(group)
            noteOmissions(of: group)
        }
        groups.forEach(writeHeading)
        support.additions.append(SampleWriter(in: text).write())
        for entry in entries where entry.module == text.module.name { entry.write(by: self) }
        let files = text.files.map { file in
            var output = edited(file).output()
            output.imports = imports.line(for: file)
            return output
        }
        return WrittenModule(
            module: text.module, files: files,
            support: imports.line(forWholeOf: text.module.name) + "\n" + support.code,
            sites: sites, omissions: omissions, warnings: warnings)
    }

    func site(for unit: Unit, reason: String? = nil) -> Int {
        sites.add(
            .unit(unit), in: unit.declaration, at: unit.range.lowerBound, text: unit.excerpt, reason: reason)
    }

    func site(for parameter: FunctionParameterSyntax, of initializer: Declaration) -> Int {
        sites.add(
            .argument(remedy: nil), in: initializer, at: parameter.textRange.lowerBound,
            text: parameter.localName)
    }

    /// Makes the edits that a unit needs wherever it is kept.
    func keep(_ unit: Unit) {
        text.port(unit)
        for call in unit.appleSyntax where call.kind == .functionCallExpr {
            edited(unit.declaration.file).replace(call.textRange, with: HostedSwiftUI.replacement)
        }
        support.supplyNames(in: unit)
    }

    private func write(_ declarations: [Declaration], in range: Range<Int>, of file: SourceFile) {
        var done = range.lowerBound
        func blank(upTo end: Int) {
            let gap = file.bytes[done..<end]
            guard gap.contains(where: { $0 > UInt8(ascii: " ") }) else { return }
            // A semicolon parts two declarations that share a line.
            let sharesLine = done > range.lowerBound && end < range.upperBound && !gap.contains(.newline)
            edited(file).replace(done..<end, with: sharesLine ? "; " : "")
        }
        for declaration in declarations where text.includes(declaration) {
            blank(upTo: declaration.range.lowerBound)
            done = declaration.range.upperBound
            write(declaration)
        }
        blank(upTo: range.upperBound)
    }

    private func write(_ declaration: Declaration) {
        keep(declaration.code)
        text.port(declaration)
        cutSignature(of: declaration)
        if let block = declaration.group?.memberBlock {
            write(
                declaration.members,
                in: block.leftBrace.textRange.upperBound..<block.rightBrace.textRange.lowerBound,
                of: declaration.file)
            return
        }
        if let closure = declaration.previewMacro?.trailingClosure {
            edited(declaration.file).replace(
                declaration.range.lowerBound..<closure.textRange.lowerBound,
                with: "private let \(declaration.previewClosureName): @MainActor () -> AnyObject = ")
        }
        let isReplaced = declaration.isStored && writeStorage(of: declaration)
        if !isReplaced { CodeWriter(of: declaration, by: self).write() }
    }

    private func addBlankInitializer(to group: Declaration) {
        guard group.isClass, let type = app.type(of: group),
            let code = layoutEntry?.blankInitializer(of: type)
        else { return }
        text.blankTypes.insert(type)
        text.add(code, to: type, blaming: .code(group.code, offset: group.range.lowerBound))
    }

    /// Tells UIKit what it cannot find out about a view's class by itself.
    private func markView(_ group: Declaration) {
        guard app.runsScreens, group.isClass, let type = app.type(of: group), type.role == .view else {
            return
        }
        func drawsItself(_ type: AppType) -> Bool {
            type.members(named: "draw").contains { $0.has("override") && $0.labels == ["_"] }
        }
        if drawsItself(type), !type.lineage.dropFirst().contains(where: drawsItself) {
            text.adopt("CustomDrawnView", inHeadingOf: group)
        }
        if leavesItsNibToMissingSuperclass(type) { text.adopt("NibOwningView", inHeadingOf: group) }
    }

    /// Whether a view owns a xib of its own name, which only a superclass that is not among the sources would load.
    private func leavesItsNibToMissingSuperclass(_ type: AppType) -> Bool {
        guard let base = type.declaration.inherited.first, type.superclass == nil,
            !app.uiKit.names.contains(base)
        else { return false }
        let ownsNib = (app.interfaceScenesByName[type.name] ?? []).contains {
            app.request.interfaceScenes[$0].rootClasses.first == type.name
        }
        return ownsNib
            && !type.members.flatMap(\.code.allMentions).contains {
                ["loadNibNamed", "UINib"].contains($0.name)
            }
    }
}

extension Declaration {
    /// What the closure of a `#Preview` is called in the program.
    var previewClosureName: String { "_tesseraPreview" + key }
}
