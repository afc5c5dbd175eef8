/// Makes a class adopt the protocol that stands for each optional method of UIKit's that it has. UIKit then asks by casting.
///
/// Each conformance is added apart, so that each can fail alone.
enum DelegateCallbacks: PortingPass {
    static func complete(_ group: Declaration, in text: ModuleText) {
        let app = text.app
        let type = app.type(of: group)
        let isSceneSource = group.qualifiedName == "SceneSource"
        guard type?.isClass == true || isSceneSource || app.extendsUIKitClass(group) else { return }
        let inherited = (type?.lineage.dropFirst() ?? []).flatMap(\.members).filter(text.includes)
        for member in group.members where text.includes(member) {
            guard let callback = app.callback(for: member), case let name = callback.protocolName,
                type != nil || isSceneSource || app.isCallbackOfUIKitClass(member),
                OverriddenExtensions.base(of: member, in: app) == nil, !text.hasFailed(name, for: member)
            else { continue }
            let isPublic = type?.declaration.isPublic ?? true
            if callback.name != member.name || callback.labels != member.labels {
                // It has only its Objective-C name.
                let (parameters, arguments) = text.forwarding(member, labels: callback.labels)
                let method =
                    "\(isPublic ? "public " : "")func \(callback.name)\(parameters) -> \(text.result(of: member)) { self.\(member.name)\(arguments) }"
                text.edited(member.file).append(
                    "extension \(group.qualifiedName) { \(method) }", blaming: .addition(member, name: name))
            } else if isPublic, !isSceneSource, !member.isPublic, !member.has("internal"),
                let start = member.modifiersStart
            {
                text.edited(member.file).insert("public ", at: start)
            }
            let isAdopted =
                type?.foreignAncestry.contains(name)
                ?? app.uiKit.ancestry(of: group.qualifiedName).contains(name)
            guard !isAdopted,
                !inherited.contains(where: {
                    $0.name == member.name && app.callback(for: $0)?.protocolName == name
                })
            else { continue }
            text.adopt(name, in: group, blaming: .addition(member, name: name))
        }
    }
}
