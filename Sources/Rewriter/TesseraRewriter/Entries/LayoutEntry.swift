import SwiftSyntax
import TesseraBuild

/// The class, function or property that gives a layout alone.
struct LayoutEntry: Entry {
    let declaration: Declaration
    let blankOwner: AppType?
    let app: App
    /// The type on which a method or property is called: the one that the user named, which may inherit it.
    private let receiver: String?

    /// Gives `nil` if nothing is named and the sources hold no layout.
    init?(in app: App) throws {
        let declarations = app.entryFiles.flatMap(\.allDeclarations)
        let start = (app.request.sources.first?.absolutePath ?? "") + ":1:1"
        let adapter = declarations.first { $0.parent == nil && $0.name == "makeLayout" }
        let makers = declarations.filter { Self.makesLayout($0, in: app) }
        let classes = declarations.filter { $0.isClass && app.type(of: $0)?.role == .layout }
        var named: AppType?

        if let function = app.request.function.map({ String($0.prefix { $0 != "(" }) }) {
            var found = declarations.filter {
                ($0.function != nil || $0.variable != nil) && $0.parent?.isProtocol != true
                    && $0.matches(function)
            }
            if found.isEmpty, let dot = function.lastIndex(of: ".") {
                named = app.type(named: String(function[..<dot]))
                let name = String(function[dot...].dropFirst())
                found = named?.relatives.lazy.map { $0.members(named: name) }.first { !$0.isEmpty } ?? []
            }
            let preferred = found.filter(makers.contains)
            declaration = try Self.only(
                preferred.isEmpty ? found : preferred, option: "function", at: start,
                orElse: "there is no function '\(function)'" + Self.listing(makers, "These return a layout"))
        } else if let name = app.request.className {
            let type = try Self.only(
                classes.filter { $0.matches(name) }, option: "class", at: start,
                orElse: "there is no layout class '\(name)'" + Self.listing(classes, "The classes are"))
            declaration =
                adapter.flatMap { $0.wholeSyntax.flatMap(\.identifiers).contains(type.name) ? $0 : nil }
                ?? type
        } else if let adapter {
            declaration = adapter
        } else if classes.isEmpty, makers.isEmpty {
            return nil
        } else {
            let bases = Set(
                classes.flatMap { app.type(of: $0)?.lineage.dropFirst().map(\.declaration) ?? [] })
            declaration = try Self.only(
                classes.isEmpty ? makers : classes.filter { !bases.contains($0) },
                option: classes.isEmpty ? "function" : "class", at: start, orElse: "")
        }
        let owner = declaration.isType ? nil : named ?? app.owner(of: declaration)
        let isMadeAsItIs =
            owner?.role == .layout
            || owner?.role == .other
                && owner?.initializers.contains { $0.signature?.needsArguments == false } == true
        blankOwner = owner?.isClass == true && !declaration.isStatic && !isMadeAsItIs ? owner : nil
        self.app = app
        receiver = named?.qualifiedName ?? declaration.parent?.qualifiedName
        _ = try factory()
    }

    var module: String { app.isPrebuilt(declaration) ? app.target.name : declaration.file.module }

    func write(by writer: ModuleWriter) {
        guard let code = try? factory() else { return }
        guard app.isPrebuilt(declaration) else {
            return writer.edited(declaration.file).append(code, blaming: nil)
        }
        writer.support.additions += ["import " + declaration.file.module, code]
    }

    func seed(_ selection: Selection) {
        selection.need(declaration, at: 0)
        let made = declaration.isType ? declaration.qualifiedName : receiver
        if let made {
            if let type = app.type(named: made, from: declaration) { selection.need(type.declaration, at: 0) }
            if blankOwner == nil {
                selection.use(
                    Mention(name: "init", receiver: .type(made), labels: []), in: declaration, at: 0)
            }
        }
        // An override in the named class must come along with the method that it inherits.
        if !declaration.isType {
            selection.use(Mention(name: declaration.name, receiver: .own), in: declaration, at: 0)
        }
        for added in app.extensions(ofTypeNamed: "SceneSource", near: declaration.file) {
            selection.need(added, at: 0)
        }
        for layout in app.entryFiles.flatMap(\.declarations).filter(\.isClass).compactMap(app.type)
        where layout.role == .layout {
            for property in DelegateAdvice.properties(of: layout, in: app)
            where app.sceneSourceAdopts(property.type) {
                selection.use(Mention(name: property.name, receiver: .value), in: declaration, at: 0)
            }
        }
    }

    /// The part of main.swift after its imports.
    func main(in selection: Selection, warnings own: [Advice]) -> String {
        let layouts = (selection.keptTypes + selection.prebuiltTypes).filter { $0.role == .layout }
        let delegates = DelegateAdvice.all(for: layouts, in: selection).map {
            "(\($0.className.debugDescription), \($0.property.debugDescription), \($0.advice.code))"
        }
        let warnings = own + [ignoredSetUpWarning(in: selection)].compactMap { $0 }
        // An adapter may declare this conformance itself, so the driver cannot.
        let delegate = "UICollectionViewDelegateFlowLayout"
        let isAdopted = selection.kept.contains {
            $0.qualifiedName == "SceneSource" && $0.inherited.contains(delegate)
        }
        return """
            \(isAdopted ? "" : "extension SceneSource: \(delegate) {}")
            MainActor.assumeIsolated {
                var program = LayoutProgram(makeLayout: { tesseraLayout(source: $0) }, delegate: { $0 })
            \(app.layoutFacts)
                program.hasGlobalState = \(hasGlobalState(selection))
                program.warnings = [\(warnings.map(\.code).joined(separator: ", "))]
                program.delegates = [\(delegates.joined(separator: ", "))]
                program.serve()
            }

            """
    }

    func blankInitializer(of type: AppType) -> String? {
        guard let owner = blankOwner, needsBlankInitializer, owner.lineage.contains(type) else { return nil }
        guard type.superclass == nil else { return "override init(_blank: Void) { super.init(_blank: ()) }" }
        let calls: [(base: String, arguments: String)] = [
            ("UIViewController", "nibName: nil, bundle: nil"),
            ("UITableViewCell", "style: .default, reuseIdentifier: nil"),
            ("UICollectionView", "frame: .zero, collectionViewLayout: UICollectionViewLayout()"),
            ("UIView", "frame: .zero"),
        ]
        let arguments = calls.first { type.foreignAncestry.contains($0.base) }?.arguments
        return "init(_blank: Void) { \(arguments.map { "super.init(\($0))" } ?? "") }"
    }

    private var needsBlankInitializer: Bool {
        blankOwner.map {
            $0.foreignAncestry.contains("UICollectionView")
                || $0.initializers.contains(where: \.isDesignatedInitializer)
        } ?? false
    }

    /// The code of `tesseraLayout(source:)`.
    private func factory() throws -> String {
        let signature = "func tesseraLayout(source: SceneSource) -> UICollectionViewLayout"
        if declaration.isClass { return "@MainActor public \(signature) { \(try construction()) }" }
        let call = declaration.name + (try arguments())
        let attempt = declaration.function?.signature.effectSpecifiers?.throwsClause == nil ? "" : "try! "
        guard let receiver else {
            return "@MainActor public \(signature) { LayoutProgram.layout(\(attempt)\(call)) }"
        }
        let body =
            "var owner = \(receiver)\(declaration.isStatic ? ".self" : needsBlankInitializer ? "(_blank: ())" : "()"); "
            + "LayoutProgram.retain(owner); return LayoutProgram.layout(\(attempt)owner.\(call))"
        return "extension \(receiver) { @MainActor fileprivate static \(signature) { \(body) } }; "
            + "@MainActor public \(signature) { \(receiver).tesseraLayout(source: source) }"
    }

    private func construction() throws -> String {
        let name = declaration.qualifiedName
        let type = app.type(of: declaration)
        let initializers = type?.initializers ?? []
        let isInherited =
            initializers.allSatisfy { $0.has("convenience") }
            && type?.foreignAncestry.contains("UICollectionViewCompositionalLayout") != true
        guard isInherited || initializers.contains(where: { $0.signature?.needsArguments == false }) else {
            throw needsArguments(name, initializers.first { $0.labels.first != "coder" }?.signature)
        }
        // A conformance in an adapter is enough: the source then becomes the layout's delegate.
        let assignments = (type?.lineage ?? []).flatMap { DelegateAdvice.properties(of: $0, in: app) }
            .filter { app.sceneSourceAdopts($0.type) }.map { "layout.\($0.name) = source; " }
        return "let layout = \(name)(); \(assignments.joined())return layout"
    }

    private func arguments() throws -> String {
        guard let signature = declaration.function?.signature else { return "" }
        let known = [
            "SceneSource": "source", "UICollectionView": "source.collectionView",
            "UITraitCollection": "source.collectionView.traitCollection",
        ]
        let arguments = try signature.parameters.filter { $0.defaultValue == nil }.map { parameter in
            guard let value = known[parameter.type.plainName] else {
                throw needsArguments(
                    (receiver.map { $0 + (declaration.isStatic ? "." : "().") } ?? "") + declaration.name,
                    signature)
            }
            return parameter.argument(value)
        }
        return "(" + arguments.joined(separator: ", ") + ")"
    }

    private func needsArguments(_ callee: String, _ signature: FunctionSignatureSyntax?) -> Refusal {
        Refusal(
            """
            \(declaration.name) needs arguments. Give them in a file of your own, listed with the other \
            sources, and name makeLayout as the function:

                func makeLayout(source: SceneSource) -> UICollectionViewLayout {
                    \(callee)(\(signature?.placeholderArguments ?? ""))
                }
            """, at: declaration.place)
    }

    /// Whether one run could leave something behind for the next, such as `let width = UIScreen.main…`.
    private func hasGlobalState(_ selection: Selection) -> Bool {
        let readsDevice = ["UIScreen", "UIDevice", "UIApplication", "UserDefaults"].contains {
            selection.uses[$0] != nil
        }
        // What a library keeps is not known.
        guard selection.prebuiltTypes.isEmpty else { return true }
        let globals = selection.kept.filter { $0.isStored && ($0.isStatic || $0.parent == nil) }
        return globals.contains { global in
            let names = global.initialValue?.identifiers ?? []
            let isVariable = global.variable?.bindingSpecifier.text == "var"
            let mayHoldDeviceValue = readsDevice && !names.isEmpty
            let holdsObject = names.contains {
                $0 == "NSCache" || app.type(named: $0, from: global)?.isClass == true
            }
            return isVariable || mayHoldDeviceValue || holdsObject
        }
    }

    private static func makesLayout(_ declaration: Declaration, in app: App) -> Bool {
        guard declaration.body != nil && !declaration.isStored || declaration.initialValue != nil else {
            return false
        }
        return declaration.resultType.map {
            $0.plainName.isCapitalized && app.isLayout($0.plainName, from: declaration)
        } ?? false
    }

    private static func only(
        _ candidates: [Declaration], option: String, at place: String, orElse message: String
    ) throws -> Declaration {
        guard let first = candidates.first else { throw Refusal(message, at: place) }
        if candidates.count == 1 { return first }
        // Overloads share a name, so the one that can be called as it is must be meant.
        if candidates.allSatisfy({ $0.qualifiedName == first.qualifiedName }) {
            return candidates.first { $0.function?.signature.needsArguments != true } ?? first
        }
        throw Refusal(
            "there are several layouts"
                + listing(candidates, "Choose one with --\(option), or '\(option):' in a scene"),
            at: first.place)
    }

    private static func listing(_ declarations: [Declaration], _ heading: String) -> String {
        declarations.isEmpty
            ? "" : ". \(heading): " + declarations.map(\.qualifiedName).joined(separator: ", ")
    }
}

extension FunctionSignatureSyntax {
    /// The arguments that a call needs, each as a placeholder for the user to fill in.
    var placeholderArguments: String {
        parameters.filter { $0.defaultValue == nil }.map { $0.argument("<#\($0.type.oneLine)#>") }.joined(
            separator: ", ")
    }
}

extension App {
    /// What only the source shows of the layout classes, as lines of main.swift.
    var layoutFacts: String {
        func classes(withMethod name: String, taking label: String) -> [String] {
            (index.groupsByMember[name] ?? []).compactMap(type).unique.filter { type in
                type.role == .layout && type.members(named: name).contains { $0.labels.contains(label) }
            }.map(\.name)
        }
        let selfSizing = ["shouldInvalidateLayout", "invalidationContext"].flatMap {
            classes(withMethod: $0, taking: "forPreferredLayoutAttributes")
        }
        return
            "    program.selfSizingClasses = \(selfSizing.unique)\n"
            + "    program.snappingClasses = \(classes(withMethod: "targetContentOffset", taking: "withScrollingVelocity"))"
    }
}
