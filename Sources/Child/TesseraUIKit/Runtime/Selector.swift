/// A method by its Objective-C name. The rewriter gives each `#selector` the method itself too.
public struct Selector: Hashable, @unchecked Sendable, ExpressibleByStringLiteral, CustomStringConvertible {
    /// A method, bound to its object. It gives `nil` if it cannot take the arguments.
    private typealias Call = ([Any?]) -> Any??

    public let description: String
    /// Gives `nil` for an object whose class lacks the method.
    private var bind: (AnyObject) -> Call? = { _ in nil }
    /// For an optional requirement, which names no class, whether any class has the method.
    private var isImplemented: Bool = false

    public init(_ name: String, isImplemented: Bool = false) {
        description = name
        self.isImplemented = isImplemented
    }

    public init(stringLiteral name: String) { self.init(name) }

    public init<Target, each Argument, Result>(
        _ name: String, method: @escaping (Target) -> (repeat each Argument) -> Result
    ) {
        description = name
        bind = { object in
            guard let target = object as? Target else { return nil }
            return { given in
                var rest = given[...]
                guard let arguments = try? (repeat Self.take((each Argument).self, from: &rest)) else {
                    return nil
                }
                return .some(method(target)(repeat each arguments))
            }
        }
    }

    public static func == (first: Selector, second: Selector) -> Bool {
        first.description == second.description
    }
    public func hash(into hasher: inout Hasher) { hasher.combine(description) }

    /// Whether `target` has the method.
    package func isAnswered(by target: AnyObject) -> Bool { isImplemented || call(on: target) != nil }

    /// Calls the method with as many of `arguments` as it takes. Gives `nil` if `target` has no such method, or if
    /// an argument is of another type.
    @discardableResult package func send(to target: AnyObject, with arguments: [Any?] = []) -> Any?? {
        call(on: target).flatMap { $0(arguments) }
    }

    private func call(on target: AnyObject) -> Call? {
        bind(target) ?? (target as? any SelectorResolving)?._method(named: description)?.bind(target)
    }

    private struct WrongArgument: Error {}

    private static func take<Value>(_: Value.Type, from rest: inout ArraySlice<Any?>) throws -> Value {
        let next: Any? = rest.popFirst() ?? nil
        if let value = (next ?? next as Any) as? Value { return value }
        // Objective-C hands one object to a method that names either of these types.
        guard let notification = next as? Notification,
            let value = NSNotification(
                name: notification.name, object: notification.object, userInfo: notification.userInfo)
                as? Value
        else { throw WrongArgument() }
        return value
    }
}

public func NSSelectorFromString(_ name: String) -> Selector { Selector(name) }
public func NSStringFromSelector(_ selector: Selector) -> String { selector.description }

extension NSObjectProtocol {
    public func responds(to selector: Selector?) -> Bool { selector?.isAnswered(by: self) ?? false }
}
