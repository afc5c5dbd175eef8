import SwiftSyntax

/// The class, function or property that gives the layout.
struct Entry {
    let declaration: Declaration
    var file: SourceFile { declaration.file }

    init(in program: Program, className: String, functionName: String) throws {
        let start = (program.files.first?.path ?? "") + ":1:1"
        let adapter = program.declarations.first { $0.parent == nil && $0.name == "makeLayout" }
        let makers = program.declarations.filter { Self.makesLayout($0, in: program) }
        let classes = program.layoutClasses

        if !functionName.isEmpty {
            let named = program.declarations.filter {
                ($0.function != nil || $0.variable != nil) && $0.parent?.isProtocol != true
                    && Self.matches($0, String(functionName.prefix { $0 != "(" }))
            }
            let preferred = named.filter(makers.contains)
            declaration = try Self.only(
                preferred.isEmpty ? named : preferred, option: "function", at: start,
                orElse: "there is no function '\(functionName)'"
                    + Self.listing(makers, "These return a layout"))
        } else if !className.isEmpty {
            let type = try Self.only(
                classes.filter { Self.matches($0, className) }, option: "class", at: start,
                orElse: "there is no layout class '\(className)'" + Self.listing(classes, "The classes are"))
            declaration = adapter.flatMap { $0.node.identifiers.contains(type.name) ? $0 : nil } ?? type
        } else if let adapter {
            declaration = adapter
        } else {
            let bases = Set(classes.flatMap { program.lineage(of: $0).dropFirst() })
            declaration = try Self.only(
                classes.isEmpty ? makers : classes.filter { !bases.contains($0) },
                option: classes.isEmpty ? "function" : "class", at: start,
                orElse:
                    "there is no subclass of UICollectionViewLayout, and no function that returns a layout")
        }
    }

    /// The code of `tesseraLayout(source:)`, which belongs at the end of the entry's file.
    func factory(in program: Program) throws -> String {
        let signature = "func tesseraLayout(source: SceneSource) -> UICollectionViewLayout"
        let line = declaration.place.split(separator: ":").dropLast().last ?? "1"
        let location = "#sourceLocation(file: \(file.path.debugDescription), line: \(line))\n"
        if declaration.isClass {
            return location + "@MainActor \(signature) { \(try construction(in: program)) }"
        }
        let call = declaration.name + (try arguments())
        let attempt = declaration.function?.signature.effectSpecifiers?.throwsClause == nil ? "" : "try! "
        guard let owner = declaration.parent?.qualifiedName else {
            return location + "@MainActor \(signature) { LayoutProgram.layout(\(attempt)\(call)) }"
        }
        let body =
            "var owner = \(owner)\(declaration.isStatic ? ".self" : "()"); LayoutProgram.retain(owner); "
            + "return LayoutProgram.layout(\(attempt)owner.\(call))"
        return location + "extension \(owner) { @MainActor fileprivate static \(signature) { \(body) } }; "
            + "@MainActor \(signature) { \(owner).tesseraLayout(source: source) }"
    }

    private func construction(in program: Program) throws -> String {
        let name = declaration.qualifiedName
        let lineage = program.type(named: name).map(program.lineage) ?? []
        var initializers: [Declaration] = []
        for type in lineage where !initializers.contains(where: { $0.modifier("convenience") == nil }) {
            initializers += program.members(of: type).filter { $0.initializer != nil }
        }
        let isInherited =
            initializers.allSatisfy { $0.modifier("convenience") != nil }
            && program.foreignBase(of: declaration) != "UICollectionViewCompositionalLayout"
        let signatures = initializers.compactMap(\.initializer?.signature)
        guard isInherited || signatures.contains(where: { !$0.needsArguments }) else {
            let shown = signatures.first { $0.parameters.first?.firstName.text != "coder" }
            throw needsArguments(name, shown)
        }
        // A conformance in an adapter is enough: the source then becomes the layout's delegate.
        let assignments = lineage.flatMap { DelegateAdvice.properties(of: $0, in: program) }
            .filter { program.adopts("SceneSource", $0.type.qualifiedName) }
            .map { "layout.\($0.name) = source; " }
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
                let owner = declaration.parent.map { $0.qualifiedName + (declaration.isStatic ? "." : "().") }
                throw needsArguments((owner ?? "") + declaration.name, signature)
            }
            return parameter.argument(value)
        }
        return "(" + arguments.joined(separator: ", ") + ")"
    }

    private func needsArguments(_ callee: String, _ signature: FunctionSignatureSyntax?) -> Refusal {
        let arguments = signature?.parameters.filter { $0.defaultValue == nil }.map {
            $0.argument("<#\($0.type.oneLine)#>")
        }
        return Refusal(
            """
            \(declaration.name) needs arguments. Give them in a file of your own, listed with the other \
            sources, and name makeLayout as the function:

                func makeLayout(source: SceneSource) -> UICollectionViewLayout {
                    \(callee)(\((arguments ?? []).joined(separator: ", ")))
                }
            """, at: declaration.place)
    }

    private static func makesLayout(_ declaration: Declaration, in program: Program) -> Bool {
        let result =
            declaration.function?.signature.returnClause?.type ?? declaration.binding?.typeAnnotation?.type
        let hasCode =
            declaration.function?.body != nil || declaration.binding?.initializer != nil
            || (declaration.variable != nil && !declaration.isStored
                && declaration.parent?.isProtocol != true)
        return hasCode && result.map { program.isLayout($0.plainName) } ?? false
    }

    private static func matches(_ declaration: Declaration, _ name: String) -> Bool {
        declaration.qualifiedName == name || declaration.qualifiedName.hasSuffix("." + name)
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
