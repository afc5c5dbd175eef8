import SwiftSyntax

/// Turns `Root(frame: .zero)` into `Root._make(frame: .zero)`, where `Root` is a class that only the running program knows.
///
/// Objective-C can call any of UIKit's initializers so, and Swift only a required one. Which calls those are is known
/// from the compiler's errors.
enum DynamicInitializers: PortingPass {
    /// The call that an error at `offset` is about.
    static func call(at offset: Int, in unit: Unit) -> FunctionCallExprSyntax? {
        unit.node.token(at: AbsolutePosition(utf8Offset: offset))?.ancestorOrSelf {
            $0.as(FunctionCallExprSyntax.self)
        }
    }

    static func port(_ unit: Unit, in text: ModuleText) {
        for distance in (text.losses.cuts.dynamicInitializers[unit.key] ?? []).sorted() {
            guard let callee = call(at: unit.range.lowerBound + distance, in: unit)?.calledExpression else {
                continue
            }
            let file = text.edited(unit.declaration.file)
            if let name = callee.as(MemberAccessExprSyntax.self)?.declName, name.baseName.text == "init" {
                file.replace(name.textRange, with: "_make")
            } else {
                file.insert("._make", at: callee.textRange.upperBound)
            }
        }
    }

    /// A class's own `init()` overrides nothing in Swift, so `_make()` has to be told of it.
    static func complete(_ group: Declaration, in text: ModuleText) {
        guard group.isClass, let type = text.app.type(of: group), [.view, .controller].contains(type.role),
            !text.selection.isBlank(type),
            let plain = type.initializers.first(where: {
                $0.labels.isEmpty && $0.initializer?.optionalMark == nil
                    && $0.signature?.effectSpecifiers == nil
            }),
            text.includes(plain), !plain.attributes.contains(where: { $0.oneLine.contains("unavailable") }),
            !plain.isPrivate, !text.hasFailed("_make", for: group)
        else { return }
        text.add(
            "\(text.access(in: type))override class func _madeByOwnInitializer() -> UIResponder? { \(type.name)() }",
            to: type, blaming: .addition(group, name: "_make"))
    }
}
