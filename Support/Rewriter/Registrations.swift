import SwiftSyntax

/// Takes the class out of each `register(SomeView.self, for…)`. No such view is ever made, so its file
/// need not be among the sources.
func removeRegisteredViews(from file: SourceFile) {
    let labels = ["forDecorationViewOfKind", "forSupplementaryViewOfKind", "forCellWithReuseIdentifier"]
    for token in file.tree.tokens(viewMode: .sourceAccurate) where labels.contains(token.text) {
        guard let arguments = token.parent?.parent?.as(LabeledExprListSyntax.self),
            let view = arguments.first?.expression.as(MemberAccessExprSyntax.self),
            view.declName.baseName.text == "self"
        else { continue }
        file.replace(view, with: "UIView.self")
    }
    file.commit()
}
