public struct UILayoutPriority: Hashable, Sendable, RawRepresentable, Comparable {
    public var rawValue: Float

    public init(rawValue: Float) { self.rawValue = rawValue }
    public init(_ rawValue: Float) { self.rawValue = rawValue }

    public static let required: UILayoutPriority = UILayoutPriority(1000)
    public static let defaultHigh: UILayoutPriority = UILayoutPriority(750)
    public static let dragThatCanResizeScene: UILayoutPriority = UILayoutPriority(510)
    public static let sceneSizeStayPut: UILayoutPriority = UILayoutPriority(500)
    public static let dragThatCannotResizeScene: UILayoutPriority = UILayoutPriority(490)
    public static let defaultLow: UILayoutPriority = UILayoutPriority(250)
    public static let fittingSizeLevel: UILayoutPriority = UILayoutPriority(50)

    public static func < (first: Self, second: Self) -> Bool { first.rawValue < second.rawValue }
    public static func + (priority: Self, step: Float) -> Self { Self(priority.rawValue + step) }
    public static func + (step: Float, priority: Self) -> Self { priority + step }
    public static func - (priority: Self, step: Float) -> Self { priority + -step }
    public static func - (first: Self, second: Self) -> Float { first.rawValue - second.rawValue }
    public static func += (priority: inout Self, step: Float) { priority.rawValue += step }
    public static func -= (priority: inout Self, step: Float) { priority.rawValue -= step }
}
