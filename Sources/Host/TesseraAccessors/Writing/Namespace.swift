/// An enum of static members that is being written. Of two members with one name, the first is kept.
final class Namespace {
    private let access: String
    private var members: [String] = []
    private var memberNames: Set<String> = []
    private var children: [String: Namespace] = [:]

    init(isPublic: Bool) { access = isPublic ? "public " : "" }

    /// The names of what it holds directly.
    var names: Set<String> { memberNames.union(children.keys) }

    /// The enum of this name inside it.
    subscript(name: String) -> Namespace {
        let child = children[name] ?? Namespace(isPublic: !access.isEmpty)
        children[name] = child
        return child
    }

    /// It is computed, since a stored one takes the compiler several times as long.
    func addProperty(_ name: String, type: String, value: String) {
        add(name) { "var \($0): \(type) { \(value) }" }
    }

    func addFunction(_ name: String, parameters: [String], type: String, value: String) {
        add(name) { "func \($0)(\(parameters.joined(separator: ", "))) -> \(type) { \(value) }" }
    }

    func declaration(named name: String) -> String { lines(named: name).joined(separator: "\n") + "\n" }

    private func add(_ name: String, declaration: (String) -> String) {
        guard let spelt = name.declarableName, memberNames.insert(name).inserted else { return }
        members.append(access + "static " + declaration(spelt))
    }

    private func lines(named name: String) -> [String] {
        guard let spelt = name.declarableName else { return [] }
        let nested = children.filter { !memberNames.contains($0.key) }.sorted { $0.key < $1.key }
            .flatMap { $0.value.lines(named: $0.key) }
        return ["\(access)enum \(spelt) {"] + (members + nested).map { "    " + $0 } + ["}"]
    }
}

extension GeneratedSource {
    init(typeName: String, declarations: [String]) {
        self.typeName = typeName
        text = (["import UIKit\n"] + declarations).joined(separator: "\n")
    }
}
