import SwiftSyntax
import TesseraSystem

/// A function that is marked with Swift Testing's `@Test`.
struct TestFunction: FoundTest {
    /// These only describe or schedule a test. They are left out, and so need not compile.
    private static let inertTraits: Set<String> = ["tags", "bug", "timeLimit", "serialized"]

    let declaration: Declaration
    let type: AppType?
    private let attribute: AttributeSyntax
    /// The suites around it, the outermost first.
    private let suites: [Declaration]

    init?(_ declaration: Declaration, in app: App) {
        guard declaration.function != nil, let attribute = TestingMacros.mark(of: declaration) else {
            return nil
        }
        self.declaration = declaration
        self.attribute = attribute
        type = app.owner(of: declaration)
        suites = app.enclosingTypes(of: declaration).reversed().map(\.declaration)
    }

    var groupName: String { type?.qualifiedName ?? Path.stem(declaration.file.path) }
    var home: SourceFile { declaration.file }

    func obstacle(after losses: Losses) -> String? { nil }

    func runner(named name: String, in text: ModuleText) -> String {
        let marks = suites.compactMap(TestingMacros.mark) + [attribute]
        let traits = marks.flatMap(Self.traits).map(\.sourceText).joined(separator: ", ")
        let run =
            "_runTestFunction(\(declaration.selector.debugDescription), traits: [\(traits)]) { \(cases(in: text)) }"
        guard let suite = type?.declaration.spelledName else { return "@MainActor func \(name)() { \(run) }" }
        // Inside the suite, the arguments can name its static members.
        return "extension \(suite) { @MainActor fileprivate static func \(name)() { \(run) } }\n"
            + "@MainActor func \(name)() { \(suite).\(name)() }"
    }

    /// An expression that gives a closure for each combination of the arguments.
    private func cases(in text: ModuleText) -> String {
        let collections = Self.arguments(of: attribute).drop { $0.label?.text != "arguments" }
            .map(\.expression.sourceText)
        let types = declaration.parameters.map { text.edited(home).editedLine(in: $0.type.textRange) }
        let takesTuples = collections.count == 1 && types.count > 1
        let values = declaration.parameters.enumerated().map {
            $1.argument(takesTuples ? "p.\($0)" : "p\($0)")
        }
        let method = "\(declaration.function?.name.text ?? "")(\(values.joined(separator: ", ")))"
        let call =
            type == nil || declaration.isStatic
            ? "_ = try await \(method)"
            : "var suite = try await \(type?.declaration.spelledName ?? "")(); _ = try await suite.\(method)"
        let parameters =
            takesTuples
            ? "p: (\(types.joined(separator: ", ")))"
            : types.enumerated().map { "p\($0): \($1)" }.joined(separator: ", ")
        return "_testCases(\(collections.joined(separator: ", "))) { (\(parameters)) in \(call) }"
    }

    private static func arguments(of attribute: AttributeSyntax) -> [LabeledExprSyntax] {
        attribute.arguments?.as(LabeledExprListSyntax.self).map(Array.init) ?? []
    }

    private static func traits(in attribute: AttributeSyntax) -> [ExprSyntax] {
        arguments(of: attribute).prefix { $0.label == nil }.map(\.expression).filter { trait in
            trait.kind != .stringLiteralExpr && !inertTraits.contains(trait.identifiers.first ?? "")
        }
    }
}
