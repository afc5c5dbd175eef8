import TesseraLayout

public struct UICornerRadius: Hashable, Sendable, ExpressibleByFloatLiteral, ExpressibleByIntegerLiteral {
    fileprivate let length: Double

    public init(floatLiteral value: Double) { length = value }
    public init(integerLiteral value: Int) { length = Double(value) }
    public static func fixed(_ radius: Double) -> UICornerRadius { UICornerRadius(floatLiteral: radius) }
}

public struct UICornerConfiguration: Hashable, Sendable {
    private let radius: Double?

    static let unspecified: UICornerConfiguration = UICornerConfiguration(radius: nil)

    public static func capsule(maximumRadius: Double? = nil) -> Self {
        Self(radius: maximumRadius ?? .infinity)
    }
    public static func corners(radius: UICornerRadius) -> Self { Self(radius: radius.length) }
    public static func uniformCorners(radius: UICornerRadius) -> Self { corners(radius: radius) }

    func apply(to layer: inout ViewLayer, size: CGSize) {
        if let radius { layer.cornerRadius = max(0, min(radius, size.width / 2, size.height / 2)) }
    }
}
