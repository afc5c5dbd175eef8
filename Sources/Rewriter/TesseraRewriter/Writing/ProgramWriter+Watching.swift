import SwiftSyntax
import TesseraBuild

// Neither the app's launch nor the screen's owner runs, so a property that they would fill stays `nil` or empty.
// The driver watches such properties, to tell a trap that follows from one from a crash of the app's own.

extension ProgramWriter {
    func watch(on property: Declaration) -> Site.Watch? {
        guard isScreen, property.startsEmpty, !property.file.isInLayoutLibrary,
            let owner = app.owner(of: property)
        else { return nil }
        if property.hasAttribute("IBOutlet") {
            return typesInInterfaceFiles.contains(owner) ? nil : .explainsAnyTrap
        }
        if isReadByLayout(property, of: owner) { return .decidesFrames }
        guard property.variable?.bindingSpecifier.text == "var" else { return nil }
        let writers = owner.members.filter { member in
            member.code.allMentions.contains { $0.isWritten && $0.name == property.name }
        }
        let awaitsOwner = writers.contains {
            !selection.isKept($0) && ($0.isStatic || isForOwner($0, of: owner))
        }
        let isSettable = !property.has("private") && !property.has("fileprivate")
        guard awaitsOwner || isSettable else { return nil }
        // A delegate or a handler is only told of things, and the screen's data does not come from it.
        let isListener = property.has("weak") || property.resultType?.oneLine.contains("->") == true
        guard !isListener, awaitsOwner || writers.isEmpty else { return .explainsNearbyTrap }
        // A preview function is the screen's owner, and has given it all that it is to have.
        let screen = entry.declaration.isType ? app.type(of: entry.declaration) : nil
        let isOfScreen = screen?.role == .controller && screen?.lineage.contains(owner) == true
        return isOfScreen && writers.isEmpty && !property.isStatic ? .fillsScreen : .explainsAnyTrap
    }

    private func isReadByLayout(_ property: Declaration, of owner: AppType) -> Bool {
        guard !property.isStatic, impacts.readByLayout.contains(property.name) else { return false }
        // A layout fills its own caches, and waits only for its delegate.
        let type = property.resultType.flatMap { app.type(named: $0.plainName, from: property) }
        return owner.role != .layout || (!property.isPrivate && type?.isProtocol == true)
    }
}

extension Declaration {
    fileprivate var startsEmpty: Bool {
        initialValue.map { $0.isEmptyCollection || $0.kind == .nilLiteralExpr }
            ?? (resultType?.isOptional == true)
    }
}
