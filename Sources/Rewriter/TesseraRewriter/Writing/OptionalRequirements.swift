import SwiftSyntax

// Gives the app's `@objc` protocols their optional requirements without Objective-C.
//
// A requirement becomes a throwing one whose default throws, which a plain method still satisfies. A property
// of the same name makes `delegate.method?(…)` compile, and gives `nil` when the default ran. The properties go
// on a protocol of their own, since `var f` and `func f()` cannot share one.
extension ProgramWriter {
    func hasOptionalRequirements(_ type: Declaration) -> Bool {
        type.hasAttribute("objc") || type.members.contains { $0.has("optional") }
    }

    func convertOptionalRequirements(of type: Declaration) {
        guard hasOptionalRequirements(type) else { return }
        let conversion = Conversion(type: type, writer: self)
        edited(type.file).append(
            "\(conversion.access) protocol \(conversion.calls): AnyObject {}", blaming: nil)
        let optionals = type.members.filter { $0.has("optional") && selection.isKept($0) }
        for member in optionals { conversion.convert(member) }
        for name in optionals.filter({ $0.function != nil }).map(\.name).unique {
            conversion.addCaller(for: optionals.filter { $0.function != nil && $0.name == name })
        }
    }
}

private struct Conversion {
    var type: Declaration
    var writer: ProgramWriter

    var calls: String { type.name + "OptionalCalls" }
    var access: String { type.isPrivate ? "fileprivate" : "internal" }
    private var base: String { "(self as! any \(type.qualifiedName))" }
    private var file: EditedFile { writer.edited(type.file) }

    func convert(_ member: Declaration) {
        let (unimplemented, result) = ("throw UnimplementedRequirement()", writer.result(of: member))
        if let function = member.function {
            let heading = "func \(member.name)\(writer.forwarding(member).parameters) throws -> \(result)"
            file.remove(member.modifier("optional")?.textRange)
            file.insert(" throws", at: function.signature.parameterClause.textRange.upperBound)
            append(
                "extension \(type.qualifiedName) { \(access) \(heading) { \(unimplemented) } }", for: member)
            return
        }
        let heading = "var \(member.name): \(result)"
        let optional = optional(resultOf: member, mark: "?")
        file.replace(member.range, with: "@_disfavoredOverload \(heading) { get throws }")
        append(
            """
            extension \(type.qualifiedName) {
                @_disfavoredOverload \(access) \(heading) { get throws { \(unimplemented) } }
            }
            extension \(calls) {
                @preconcurrency @MainActor \(access) var \(member.name): \(optional) {
                    func read<T: \(type.qualifiedName)>(_ base: T) throws -> \(result) { try base.\(member.name) }
                    return try? read(\(base))
                }
            }
            """, for: member)
    }

    func addCaller(for overloads: [Declaration]) {
        let name = overloads[0].name
        let caller = "\(calls)_\(name)"
        let methods = overloads.map { member in
            let (parameters, arguments) = writer.forwarding(member)
            return
                "@discardableResult func callAsFunction\(parameters) -> \(optional(resultOf: member, mark: "!")) "
                + "{ try? base.\(name)\(arguments) }"
        }
        append(
            """
            @preconcurrency @MainActor \(access) struct \(caller) {
                let base: any \(type.qualifiedName)
                \(methods.joined(separator: "\n"))
            }
            extension \(calls) {
                @preconcurrency @MainActor \(access) var \(name): \(caller)? { \(caller)(base: \(base)) }
            }
            """, for: overloads[0])
    }

    private func append(_ code: String, for member: Declaration) {
        file.append(code, blaming: .code(member.code, offset: member.range.lowerBound))
    }

    private func optional(resultOf member: Declaration, mark: String) -> String {
        member.resultType?.isOptional == true
            ? writer.result(of: member) : "(\(writer.result(of: member)))\(mark)"
    }
}
