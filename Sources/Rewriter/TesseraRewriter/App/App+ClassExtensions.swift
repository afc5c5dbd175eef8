import TesseraSystem

// Objective-C lets an extension of one of UIKit's classes answer UIKit for all objects of that class. No code names such a member.
extension App {
    func extendsUIKitClass(_ group: Declaration) -> Bool {
        group.isExtension && isUIKitClass(group.qualifiedName)
    }

    /// Whether `member` is an optional delegate method that an extension gives to one of UIKit's classes.
    func isCallbackOfUIKitClass(_ member: Declaration) -> Bool {
        guard let group = member.parent, extendsUIKitClass(group), !member.has("override"),
            callback(for: member) != nil
        else { return false }
        // Objective-C sees it only if it is marked, or if the class is made a delegate.
        let ancestry = uiKit.ancestry(of: group.qualifiedName)
        return member.hasAttribute("objc") || group.hasAttribute("objc")
            || index.extensionsByProtocol.contains { adopted, extensions in
                uiKit.supertypes[adopted] != nil && extensions.contains { ancestry.contains($0.type) }
            }
    }

    /// The optional delegate methods that the code to be compiled gives to UIKit's classes.
    var callbacksOfUIKitClasses: [Declaration] {
        let entries = uiKit.callbacks.keys.flatMap { index.extensionsByMember[$0] ?? [] }
        return extensionsOfUIKitClasses(in: entries.filter { isUIKitClass($0.type) }.map(\.file))
            .flatMap(\.members).filter(isCallbackOfUIKitClass)
    }

    /// The overrides that the code to be compiled gives to UIKit's classes, which is impossible here.
    var overridesOfUIKitClasses: [Declaration] {
        extensionsOfUIKitClasses(in: index.extendingFiles.filter { isUIKitClass($0.key) }.flatMap(\.value))
            // Looking at the text first spares parsing the members of most.
            .filter { group in
                group.file.bytes[group.range].withUnsafeBytes { $0.offset(of: "override") != nil }
            }
            .flatMap(\.members).filter { $0.has("override") }
    }

    /// Whether a file is one of the app's or of the library that is being built, and is in its target.
    func isToBeCompiled(file place: Int) -> Bool {
        let source = request.sources[place]
        return !source.isOutsideTarget && !source.isForAnotherSystem
            && (source.module == target.name || module(named: source.module)?.isLibrary != true)
    }

    private func isUIKitClass(_ name: String) -> Bool {
        (uiKit.classes.contains(name) || name == "NSObject") && !declares(name)
    }

    private func extensionsOfUIKitClasses(in files: [Int]) -> [Declaration] {
        Set(files).sorted().filter(isToBeCompiled).flatMap { file($0).declarations }.filter(extendsUIKitClass)
    }
}
