import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// Writes the program: the kept declarations of each file, with what is lost cut out.
final class ProgramWriter {
    let selection: Selection
    let entry: Entry
    let impacts: Impacts
    var app: App { selection.app }
    var losses: Losses { selection.losses }
    var isScreen: Bool { app.request.screen != nil }
    var sites: [Site] = []
    /// The code that each site stands for. An argument's site has none.
    private var siteUnits: [Unit?] = []
    private var alwaysSkipped: [Int] = []
    /// The classes that stand for those that are not among the sources, with their superclasses.
    var placeholders: [String: String] = [:]
    /// The declarations of the headers' constants that the code names.
    private(set) var headerConstants: Set<String> = []
    /// Warnings about a layout alone, which the program gives when it starts.
    var warnings: [Advice] = []
    /// The classes that a storyboard or xib of the screen's has, with their superclasses.
    private(set) lazy var typesInInterfaceFiles: Set<AppType> = {
        let names = Set(selection.loadedScenes.flatMap { app.request.interfaceScenes[$0].classes })
        return Set(selection.keptTypes.filter { names.contains($0.name) }.flatMap(\.lineage))
    }()
    private var editedFiles: [EditedFile] = []

    struct Program {
        var files: [EditedFile.Output]
        var main: String
        var sites: [Site]
        var siteUnits: [Unit?]
        /// The sites that count as skipped from the start, because UIKit would have called them.
        var alwaysSkipped: [Int]
    }

    init(of selection: Selection, entry: Entry) {
        (self.selection, self.entry, impacts) = (selection, entry, Impacts(of: selection))
    }

    func write() throws -> Program {
        var seen: Set<String> = []
        let files = selection.kept.map(\.file).filter { seen.insert($0.path).inserted }.sorted {
            $0.path < $1.path
        }
        for file in files { write(file.declarations, in: file.bytes.indices, of: file) }
        for type in selection.keptTypes { addMembers(to: type) }
        noteLostCallbacks()
        let main = try entry.mainFile(by: self)
        return Program(
            files: files.map { edited($0).output() }, main: main, sites: sites, siteUnits: siteUnits,
            alwaysSkipped: alwaysSkipped)
    }

    func edited(_ file: SourceFile) -> EditedFile {
        if let edited = editedFiles.first(where: { $0.file === file }) { return edited }
        editedFiles.append(EditedFile(file))
        return editedFiles[editedFiles.count - 1]
    }

    /// Adds a site, and gives its number.
    func site(
        at offset: Int, in declaration: Declaration, text: String, impact: Site.Impact = .look,
        reason: String? = nil,
        remedy: String? = nil, isAlwaysSkipped: Bool = false
    ) -> Int {
        var site = Site(at: offset, in: declaration, text: text, impact: impact)
        site.reason = reason
        site.remedy = remedy
        site.isRequired = !isScreen || (declaration === entry.declaration && !declaration.isType)
        if isAlwaysSkipped { alwaysSkipped.append(sites.count) }
        sites.append(site)
        siteUnits.append(declaration.code)
        return sites.count - 1
    }

    /// Adds a site for an argument of an initializer, which is known by its name alone.
    func site(for parameter: FunctionParameterSyntax, of initializer: Declaration, remedy: String? = nil)
        -> Int
    {
        let number = site(
            at: parameter.textRange.lowerBound, in: initializer, text: parameter.localName, remedy: remedy)
        sites[number].code = fingerprint([Array(parameter.localName.utf8)])
        // Arguments that one preview function would supply are missing for one cause.
        sites[number].cause = remedy.flatMap { remedy in sites[..<number].firstIndex { $0.remedy == remedy } }
        siteUnits[number] = nil
        return number
    }

    func site(for unit: Unit, reason: String? = nil) -> Int {
        let number = site(
            at: unit.range.lowerBound, in: unit.declaration, text: unit.excerpt,
            impact: isScreen ? impacts.impact(ofSkipping: unit) : .layout, reason: reason)
        siteUnits[number] = unit
        sites[number].isIndirect = unit.kind == .condition || isCallback(unit)
        if isScreen { sites[number].resizing = impacts.resizing(by: unit) }
        return number
    }

    /// Adds a site for the whole of a member's code.
    func site(forCodeOf member: Declaration, text: String, impact: Site.Impact, reason: String? = nil) -> Int
    {
        let number = site(at: member.range.lowerBound, in: member, text: text, impact: impact, reason: reason)
        if isScreen { sites[number].resizing = impacts.resizing(by: member.code) }
        return number
    }

    /// Whether a statement hands on a closure, and names nothing of a layout's.
    private func isCallback(_ unit: Unit) -> Bool {
        unit.children.contains(where: \.isClosureStatement)
            && !Impacts.setsUpLayout(unit.allMentions)
            && !unit.allMentions.contains { $0.name.lowercased().contains("layout") }
    }

    /// Makes the edits that a unit needs wherever it is kept.
    func respell(_ unit: Unit) {
        let (scope, file) = (unit.declaration, edited(unit.declaration.file))
        for respelling in unit.respellings {
            let text = respelling.selector.map {
                "Selector(\(respelling.text), isImplemented: \(isImplemented($0)))"
            }
            file.replace(respelling.range, with: text ?? respelling.text)
        }
        for (name, range) in unit.qualifiers
        where name != "Swift" && app.isModule(name, in: scope.file)
            && app.typeDeclaration(named: name, from: scope) == nil
        {
            // The app's own type may have the same name as the system's.
            let isSystem = ["Foundation", "UIKit", "CoreGraphics", "QuartzCore"].contains(name)
            let next = scope.file.tree.token(at: AbsolutePosition(utf8Offset: range.upperBound))?.plainText
            let isOwn = !isSystem && next.map(app.declares) == true
            file.replace(
                range,
                with: isOwn
                    ? "TesseraProgram." : isSystem || next?.isCapitalized == false ? "TesseraUIKit." : "")
        }
        headerConstants.formUnion(
            unit.mentions.filter { $0.receiver == .none }.compactMap { app.headerConstant(named: $0.name) })
        for mention in unit.mentions where mention.name.isCapitalized && mention.receiver != .value {
            if let base = losses.placeholderBase(for: mention.name, in: scope), mention.receiver == .none {
                placeholders[mention.name] = base
            }
        }
    }

    private func write(_ declarations: [Declaration], in range: Range<Int>, of file: SourceFile) {
        var done = range.lowerBound
        for declaration in declarations where selection.isKept(declaration) {
            // A semicolon parts two declarations that share a line.
            let sharesLine =
                done > range.lowerBound && file.lineBreaks(in: done..<declaration.range.lowerBound) == 0
            edited(file).replace(done..<declaration.range.lowerBound, with: sharesLine ? "; " : " ")
            done = declaration.range.upperBound
            write(declaration)
        }
        edited(file).replace(done..<range.upperBound, with: " ")
    }

    private func write(_ declaration: Declaration) {
        respell(declaration.code)
        writeSignature(of: declaration)
        if let block = declaration.group?.memberBlock {
            writeHeading(of: declaration)
            let inside = block.leftBrace.textRange.upperBound..<block.rightBrace.textRange.lowerBound
            write(declaration.members, in: inside, of: declaration.file)
            if declaration.isProtocol { convertOptionalRequirements(of: declaration) }
        } else if declaration === entry.declaration, declaration.names.isEmpty {
            writePreviewMacro(declaration)
        } else {
            let isReplaced = declaration.isStored && writeStorage(of: declaration)
            if !isReplaced { CodeWriter(of: declaration, by: self).write() }
        }
    }

    /// Turns `#Preview("…") { … }` into a closure that the program can call.
    private func writePreviewMacro(_ macro: Declaration) {
        guard let closure = macro.node.asProtocol(FreestandingMacroExpansionSyntax.self)?.trailingClosure
        else { return }
        edited(macro.file).replace(
            macro.range.lowerBound..<closure.textRange.lowerBound,
            with: "let \(ScreenEntry.previewName): @MainActor () -> AnyObject = ")
        CodeWriter(of: macro, by: self).write()
    }

    /// Reports what UIKit would have called, and cannot.
    private func noteLostCallbacks() {
        let unadopted = selection.kept.compactMap { member -> (Declaration, String)? in
            guard let name = app.callback(for: member)?.protocolName else { return nil }
            return losses.cuts.conformances[Cuts.key(ofConformance: name, of: member)].map { (member, $0) }
        }
        let dropped = selection.lostCallbacks.map { ($0, losses.reason(dropping: $0) ?? "") }
        for (member, reason) in dropped + unadopted where member.initializer == nil {
            let decidesFrames =
                app.callback(for: member)?.givesGeometry == true || app.owner(of: member)?.role == .layout
            guard isScreen || decidesFrames else { continue }
            let isMeasure = member.resultName.map {
                $0.hasPrefix("CG") || $0.hasSuffix("Insets") || $0.hasSuffix("Attributes")
            }
            _ = site(
                at: member.range.lowerBound, in: member, text: member.selector,
                impact: decidesFrames
                    ? .layout : isMeasure == true ? .frames : impacts.impact(ofSkipping: member),
                reason: reason, isAlwaysSkipped: true)
        }
    }

    /// What `responds(to:)` will answer: whether any class here, or the scene's source, has the method.
    private func isImplemented(_ selector: (name: String, labels: [String]?)) -> Bool {
        let answered = [
            "sizeForItemAt", "referenceSizeForHeaderInSection", "referenceSizeForFooterInSection",
        ]
        if !isScreen, selector.name == "numberOfSections" || answered.contains(selector.labels?.last ?? "") {
            return true
        }
        return selection.kept.contains {
            $0.parent?.isProtocol != true && $0.name == selector.name
                && (selector.labels ?? $0.labels) == $0.labels
        }
    }
}
