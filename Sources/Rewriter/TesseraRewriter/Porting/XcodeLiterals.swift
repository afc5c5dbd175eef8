import SwiftSyntax

/// Writes out `#colorLiteral`, `#imageLiteral` and `#keyPath`.
enum XcodeLiterals: PortingPass {
    static func port(_ unit: Unit, in text: ModuleText) {
        for macro in unit.appleSyntax.compactMap({ $0.as(MacroExpansionExprSyntax.self) }) {
            guard let argument = macro.arguments.first?.expression else { continue }
            let file = text.edited(unit.declaration.file)
            switch macro.macroName.text {
            case "colorLiteral": file.replace(macro.textRange, with: "UIColor(\(macro.arguments.oneLine))")
            case "imageLiteral": file.replace(macro.textRange, with: "UIImage(named: \(argument.oneLine))!")
            case "keyPath":
                let keys = argument.identifiers.drop(while: \.isCapitalized)
                file.replace(macro.textRange, with: keys.joined(separator: ".").debugDescription)
            default: break
            }
        }
    }
}
