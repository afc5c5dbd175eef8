import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// A controller, view or cell, a function or `#Preview` that returns one, or whatever the app shows at its launch.
struct ScreenEntry: Entry {
    let name: String
    let declaration: Declaration
    let app: App
    var blankOwner: AppType? { nil }

    init(named name: String, in app: App) throws {
        self.name = name
        self.app = app
        declaration = try Self.find(name, in: app)
        if declaration.function?.signature.needsArguments == true {
            throw Refusal("\(declaration.name) must take no arguments to be a screen", at: declaration.place)
        }
        guard let type else { return }
        guard type.role == .controller || type.role == .view else {
            let hint = type.role == .layout ? "; for a layout alone, use --class" : ""
            throw Refusal("\(type.name) is no view controller, view or cell" + hint, at: declaration.place)
        }
        guard !type.isGeneric else {
            throw Refusal(
                "\(type.name) is generic, so it cannot be made by its name alone. \(advice.previewFunction(for: type))",
                kind: .cannotRun, at: declaration.place)
        }
        guard
            isInInterfaceFile || initializer != nil || type.initializers.allSatisfy({ $0.has("convenience") })
        else {
            throw Refusal(
                "\(type.name) can be made only from a storyboard or xib, and none among the sources has it; add the folder that does",
                kind: .cannotRun, at: declaration.place)
        }
    }

    var isLaunch: Bool { name == "@main" }
    /// The screen's class, if it is named by that.
    var type: AppType? { declaration.isType && !isLaunch ? app.type(of: declaration) : nil }
    var module: String { app.isPrebuilt(declaration) ? app.target.name : declaration.file.module }
    var advice: ScreenAdvice { ScreenAdvice(entry: self) }
    /// The function that makes it.
    var functionName: String { "_tesseraScreen" + fingerprint([Array(name.utf8)]) }

    /// Whether a storyboard scene or a xib makes the screen, and so none of its own initializers is chosen.
    var isInInterfaceFile: Bool {
        guard let type else { return false }
        let decoding = type.initializers.filter { $0.labels.contains("coder") }
        guard decoding.isEmpty || !decoding.allSatisfy(\.refusesToRun) else { return false }
        let isRoot = app.request.interfaceScenes.contains {
            $0.rootClasses.dropFirst($0.isStoryboard ? 0 : 1).contains(declaration.name)
        }
        return isRoot || app.sceneHolding(type) != nil
    }

    /// The initializer that needs the least. A storyboard calls one that takes a coder, and code any other.
    var initializer: Declaration? {
        guard let type else { return nil }
        let takesCoder = isInInterfaceFile
        let usable = type.initializers.filter {
            !$0.refusesToRun && $0.labels.contains("coder") == takesCoder
        }
        let designated =
            type.initializers.allSatisfy { $0.has("convenience") }
            ? [] : usable.filter(\.isDesignatedInitializer)
        return usable.first { $0.signature?.needsArguments == false }
            ?? designated.first { !app.uiKit.called.contains($0.selector) } ?? designated.first
    }

    func seed(_ selection: Selection) {
        selection.need(declaration, at: 0)
        guard let type else {
            selection.showsWhatFactoriesMake = true
            for launched in isLaunch ? app.launchTypes : [] { selection.need(launched.declaration, at: 0) }
            return
        }
        if type.role == .controller { selection.show(type, at: 0) }
        if let initializer {
            selection.need(initializer, at: 0)
            for parameter in initializer.requiredParameters where naturalArgument(for: parameter) == nil {
                selection.needSample(of: parameter.type, in: initializer, at: 1)
                selection.needSamplesOfTypeArguments(for: initializer, of: type)
            }
        }
        let samples = PropertySamples(of: type, in: app)
        for property in samples.properties {
            selection.needSample(for: property, of: type)
            guard let setter = samples.setter(of: property) else { continue }
            // A method such as `configure(with:)` is called only with samples, so the screen is judged without it.
            selection.need(setter, at: Selection.signatureDepth)
            for parameter in setter.requiredParameters {
                selection.needSample(of: parameter.type, in: setter, at: 1)
            }
        }
        for element in app.elementsOfModelArrays(of: type) { selection.needSample(of: element, at: 2) }
    }

    func write(by writer: ModuleWriter) {
        guard !isLaunch, writer.text.includes(declaration) else { return }
        let attempt =
            (initializer ?? declaration).signature?.effectSpecifiers?.throwsClause == nil ? "" : "try! "
        let function =
            declaration.previewMacro == nil ? declaration.qualifiedName : declaration.previewClosureName
        let making = type.map { construction(of: $0, by: writer) } ?? function + "()"
        let elements = type.map { app.elementsOfModelArrays(of: $0).map(\.name) } ?? []
        let filling =
            (type.map { writer.writePropertySamples(of: $0, named: functionName) } ?? "")
            + (elements.isEmpty ? "" : "_App.allowSampleArrays(of: \(elements)); ")
        let code =
            "@MainActor public func \(functionName)() -> AnyObject? { let screen: AnyObject? = \(attempt)\(making); \(filling)return screen }"
        guard app.isPrebuilt(declaration) else {
            return writer.edited(declaration.file).append(code, blaming: .screen(name))
        }
        writer.support.additions += ["import " + declaration.file.module, code]
    }

    private static func find(_ name: String, in app: App) throws -> Declaration {
        let start = (app.request.sources.first?.absolutePath ?? "") + ":1:1"
        guard name != "@main" else {
            guard let delegate = app.launchTypes.first else {
                throw Refusal("there is no app delegate that is marked @main or @UIApplicationMain", at: nil)
            }
            return delegate.declaration
        }
        // The target's own declarations win, then those of the modules nearest to it.
        func rank(_ file: SourceFile) -> Int {
            let distance = app.request.modules.reversed().prefix { $0.name != file.module }.count
            return file.source.isForAnotherSystem
                ? .max : 2 * distance + (file.source.isOutsideTarget ? 1 : 0)
        }
        let declarations = app.entryFiles.sorted { rank($0) < rank($1) }.flatMap(\.allDeclarations)
        let functionName = String(name.prefix { $0 != "(" })
        let found =
            declarations.first { $0.isClass && $0.qualifiedName == name } ?? declarations.first {
                $0.isClass && $0.matches(name)
            }
            ?? declarations.first { $0.isPreview(named: name) }
            ?? declarations.first {
                $0.function != nil && ($0.parent == nil || $0.isStatic) && $0.matches(functionName)
            }
        if let found { return found }
        let count = app.request.screenNames.count
        let hint = count == 0 ? "" : "; `tessera screens` lists the \(count) that there are"
        throw Refusal(
            all: app.entryFiles.flatMap(\.syntaxErrors) + [
                Refusal("there is no screen '\(name)'" + hint, at: start)
            ])
    }

    private func construction(of type: AppType, by writer: ModuleWriter) -> String {
        let arguments = initializer.map { initializer in
            initializer.requiredParameters.map {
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
        let takesArguments = type.role == .view || type.foreignAncestry.contains("UICollectionViewController")
        return "\(type.qualifiedName)(\(arguments ?? (takesArguments ? type.plainArguments : "")))"
    }

    /// What UIKit itself would pass.
    private func naturalArgument(for parameter: FunctionParameterSyntax) -> String? {
        let byLabel = [
            "frame": ".zero", "nibName": "nil", "bundle": "nil", "reuseIdentifier": "nil", "coder": "coder",
        ]
        if let value = byLabel[parameter.firstName.text], value != "nil" || parameter.type.isOptional {
            return value
        }
        return switch parameter.type.plainName {
        case "UITableViewCell.CellStyle": ".default"
        case "UITableView.Style": ".plain"
        case "UICollectionViewLayout", "UICollectionViewFlowLayout": "ScreenProgram.guessedLayout()"
        default: nil
        }
    }

    /// A sample. Where there can be none, the value traps only if it is read.
    private func argument(
        for parameter: FunctionParameterSyntax, of initializer: Declaration, in type: AppType,
        by writer: ModuleWriter
    ) -> String {
        if let natural = naturalArgument(for: parameter) { return natural }
        // An inherited initializer may be another module's, whose sites are numbered already.
        let home = initializer.file.module == module ? initializer : declaration
        let offset = home === initializer ? parameter.textRange.lowerBound : nil
        let site = writer.sites.add(
            .argument(remedy: advice.previewFunction(for: type)), in: home, at: offset,
            text: parameter.localName)
        return app.argument(of: parameter.type, in: initializer, from: "_App.sample(argument: \(site))")
    }
}

extension Declaration {
    /// Those that a call must give.
    var requiredParameters: [FunctionParameterSyntax] {
        parameters.filter { $0.defaultValue == nil && $0.ellipsis == nil }
    }

    /// Whether an initializer is there only because the compiler asks for it.
    var refusesToRun: Bool {
        code.children.count == 1 && code.allMentions.contains { $0.name == "fatalError" }
            || attributes.contains { $0.oneLine.contains("unavailable") }
    }

    fileprivate func isPreview(named name: String) -> Bool {
        guard let macro = previewMacro else { return false }
        let title = macro.arguments.first?.expression.as(StringLiteralExprSyntax.self)?.segments
        let place = PreviewPlace(
            fileName: Path.name(file.path), line: file.line(at: macro.pound.textRange.lowerBound),
            isAloneInFile: file.declarations.count { $0.previewMacro != nil } == 1)
        return title?.sourceText == name || place.answers(to: name)
    }
}
