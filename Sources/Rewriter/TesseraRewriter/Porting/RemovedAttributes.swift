import SwiftSyntax

/// Removes the attributes and modifiers that speak to Objective-C or Interface Builder.
///
/// `@MainActor` goes too. Only one thread runs at a time here, and many projects imply it through a build setting.
enum RemovedAttributes: PortingPass {
    private static let names: Set<String> = [
        "objc", "objcMembers", "nonobjc", "NSCopying", "NSManaged", "main", "UIApplicationMain",
        "GKInspectable",
        "MainActor", "IBOutlet", "IBAction", "IBSegueAction", "IBInspectable", "IBDesignable",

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
        // Code that other modules copy could not name the boxes of its type's properties.
        for attribute in declaration.attributes
        where !text.module.isLibrary && attribute.attributeName.plainName == "inlinable" {
            file.replace(attribute.textRange, with: declaration.isPublic ? "" : "@usableFromInline")
        }
        if declaration.parent?.isProtocol == true { file.remove(declaration.modifier("weak")?.textRange) }
        file.remove(declaration.modifier("dynamic")?.textRange)
    }
}
