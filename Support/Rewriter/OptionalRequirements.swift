import SwiftSyntax

/// Gives `@objc` protocols their optional requirements without Objective-C.
///
/// A requirement becomes a throwing one whose default throws, which a plain method still satisfies. A
/// property of the same name makes `delegate.method?(…)` compile, and gives `nil` when the default ran.
/// TesseraUIKit's own delegate protocols are written the same way.
func convertOptionalRequirements(in program: Program) {
    for type in program.types where type.isProtocol {
        guard let node = type.node.as(ProtocolDeclSyntax.self) else { continue }
        let optionals = type.members.filter { $0.modifier("optional") != nil }
        let isObjectiveC = node.attributes.contains { $0.trimmedDescription.hasPrefix("@objc") }
        guard isObjectiveC || !optionals.isEmpty else { continue }

        // The properties go on a protocol of their own, as `var f` and `func f()` cannot share one.
        let calls = type.name + "OptionalCalls"
        let isPrivate = type.modifier("private") != nil || type.modifier("fileprivate") != nil
        let access = isPrivate ? "fileprivate" : "internal"
        if let last = node.inheritanceClause?.inheritedTypes.last {
            type.file.insert(", " + calls, after: last)
        } else {
            type.file.insert(": " + calls, after: node.name)
        }
        type.file.append("\(access) protocol \(calls): AnyObject {}")
        let conversion = Conversion(type: type, calls: calls, access: access)
        for member in optionals { conversion.convert(member) }
        for (name, methods) in Dictionary(grouping: optionals.compactMap(\.function), by: \.name.text) {
            conversion.addCaller(named: name, for: methods.map(\.signature))
        }
    }
}

private struct Conversion {
    var type: Declaration
    var calls: String
    var access: String

    private var base: String { "(self as! any \(type.qualifiedName))" }

    func convert(_ member: Declaration) {
        let file = type.file
        let unimplemented = "throw UnimplementedRequirement()"
        if let function = member.function {
            file.remove(member.modifier("optional"))
            file.insert(" throws", after: function.signature.parameterClause)
            let result = function.signature.returnClause?.oneLine ?? ""
            let heading = "func \(member.name)\(function.signature.forwardingParameters) throws \(result)"
            file.append("extension \(type.qualifiedName) { \(access) \(heading) { \(unimplemented) } }")
        } else if let value = member.binding?.typeAnnotation?.type {
            let heading = "var \(member.name): \(value.oneLine)"
            file.replace(member.node, with: "@_disfavoredOverload \(heading) { get throws }")
            file.append(
                """
                extension \(type.qualifiedName) {
                    @_disfavoredOverload \(access) \(heading) { get throws { \(unimplemented) } }
                }
                extension \(calls) {
                    @preconcurrency @MainActor \(access) var \(member.name): \(optional(value, mark: "?")) {
                        func read<T: \(type.qualifiedName)>(_ base: T) throws -> \(value.oneLine) {
                            try base.\(member.name)
                        }
                        return try? read(\(base))
                    }
                }
                """)
        }
    }

    func addCaller(named name: String, for signatures: [FunctionSignatureSyntax]) {
        let caller = "\(calls)_\(name)"
        let methods = signatures.map { signature in
            let result = signature.returnClause.map { optional($0.type, mark: "!") } ?? "Void!"
            return """
                @discardableResult func callAsFunction\(signature.forwardingParameters) -> \(result) {
                    try? base.\(name)\(signature.forwardedArguments)
                }
                """
        }
        type.file.append(
            """
            @preconcurrency @MainActor \(access) struct \(caller) {
                let base: any \(type.qualifiedName)
                \(methods.joined(separator: "\n"))
            }
            extension \(calls) {
                @preconcurrency @MainActor \(access) var \(name): \(caller)? { \(caller)(base: \(base)) }
            }
            """)
    }

    private func optional(_ type: TypeSyntax, mark: String) -> String {
        type.isOptional ? type.oneLine : "(\(type.oneLine))\(mark)"
    }
}
