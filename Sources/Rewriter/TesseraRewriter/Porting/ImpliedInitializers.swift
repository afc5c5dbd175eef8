/// Adds the initializers that Objective-C lets a subclass go without.
enum ImpliedInitializers: PortingPass {
    static func complete(_ group: Declaration, in text: ModuleText) {
        guard group.isClass, let type = text.app.type(of: group) else { return }
        let designated = type.members.filter { $0.isDesignatedInitializer && text.includes($0) }
        let origin = TracedError.Origin.code(group.code, offset: group.range.lowerBound)
        let access = group.isPublic ? "public " : ""
        // UIKit makes attributes and contexts with `init()`.
        if type.role == .layoutValue, !designated.isEmpty, !designated.contains(where: \.labels.isEmpty) {
            let message = "UIKit makes a \(type.name) with init(), which it does not have"
            text.add(
                "\(access)override init() { fatalError(\(message.debugDescription)) }", to: type,
                blaming: origin)
        }
        let hasCoder = type.members.contains { text.includes($0) && $0.selector == "init(coder:)" }
        if [.controller, .view, .layout].contains(type.role),
            !designated.isEmpty || text.blankTypes.contains(type), !hasCoder
        {
            let message = "\(type.name) has no init(coder:)"
            text.add(
                "\(access)required init?(coder: NSCoder) { fatalError(\(message.debugDescription)) }",
                to: type, blaming: origin)
        }
    }
}
