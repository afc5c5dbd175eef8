import SwiftSyntax

/// Lets a formatter read the dates in samples, which cannot know the format of the app's server.
///
/// A method of Foundation's cannot be hidden by another, so its calls are renamed.
enum SampleDates: PortingPass {
    private static let addition: String = "sample dates"

    static func port(_ declaration: Declaration, in text: ModuleText) {
        guard text.app.runsScreens, !text.module.isLibrary, declaration.group == nil,
            !text.hasFailed(addition, for: declaration),
            declaration.code.allMentions.contains(where: { $0.name == "date" && $0.labels == ["from"] })
        else { return }
        let makesFormatter = declaration.code.allMentions.contains { $0.name.hasSuffix("DateFormatter") }
        for token in declaration.node.tokens(viewMode: .sourceAccurate) where token.text == "date" {
            guard let access = token.parent?.parent?.as(MemberAccessExprSyntax.self),
                access.declName.baseName.id == token.id,
                access.parent?.as(FunctionCallExprSyntax.self)?.arguments.map(\.label?.text) == ["from"],
                let receiver = access.base?.sourceText.lowercased(), !receiver.contains("calendar"),
                makesFormatter || receiver.contains("formatter")
            else { continue }
            text.edited(declaration.file).replace(
                token.textRange, with: "_dateOrSample", blaming: .addition(declaration, name: addition))
        }
    }
}
