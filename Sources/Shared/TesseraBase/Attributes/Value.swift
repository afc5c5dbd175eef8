/// Data of your own that travels with an item to its attributes: anything that JSON can say.
public enum Value: Hashable, Sendable {
    /// No value.
    case null
    /// True or false.
    case bool(Bool)
    /// A number.
    case number(Double)
    /// Text.
    case string(String)
    /// Values in order.
    case list([Value])
    /// Values by name.
    case map([String: Value])
}

extension Value: ExpressibleByBooleanLiteral, ExpressibleByIntegerLiteral, ExpressibleByFloatLiteral,
    ExpressibleByStringLiteral, ExpressibleByArrayLiteral, ExpressibleByDictionaryLiteral
{
    /// Creates a `bool`.
    public init(booleanLiteral value: Bool) { self = .bool(value) }
    /// Creates a `number`.
    public init(integerLiteral value: Int) { self = .number(Double(value)) }
    /// Creates a `number`.
    public init(floatLiteral value: Double) { self = .number(value) }
    /// Creates a `string`.
    public init(stringLiteral value: String) { self = .string(value) }
    /// Creates a `list`.
    public init(arrayLiteral elements: Value...) { self = .list(elements) }
    /// Creates a `map`.
    public init(dictionaryLiteral elements: (String, Value)...) { self = .map(Dictionary(elements) { $1 }) }
}
