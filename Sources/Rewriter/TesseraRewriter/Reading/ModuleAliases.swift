import SwiftParser
import SwiftSyntax
import TesseraBuild

/// Gives the modules that a file names the names under which they are built. The rest of the rewriter knows only those.
struct ModuleAliases {
    private var imported: [String: String] = [:]
    /// A type beats a module of its name, so before a dot these are all that are left.
    private var qualifying: [String: String] = [:]

    init() {}

    init(of module: AppModule, among sources: [BuildRequest.Source]) {
        guard !module.aliases.isEmpty else { return }
        let visible = sources.filter { $0.module == module.name || module.dependencies.contains($0.module) }
        let declared = Set(visible.flatMap { $0.names + $0.groups.map(\.type.lastName) })
        imported = module.aliases
        qualifying = imported.filter { !declared.contains($0.key) }
    }

    func applied(to text: String) -> String {
        guard imported.keys.contains(where: text.contains) else { return text }
        var bytes = Array(text.utf8)
        for token in Parser.parse(source: text).tokens(viewMode: .sourceAccurate).reversed() {
            guard imported[token.plainText] != nil, let alias = alias(for: token) else { continue }
            bytes.replaceSubrange(token.textRange, with: alias.utf8)
        }
        return String(decoding: bytes, as: UTF8.self)
    }

    private func alias(for token: TokenSyntax) -> String? {
        guard token.previousToken(viewMode: .sourceAccurate)?.tokenKind != .period else { return nil }
        if token.parent?.kind == .importPathComponent { return imported[token.plainText] }
        let isQualifier =
            [.declReferenceExpr, .identifierType].contains(token.parent?.kind)
            && token.nextToken(viewMode: .sourceAccurate)?.tokenKind == .period
        return isQualifier ? qualifying[token.plainText] : nil
    }
}
