import SwiftSyntax
import TesseraBuild

// The screen's owner does not run, so a property that it would fill stays `nil` or empty. The driver watches such
// properties, to tell a trap that follows from one from a crash of the app's own.
extension App {
    /// Whether some screen might have to watch a property.
    func mayAwaitOwner(_ property: Declaration) -> Bool {
        guard property.startsEmpty, property.isSettable, let owner = owner(of: property) else { return false }
        return !property.hasAttribute("IBOutlet") || !isInInterfaceFile(owner)
    }

    /// What it means that a property is read while it is empty. `runs` says whether anything here calls a method.
    func watch(
        on property: Declaration, isOfScreen: Bool = false, runs: (Declaration) -> Bool = { _ in false }
    ) -> Site.Watch? {
        guard mayAwaitOwner(property), let owner = owner(of: property) else { return nil }
        if property.hasAttribute("IBOutlet") { return .explainsAnyTrap }
        let writers = owner.writers(of: property)
        let awaitsOwner = writers.contains { !runs($0) && ($0.isStatic || owner.isForOwner($0)) }
        let isSettable = !property.has("private") && !property.has("fileprivate")
        guard awaitsOwner || isSettable else { return nil }
        // A delegate or a handler is only told of things, and the screen's data does not come from it.
        let isListener = property.has("weak") || property.resultType?.oneLine.contains("->") == true
        guard !isListener, awaitsOwner || writers.isEmpty else { return .explainsNearbyTrap }
        return isOfScreen && writers.isEmpty && !property.isStatic ? .fillsScreen : .explainsAnyTrap
    }

    private func isInInterfaceFile(_ type: AppType) -> Bool {
        interfaceClasses.contains(type.name)
            || index.descendants(of: type.name).contains { interfaceClasses.contains($0.type) }
    }
}

extension AppType {
    /// The members that assign to a property, or change it in place.
    func writers(of property: Declaration) -> [Declaration] { writersByName[property.name] ?? [] }

    /// Whether only the type's owner would call a method. Actions, overrides and delegate methods answer events instead.
    func isForOwner(_ method: Declaration) -> Bool {
        let answersProtocol = method.parent?.isExtension == true && method.parent?.inherited.isEmpty == false
        let isUsedByType = lineage.contains {
            $0.usersByOwnName[method.name]?.contains { $0 !== method } == true
        }
        return !method.isPrivate && !method.isStatic && !method.has("override")
            && !method.hasAttribute("IBAction")
            && !method.hasAttribute("objc") && !answersProtocol && !isUsedByType
    }
}

extension Declaration {
    var startsEmpty: Bool {
        initialValue.map { $0.isEmptyCollection || $0.kind == .nilLiteralExpr }
            ?? (resultType?.isOptional == true)
    }
}
