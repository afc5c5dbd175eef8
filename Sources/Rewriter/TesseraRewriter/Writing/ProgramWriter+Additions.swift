import SwiftSyntax

// What Objective-C's runtime gives a class, and has to be written out here.
extension ProgramWriter {
    func addMembers(to type: AppType) {
        guard type.isClass else { return }
        let members = type.members.filter(selection.isKept)
        for member in members
        where member.parent?.isExtension == true && isOverriddenOrOverrides(member, in: type) {
            forward(member, from: type)
        }
        for member in members { addSwiftSpelling(of: member, to: type) }
        addKeyedSetter(to: type)
        addInitializers(to: type)
    }

    /// Adds a member, which must be one line, at the start of a type's body.
    func add(_ member: String, to type: AppType, blaming origin: TracedError.Origin) {
        guard let brace = type.declaration.group?.memberBlock.leftBrace else { return }
        edited(type.declaration.file).insert(
            " " + member + ";", at: brace.textRange.upperBound, blaming: origin)
    }

    /// The protocols that a heading gains. Those of delegate methods are added apart, so that each can fail alone.
    func addedConformances(of group: Declaration) -> [String] {
        var names: [String] = []
        if group.isProtocol, hasOptionalRequirements(group) { names.append(group.name + "OptionalCalls") }
        let type = group.isClass ? app.type(of: group) : nil
        let members = type?.members ?? (group.qualifiedName == "SceneSource" ? group.members : [])
        let inherited = (type?.lineage.dropFirst() ?? []).flatMap(\.members).filter(selection.isKept)
        for member in members where selection.isKept(member) {
            guard let name = app.callback(for: member)?.protocolName,
                !member.has("override")
                    || !inherited.contains(where: { app.callback(for: $0)?.protocolName == name }),
                type?.foreignAncestry.contains(name) != true,
                losses.cuts.conformances[Cuts.key(ofConformance: name, of: member)] == nil,
                type != nil || !app.uiKit.ancestry(of: "SceneSource").contains(name)
            else { continue }
            if group.isPrivate && group.parent != nil {
                names.append(name)
            } else {
                edited(group.file).append(
                    "extension \(group.qualifiedName): \(name) {}", blaming: .addition(member, name: name))
            }
        }
        guard let type else { return names }
        if hasKeyedSetter(type), !inheritsKeyedSetter(type) { names.append("KeyValueSettable") }
        if isScreen, type.role == .view, drawsItself(type),
            !type.lineage.dropFirst().contains(where: drawsItself)
        {
            names.append("CustomDrawnView")
        }
        if isScreen, type.role == .view, leavesItsNibToMissingSuperclass(type) {
            names.append("NibOwningView")
        }
        return names
    }

    /// The parameters as `(_ p0: A, at p1: B)`, and the arguments with which to pass them on.
    func forwarding(_ member: Declaration, labels: [String]? = nil) -> (parameters: String, arguments: String)
    {
        let file = edited(member.file)
        let parameters = zip(labels ?? member.parameters.map(\.firstName.text), member.parameters)
            .enumerated().map { number, pair in
                let value = pair.1.defaultValue.map { " " + file.editedLine(in: $0.textRange) } ?? ""
                return "\(pair.0) p\(number): " + file.editedLine(in: pair.1.type.textRange) + value
            }
        let arguments = member.parameters.enumerated().map { number, parameter in
            parameter.argument((parameter.type.oneLine.hasPrefix("inout ") ? "&" : "") + "p\(number)")
        }
        return ("(" + parameters.joined(separator: ", ") + ")", "(" + arguments.joined(separator: ", ") + ")")
    }

    func result(of member: Declaration) -> String {
        member.resultType.map { edited(member.file).editedLine(in: $0.textRange) } ?? "Void"
    }

    /// Whether a view owns a xib of its own name, which only a superclass that is not among the sources would load.
    private func leavesItsNibToMissingSuperclass(_ type: AppType) -> Bool {
        guard let base = type.declaration.inherited.first, type.superclass == nil,
            !app.uiKit.names.contains(base)
        else { return false }
        return (app.interfaceScenesByName[type.name] ?? []).contains {
            app.request.interfaceScenes[$0].rootClasses.first == type.name
        }
            && !type.members.flatMap(\.code.allMentions).contains {
                ["loadNibNamed", "UINib"].contains($0.name)
            }
    }

    private func drawsItself(_ type: AppType) -> Bool {
        type.members(named: "draw").contains { $0.has("override") && $0.labels == ["_"] }
    }

    private func isOverriddenOrOverrides(_ member: Declaration, in type: AppType) -> Bool {
        member.has("override")
            || (selection.candidates[member.name] ?? []).contains {
                $0.has("override") && $0.selector == member.selector && selection.isKept($0)
                    && app.owner(of: $0)?.lineage.dropFirst().contains(type) == true
            }
    }

    /// Without Objective-C an extension can neither override nor be overridden, so the class calls it.
    private func forward(_ member: Declaration, from type: AppType) {
        let file = edited(member.file)
        let name = "_\(type.name)_\(member.name)"
        let start =
            (member.has("override") && hasSomethingToOverride(member) ? "override " : "")
            + (member.isStatic ? "class " : "")
        let origin = TracedError.Origin.code(member.code, offset: member.range.lowerBound)
        if let function = member.function {
            let (parameters, arguments) = forwarding(member)
            let effects = function.signature.effectSpecifiers
            let call =
                (effects?.throwsClause == nil ? "" : "try ")
                + (effects?.asyncSpecifier == nil ? "" : "await ")
            file.replace(function.name.textRange, with: name)
            add(
                "\(start)func \(member.name)\(parameters) \(effects?.oneLine ?? "") -> \(result(of: member)) "
                    + "{ \(call)\(name)\(arguments) }", to: type, blaming: origin)
        } else if !member.isStored, let binding = member.binding {
            let isSettable = binding.accessorBlock?.accessors.as(AccessorDeclListSyntax.self)?.count ?? 0 > 1
            file.replace(binding.pattern.textRange, with: name)
            add(
                "\(start)var \(member.name): \(result(of: member)) { get { \(name) }\(isSettable ? " set { \(name) = newValue }" : "") }",
                to: type, blaming: origin)
        }
        file.remove(member.modifier("override")?.textRange)
    }

    /// Gives a delegate method that has only its Objective-C name the one that UIKit asks for here.
    private func addSwiftSpelling(of member: Declaration, to type: AppType) {
        guard let callback = app.callback(for: member),
            let name = app.uiKit.callbacks.first(where: {
                $0.value.contains { $0.protocolName == callback.protocolName }
            })?.key,
            name != member.name || callback.labels != member.labels,
            losses.cuts.conformances[Cuts.key(ofConformance: callback.protocolName, of: member)] == nil
        else { return }
        let (parameters, arguments) = forwarding(member, labels: callback.labels)
        add(
            "func \(name)\(parameters) -> \(result(of: member)) { self.\(member.name)\(arguments) }",
            to: type,
            blaming: .addition(member, name: callback.protocolName))
    }

    private func addInitializers(to type: AppType) {
        let designated = type.members.filter { $0.isDesignatedInitializer && selection.isKept($0) }
        let origin = TracedError.Origin.code(
            type.declaration.code, offset: type.declaration.range.lowerBound)
        let blank = entry.blankInitializer(of: type)
        if let blank { add(blank, to: type, blaming: origin) }
        // UIKit makes attributes and contexts with `init()`, which Objective-C lets a subclass go without.
        if type.role == .layoutValue, !designated.isEmpty, !designated.contains(where: \.labels.isEmpty) {
            let message = "UIKit makes a \(type.name) with init(), which it does not have"
            add("override init() { fatalError(\(message.debugDescription)) }", to: type, blaming: origin)
        }
        let hasCoder = type.members.contains { $0.selector == "init(coder:)" && selection.isKept($0) }
        if [.controller, .view, .layout].contains(type.role), !designated.isEmpty || blank != nil, !hasCoder {
            let message = "\(type.name) has no init(coder:)"
            add(
                "required init?(coder: NSCoder) { fatalError(\(message.debugDescription)) }", to: type,
                blaming: origin)
        }
    }
}
