import SwiftSyntax

/// Without Objective-C an extension cannot override, so the class overrides and calls the extension.
func forwardExtensionOverrides(in program: Program) {
    for (number, member) in program.declarations.enumerated() where member.parent?.isExtension == true {
        guard let keyword = member.modifier("override"), let owner = program.owner(of: member),
            let brace = owner.group?.memberBlock.leftBrace
        else { continue }
        let name = "_\(number)"
        let heading = " override \(member.isStatic ? "class " : "")"
        if let function = member.function {
            let signature = function.signature
            member.file.replace(function.name, with: name)
            owner.file.insert(
                heading + "func \(member.name)\(signature.forwardingParameters) "
                    + "\(signature.returnClause?.oneLine ?? "") { \(name)\(signature.forwardedArguments) };",
                after: brace)
        } else if !member.isStored, let binding = member.binding, let type = binding.typeAnnotation {
            member.file.replace(binding.pattern, with: name)
            var setter = ""
            if case .accessors(let accessors) = binding.accessorBlock?.accessors, accessors.count > 1 {
                setter = " set { \(name) = newValue }"
            }
            owner.file.insert(
                heading + "var \(member.name)\(type.oneLine) { get { \(name) }\(setter) };", after: brace)
        } else {
            continue
        }
        member.file.remove(keyword)
    }
}

/// UIKit makes attributes and contexts with `init()`, which Objective-C lets a subclass go without.
func completeInitializers(in program: Program) {
    let bases = [
        "UICollectionViewLayoutAttributes", "UICollectionViewLayoutInvalidationContext",
        "UICollectionViewFlowLayoutInvalidationContext",
    ]
    for type in program.types where bases.contains(program.foreignBase(of: type)) {
        let designated = type.members.filter { $0.modifier("convenience") == nil }.compactMap(\.initializer)
        guard !designated.isEmpty, !designated.contains(where: { $0.signature.parameters.isEmpty }),
            let brace = type.group?.memberBlock.leftBrace
        else { continue }
        let message = "UIKit makes a \(type.name) with init(), which it does not have"
        type.file.insert(" override init() { fatalError(\(message.debugDescription)) };", after: brace)
    }
}
