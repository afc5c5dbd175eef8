import Foundation
import SwiftParserDiagnostics
import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// One of the app's files, parsed with its `#if`s resolved. Every line keeps its number.
final class SourceFile {
    let source: BuildRequest.Source
    let syntax: FoldedSource
    var bytes: [UInt8] { syntax.bytes }
    private(set) var declarations: [Declaration] = []
    /// Every import that has an attribute is among these. Plain ones need not be.
    private(set) var importDeclarations: [ImportDeclSyntax] = []
    /// The modules that it imports.
    private(set) var imports: [String] = []
    private let cellClosures: CellClosures?

    /// A layout alone makes no views, so without `keepsRegisteredViews` the classes that it registers are left out.
    init(
        _ source: BuildRequest.Source, text: String, conditions: BuildConditions,
        keepsRegisteredViews: Bool = true
    ) {
        self.source = source
        func parse(_ bytes: [UInt8]) -> FoldedSource { FoldedSource(bytes, mayFold: keepsRegisteredViews) }
        var bytes = Array(text.utf8)
        var syntax = parse(bytes)
        let hasConditions = bytes.withUnsafeBytes { $0.offset(of: "#if") != nil }
        let inactive = hasConditions ? inactiveRanges(in: syntax.tree, under: conditions) : []
        for range in inactive { bytes.blank(range) }
        if !inactive.isEmpty { syntax = parse(bytes) }

        let registered = keepsRegisteredViews ? [] : syntax.tree.registeredViewRanges
        let edits =
            registered.map { (range: $0, text: "UIView.self") } + editsPartingJointProperties(in: syntax.tree)
        for edit in edits.sorted(by: { $0.range.lowerBound > $1.range.lowerBound }) {
            bytes.replaceSubrange(edit.range, with: edit.text.utf8)
        }
        if !edits.isEmpty { syntax = parse(bytes) }

        cellClosures = keepsRegisteredViews ? CellClosures(in: syntax.tree, bytes: bytes) : nil
        if let cellClosures { syntax = parse(bytes + cellClosures.appendix) }
        self.syntax = syntax

        imports = syntax.firstImports
        for statement in syntax.tree.statements {
            if let declaration = statement.item.as(ImportDeclSyntax.self) {
                importDeclarations.append(declaration)
                imports.append(declaration.path.first?.name.plainText ?? "")
            } else if statement.item.is(DeclSyntax.self) || statement.item.is(MacroExpansionExprSyntax.self) {
                declarations.append(Declaration(Syntax(statement.item), in: self, parent: nil))
            }
        }
    }

    convenience init(
        reading source: BuildRequest.Source, conditions: BuildConditions,
        aliases: ModuleAliases = ModuleAliases(), keepsRegisteredViews: Bool = true
    ) {
        // A file that has gone since the scan declares nothing, and what needed it is then reported.
        let data = FileManager.default.contents(atPath: source.absolutePath) ?? Data()
        let text = String(decoding: data, as: UTF8.self)
        self.init(
            source, text: aliases.applied(to: String(text.unicodeScalars.drop { $0 == "\u{FEFF}" })),
            conditions: conditions,
            keepsRegisteredViews: keepsRegisteredViews)
    }

    var path: String { source.absolutePath }

    var module: String { source.module }
    /// What tells it from the program's other files, in every build.
    private(set) lazy var number: Int = Int(StableHash(Array("\(module) \(path)".utf8)).value >> 24)

    /// Whether it holds preview code, whose extensions may replace the app's own members.
    private(set) lazy var holdsPreviews: Bool =
        source.isOutsideTarget || declarations.contains(where: \.mayBePreview)

    /// Every declaration, each before its members.
    private(set) lazy var allDeclarations: [Declaration] = declarations.flatMap(\.withAllMembers)

    /// The same, without the members of what is still folded.
    var parsedDeclarations: [Declaration] { declarations.flatMap { $0.isFolded ? [$0] : $0.withAllMembers } }

    func text(in range: Range<Int>) -> String { String(decoding: bytes[range], as: UTF8.self) }
    func line(at offset: Int) -> Int { location(at: offset).line }

    func lineBreaks(in range: Range<Int>) -> Int {
        converter.location(for: AbsolutePosition(utf8Offset: range.upperBound)).line
            - converter.location(for: AbsolutePosition(utf8Offset: range.lowerBound)).line
    }

    func column(at offset: Int) -> Int { location(at: offset).column }

    /// `path:line:column`.
    func place(at offset: Int) -> String {
        "\(path):\(location(at: offset).line):\(location(at: offset).column)"
    }

    var syntaxErrors: [Refusal] {
        let tree = syntax.wholeTree
        guard tree.hasError else { return [] }
        return ParseDiagnosticsGenerator.diagnostics(for: tree).filter { $0.diagMessage.severity == .error }
            .map { Refusal($0.message, kind: .compile, at: place(at: $0.position.utf8Offset)) }
    }

    private lazy var converter: SourceLocationConverter = SourceLocationConverter(
        fileName: path, tree: syntax.tree)

    private func location(at offset: Int) -> SourceLocation {
        converter.location(for: AbsolutePosition(utf8Offset: cellClosures?.original(of: offset) ?? offset))
    }
}

extension SourceFileSyntax {
    /// The class in each `register(SomeView.self, for…)`.
    fileprivate var registeredViewRanges: [Range<Int>] {
        let labels = ["forDecorationViewOfKind", "forSupplementaryViewOfKind", "forCellWithReuseIdentifier"]
        return tokens(viewMode: .sourceAccurate).filter { labels.contains($0.text) }.compactMap { label in
            let view = label.parent?.parent?.as(LabeledExprListSyntax.self)?.first?.expression
            return view?.as(MemberAccessExprSyntax.self)?.declName.baseName.text == "self"
                ? view?.textRange : nil
        }
    }
}

extension UInt8 {
    static let newline: UInt8 = UInt8(ascii: "\n")
}
