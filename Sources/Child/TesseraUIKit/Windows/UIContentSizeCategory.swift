import TesseraLayout

public enum UIContentSizeCategory: Comparable, Sendable, CaseIterable {
    case unspecified, extraSmall, small, medium, large, extraLarge, extraExtraLarge, extraExtraExtraLarge
    case accessibilityMedium, accessibilityLarge, accessibilityExtraLarge, accessibilityExtraExtraLarge
    case accessibilityExtraExtraExtraLarge

    public var isAccessibilityCategory: Bool { self >= .accessibilityMedium }
    public static var didChangeNotification: Notification.Name {
        Notification.Name("UIContentSizeCategoryDidChange")
    }

    public var rawValue: String {
        let names = "XS S M L XL XXL XXXL".split(separator: " ")
        guard let step else { return "_UICTContentSizeCategoryUnspecified" }
        return "UICTContentSizeCategory"
            + (step < 7 ? String(names[step]) : "Accessibility" + names[step - 5])
    }

    package init(_ size: TextSize) { self = Self.byTextSize[size] ?? .large }

    private static let byTextSize: [TextSize: Self] = Dictionary(
        uniqueKeysWithValues: zip(TextSize.allCases, allCases.dropFirst()))

    /// The place among the twelve sizes, from 0. The default, `large`, is 3.
    var step: Int? { self == .unspecified ? nil : Self.allCases.firstIndex(of: self).map { $0 - 1 } }
}
