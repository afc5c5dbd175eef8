import SwiftSyntax

/// Source that needs Objective-C's runtime, Xcode or a clock, and what takes its place.
struct Respelling {
    var range: Range<Int>
    var text: String
    /// For `#selector`, the method's name and perhaps its labels. `text` then lacks whether it is implemented.
    var selector: (name: String, labels: [String]?)?

    init?(_ node: Syntax) {
        switch node.kind {
        case .attribute:
            let name = node.as(AttributeSyntax.self)?.attributeName.plainName ?? ""
            guard name.hasPrefix("IB") || Self.removedAttributes.contains(name) else { return nil }
            text = ""
            // A closure may not start with a bare `in`.
            if let signature = node.parent?.parent?.as(ClosureSignatureSyntax.self),
                signature.attributes.count == 1,
                signature.capture == nil, signature.parameterClause == nil
            {
                range = signature.textRange
                return
            }
        case .macroExpansionExpr:
            guard let macro = node.as(MacroExpansionExprSyntax.self),
                let argument = macro.arguments.first?.expression
            else { return nil }
            let target =
                argument.as(MemberAccessExprSyntax.self)?.declName
                ?? argument.as(DeclReferenceExprSyntax.self)
            let name = (target?.oneLine ?? argument.oneLine).debugDescription
            switch macro.macroName.text {
            case "selector":
                text = name
                selector = (target?.baseName.text ?? "", target?.argumentNames?.arguments.map(\.name.text))
            case "keyPath": text = name
            case "colorLiteral": text = "UIColor(\(macro.arguments.oneLine))"
            case "imageLiteral": text = "UIImage(named: \(argument.oneLine))!"
            default: return nil
            }
        case .functionCallExpr:
            // What SwiftUI would show is a placeholder, whatever is chained to it.
            guard node.firstToken(viewMode: .sourceAccurate)?.text == "UIHostingConfiguration" else {
                return nil
            }
            text = "UIHostingConfiguration {}"
        case .declReferenceExpr:
            guard let call = node.parent?.as(FunctionCallExprSyntax.self),
                let name = node.as(DeclReferenceExprSyntax.self)?.baseName.text
            else { return nil }
            if name == "Task", call.trailingClosure != nil {
                text = "_App.task"
            } else if name == "abs", call.arguments.count == 1 {
                // Foundation's CGFloat has a static `abs` here, which would hide the function in its extensions.
                text = "Swift.abs"
            } else {
                return nil
            }
        case .memberAccessExpr:
            guard let access = node.as(MemberAccessExprSyntax.self), access.base?.kind == .declReferenceExpr,
                let replacement = Self.members[access.declName.baseName.text],
                node.trimmedDescription == replacement.0
            else { return nil }
            text = replacement.1
        default: return nil
        }
        range = node.textRange
    }

    private static let removedAttributes: Set<String> = [
        "objc", "objcMembers", "nonobjc", "NSCopying", "NSManaged", "main", "UIApplicationMain",
        "GKInspectable",
        // These go with `public`, which is removed as well.
        "inlinable", "usableFromInline", "frozen", "_spi", "_implementationOnly",
        // Only one thread runs at a time, and no view is told of changes.
        "MainActor", "Observable", "ObservationIgnored",
    ]
    private static let members: [String: (String, String)] = [
        "sleep": ("Task.sleep", "_App.sleep"), "isMainThread": ("Thread.isMainThread", "true"),
    ]
}
