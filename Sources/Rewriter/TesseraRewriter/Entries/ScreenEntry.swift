import SwiftSyntax
import TesseraBuild

/// A controller, view or cell, or a function or `#Preview` that returns one.
struct ScreenEntry: Entry {
    /// What the closure of a `#Preview` is called in the program.
    static let previewName: String = "_tesseraPreview"

    let declaration: Declaration
    private let app: App
    var blankOwner: AppType? { nil }

    init(named name: String, in app: App) throws {
        let declarations = app.entryFiles.flatMap(\.allDeclarations)
        let functionName = String(name.prefix { $0 != "(" })
        let classes = declarations.filter { $0.isClass && $0.matches(name) }
        let found =
            classes.first { !$0.file.source.isForAnotherSystem } ?? classes.first
            ?? declarations.first { $0.previewNames.contains(name) }
            ?? declarations.first {
                $0.function != nil && ($0.parent == nil || $0.isStatic) && $0.matches(functionName)
            }
        guard let found else {
            let screens =
                app.request.screens.isEmpty
                ? "" : "; `tessera screens` lists the \(app.request.screens.count) that there are"
            let start = (app.request.sources.first?.absolutePath ?? "") + ":1:1"
            throw Refusal(
                all: app.entryFiles.flatMap(\.syntaxErrors) + [
                    Refusal("there is no screen '\(name)'" + screens, at: start)
                ])
        }
        (declaration, self.app) = (found, app)
        app.entryFile = found.file
        if found.function?.signature.needsArguments == true {
            throw Refusal("\(found.name) must take no arguments to be a screen", at: found.place)
        }
        if let type, type.role != .controller, type.role != .view {
            throw Refusal(
                "\(type.name) is no view controller, view or cell"
                    + (type.role == .layout ? "; for a layout alone, use --class" : ""), at: found.place)
        }
    }

    private var type: AppType? { declaration.isType ? app.type(of: declaration) : nil }

    /// Whether a storyboard scene or a xib makes the screen, and so none of its own initializers is chosen.
    private var isInInterfaceFile: Bool {
        guard let type else { return false }
        let decoding = type.initializers.filter { $0.labels.contains("coder") }
        guard decoding.isEmpty || !decoding.allSatisfy(\.refusesToRun) else { return false }
        return app.request.interfaceScenes.contains { scene in
            scene.rootClasses.dropFirst(scene.isStoryboard ? 0 : 1).contains(declaration.name)
        } || app.sceneHolding(type) != nil
    }

    func seed(_ selection: Selection) {
        selection.need(declaration, at: 0)
        guard let type else { return useCalls(in: selection) }
        if type.role == .controller { selection.show(type, at: 0) }
        if let initializer = chosenInitializer(of: type) { selection.need(initializer, at: 0) }
        useCalls(in: selection)
    }

    func mainFile(by writer: ProgramWriter) throws -> String {
        let selection = writer.selection
        guard selection.isKept(declaration) else {
            throw Refusal(
                "\(declaration.name) cannot be compiled: \(writer.losses.reason(dropping: declaration) ?? "")",
                kind: .cannotRun,
                at: declaration.place)
        }
        let making =
            try type.map { try construction(of: $0, by: writer) }
            ?? (declaration.names.isEmpty ? Self.previewName : declaration.qualifiedName) + "()"
        let attempt = declaration.signature?.effectSpecifiers?.throwsClause == nil ? "" : "try! "
        writer.edited(declaration.file).append(
            "@MainActor func tesseraScreen() -> AnyObject? { \(attempt)\(making) }", blaming: nil)

        if let type { writer.noteUncalledSetUp(of: type) }

        let named = Set(selection.loadedScenes.flatMap { app.request.interfaceScenes[$0].classes })
        for name in named {
            writer.placeholders[name] =
                writer.losses.placeholderBase(for: name, in: declaration) ?? writer.placeholders[name]
        }
        let placeholders = writer.placeholders.sorted { $0.key < $1.key }
        let classes =
            selection.classesInScenes.filter { !$0.isGeneric }.map(\.qualifiedName)
            + placeholders.map(\.key).filter(named.contains)
        let declarations = placeholders.map { name, base in
            let isView = app.uiKit.ancestry(of: base).contains("UIView")
            // Nobody knows which outlets the real class has.
            return "class \(name): \(base), KeyValueSettable\(isView ? ", UnavailableView" : "") "
                + "{ func _setValue(_ value: Any, forKey key: String) -> Bool { true } }\n"
        }
        return """
            import TesseraDriver
            \(declarations.joined())\(writer.extensionKeyedSetter)
            \(selection.assetSymbols.joined(separator: "\n"))
            \(writer.headerConstants.sorted().joined(separator: "\n"))
            MainActor.assumeIsolated {
                var program = ScreenProgram(name: \((app.request.screen ?? "").debugDescription)) { tesseraScreen() }
            \(selection.layoutFacts)
                program.classes = [\(classes.isEmpty ? ":" : classes.map { "\($0.debugDescription): \($0).self" }.joined(separator: ", "))]
                program.place = (\(declaration.file.path.debugDescription), \(declaration.file.line(at: declaration.range.lowerBound)))
                program.countingCode = "\(SiteTable.hash(of: selection.countingMethods.map(\.node)))"
                program.registersDefaults = \(app.request.registersDefaults)
                program.remedy = \((type.map(previewFunction) ?? "").debugDescription)
            \(calls(in: selection).joined(separator: "\n"))
                program.serve()
            }

            """
    }

    func remedy(forProperty property: Declaration, by writer: ProgramWriter) -> String {
        guard let owner = app.owner(of: property), !property.isStatic else { return "" }
        let typeName = property.resultType?.oneLine.trimmingSuffix(among: "!?") ?? "value"
        let standIn = """
            Give it a value in a file of your own, such as Scenes/Previews.swift. The value may be of any type that has what the layout reads:

                extension \(owner.qualifiedName) {
                    var \(property.name) = <#\(typeName)#>
                }
            """
        guard let type, type.lineage.contains(owner), !isInInterfaceFile else { return standIn }
        let isArgument =
            chosenInitializer(of: type)?.code.allMentions.contains {
                $0.name == property.name && $0.isWritten
            } == true
        let isSettable = !property.isPrivate && property.variable?.bindingSpecifier.text == "var"
        guard isArgument || isSettable else { return standIn }
        return previewFunction(for: type, setting: isArgument ? nil : "\(property.name) = <#\(typeName)#>")
    }

    func warning(aboutInitialValueOf property: Declaration, by writer: ProgramWriter) -> Advice? { nil }
    func blankInitializer(of type: AppType) -> String? { nil }

    private func previewFunction(for type: AppType) -> String { previewFunction(for: type, setting: nil) }

    private func previewFunction(for type: AppType, setting assignment: String?) -> String {
        // In YPPhotoViewController, the last of the leading capitals starts a word.
        let initials = max(1, type.name.prefix(while: \.isUppercase).count - 1)
        let name =
            type.name.prefix(initials).lowercased()
            + type.name.dropFirst(initials).replacing("ViewController", with: "")
            + "Preview"
        let call = previewCall(making: type)
        let lines = assignment.map { ["let screen = \(call)", "screen.\($0)", "return screen"] } ?? [call]
        return """
            Write this function in a file of your own, such as Scenes/Previews.swift, and name \(name) as the screen:

                func \(name)() -> \(type.role == .view ? "UIView" : "UIViewController") {
            \(lines.map { "        " + $0 }.joined(separator: "\n"))
                }
            """
    }

    private func previewCall(making type: AppType) -> String {
        let initializer = chosenInitializer(of: type)
        let inherited =
            type.foreignAncestry.contains("UICollectionViewController")
            ? "collectionViewLayout: <#UICollectionViewLayout#>" : ""
        let generics = type.isGeneric ? "<<#Type#>>" : ""
        let call =
            "\(type.qualifiedName)\(generics)(\(initializer?.signature?.placeholderArguments ?? inherited))"
        guard isInInterfaceFile,
            let scene = app.request.interfaceScenes.first(where: {
                $0.isStoryboard && $0.rootClasses == [type.name]
            })
        else { return call }
        let storyboard = "UIStoryboard(name: \(scene.fileName.debugDescription), bundle: nil)"
        let maker =
            initializer == nil
            ? "\(type.qualifiedName)(coder: $0)" : call.replacing("<#NSCoder#>", with: "$0")
        return scene.name.map {
            "\(storyboard).instantiateViewController(identifier: \($0.debugDescription)) { \(maker) }"
        }
            ?? "\(storyboard).instantiateInitialViewController { \(maker) }!"
    }

    /// The initializer that needs the least. A storyboard calls one that takes a coder, and code any other.
    private func chosenInitializer(of type: AppType) -> Declaration? {
        let usable = type.initializers.filter {
            !$0.refusesToRun && $0.labels.contains("coder") == isInInterfaceFile
        }
        let isInherited = type.initializers.allSatisfy { $0.has("convenience") }
        return usable.first { $0.signature?.needsArguments == false }
            ?? usable.first {
                !isInherited && $0.isDesignatedInitializer && !app.uiKit.called.contains($0.selector)
            }
            ?? usable.first { !isInherited && $0.isDesignatedInitializer }
    }

    private func construction(of type: AppType, by writer: ProgramWriter) throws -> String {
        guard !type.isGeneric else {
            throw Refusal(
                "\(type.name) is generic, so it cannot be made by its name alone. \(previewFunction(for: type))",
                kind: .cannotRun,
                at: declaration.place)
        }
        let initializer = chosenInitializer(of: type)
        let arguments = initializer.map { initializer in
            initializer.parameters.filter { $0.defaultValue == nil && $0.ellipsis == nil }.map {
                $0.argument(argument(for: $0, of: initializer, in: type, by: writer))
            }.joined(separator: ", ")
        }
        if isInInterfaceFile {
            let maker =
                initializer?.labels.count ?? 0 > 1
                ? " { coder in \(type.qualifiedName)(\(arguments ?? "")) }" : ""
            return
                "ScreenProgram.load(\(type.qualifiedName).self, named: \(type.name.debugDescription))\(maker)"
        }
        if let arguments { return "\(type.qualifiedName)(\(arguments))" }
        guard type.initializers.allSatisfy({ $0.has("convenience") }) else {
            throw Refusal(
                "\(type.name) can be made only from a storyboard or xib, and none among the sources has it; add the folder that does",
                kind: .cannotRun,
                at: declaration.place)
        }
        let takesArguments = type.role == .view || type.foreignAncestry.contains("UICollectionViewController")
        return "\(type.qualifiedName)(\(takesArguments ? type.plainArguments : ""))"
    }

    /// What UIKit itself would pass, or else a value that traps only if it is read.
    private func argument(
        for parameter: FunctionParameterSyntax, of initializer: Declaration, in type: AppType,
        by writer: ProgramWriter
    ) -> String {
        let natural = [
            "frame": ".zero", "nibName": "nil", "bundle": "nil", "reuseIdentifier": "nil", "coder": "coder",
        ]
        if let value = natural[parameter.firstName.text], value != "nil" || parameter.type.isOptional {
            return value
        }
        if parameter.type.plainName == "UITableViewCell.CellStyle" { return ".default" }
        if parameter.type.plainName == "UITableView.Style" { return ".plain" }
        if ["UICollectionViewLayout", "UICollectionViewFlowLayout"].contains(parameter.type.plainName) {
            return "ScreenProgram.guessedLayout()"
        }
        let site = writer.site(for: parameter, of: initializer, remedy: previewFunction(for: type))
        var inner = parameter.type.as(AttributedTypeSyntax.self)?.baseType ?? parameter.type
        if let parts = inner.as(TupleTypeSyntax.self)?.elements, parts.count == 1 {
            inner = parts.first?.type ?? inner
        }
        guard let closure = inner.as(FunctionTypeSyntax.self) else {
            return parameter.canBeLazy || !parameter.type.isOptional ? "_App.stop(unset: \(site))" : "nil"
        }
        let names =
            closure.parameters.isEmpty
            ? "" : closure.parameters.map { _ in "_" }.joined(separator: ", ") + " in "
        return "{ \(names)\(closure.returnClause.type.isVoid ? "" : "_App.stop(unset: \(site))") }"
    }

    private func useCalls(in selection: Selection) {
        for name in app.request.calls {
            // A step may call a private method, so each is named from its own file.
            for member in app.entryTypes(of: declaration).flatMap(\.lineage).flatMap({
                $0.members(named: name)
            }) where member.accepts([]) {
                selection.need(member, at: 0)
            }
        }
    }

    private func calls(in selection: Selection) -> [String] {
        selection.kept.filter {
            app.request.calls.contains($0.name) && $0.function != nil && !$0.isStatic && $0.accepts([])
        }
        .compactMap { method in
            guard let owner = app.owner(of: method), owner.isClass, !owner.isGeneric else { return nil }
            return "    program.methods.append((\(method.name.debugDescription), "
                + "{ ($0 as? \(owner.qualifiedName)).map { _ = $0.\(method.name)() } != nil }))"
        }
    }
}

extension App {
    /// The screen's class, or the controllers and views that a preview names.
    fileprivate func entryTypes(of entry: Declaration) -> [AppType] {
        entry.isType
            ? [type(of: entry)].compactMap { $0 }
            : entry.code.allMentions.compactMap { type(named: $0.name, from: entry) }
    }
}

extension AppType {
    fileprivate var isGeneric: Bool {
        declaration.node.asProtocol(WithGenericParametersSyntax.self)?.genericParameterClause != nil
    }
}

extension Declaration {
    /// Whether an initializer is there only because the compiler asks for it.
    fileprivate var refusesToRun: Bool {
        code.children.count == 1 && code.allMentions.contains { $0.name == "fatalError" }
            || attributes.contains { $0.oneLine.contains("unavailable") }
    }

    /// The names by which a `#Preview` goes: its title, and its place as `File.swift:12`.
    fileprivate var previewNames: [String] {
        guard let macro = node.asProtocol(FreestandingMacroExpansionSyntax.self),
            macro.macroName.text == "Preview"
        else { return [] }
        let title = macro.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.segments
        let place =
            "\(file.path.split(separator: "/").last ?? ""):\(file.line(at: macro.pound.textRange.lowerBound))"
        return [title?.trimmedDescription, place].compactMap { $0 }
    }
}

extension String {
    fileprivate func trimmingSuffix(among marks: String) -> String {
        last.map(marks.contains) == true ? String(dropLast()) : self
    }
}
