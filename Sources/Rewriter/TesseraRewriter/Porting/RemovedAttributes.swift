import SwiftSyntax

/// Removes the attributes and modifiers that speak to Objective-C or Interface Builder.
///
/// `@MainActor` goes too. Only one thread runs at a time here, and many projects imply it through a build setting.
enum RemovedAttributes: PortingPass {
    private static let names: Set<String> = [
        "objc", "objcMembers", "nonobjc", "NSCopying", "NSManaged", "main", "UIApplicationMain",
        "GKInspectable",
        "MainActor", "IBOutlet", "IBAction", "IBSegueAction", "IBInspectable", "IBDesignable",
        // Code that other modules copy could not name what the rewriter adds.
        "inlinable", "_alwaysEmitIntoClient", "_transparent",
    ]

    static func removes(_ attribute: AttributeSyntax) -> Bool {
        names.contains(attribute.attributeName.plainName)
    }

    static func port(_ unit: Unit, in text: ModuleText) {
        for attribute in unit.appleSyntax where attribute.kind == .attribute {
            // A closure may not start with a bare `in`.
            let signature = attribute.parent?.parent?.as(ClosureSignatureSyntax.self)
            let isBare = signature.map { $0.oneLine == attribute.oneLine + " in" } ?? false
            text.edited(unit.declaration.file).remove(isBare ? signature?.textRange : attribute.textRange)
        }
    }

    static func port(_ declaration: Declaration, in text: ModuleText) {
        let file = text.edited(declaration.file)
        if declaration.parent?.isProtocol == true { file.remove(declaration.modifier("weak")?.textRange) }
        file.remove(declaration.modifier("dynamic")?.textRange)
    }
}
