/// A Dynamic Type setting, by UIKit's name for it, from the smallest to the largest.
public enum TextSize: String, CaseIterable, Sendable {
    /// Three steps below the default.
    case extraSmall
    /// Two steps below the default.
    case small
    /// One step below the default.
    case medium
    /// The default.
    case large
    /// One step above the default.
    case extraLarge
    /// Two steps above the default.
    case extraExtraLarge
    /// The largest of the standard sizes.
    case extraExtraExtraLarge
    /// The first of the accessibility sizes.
    case accessibilityMedium
    /// The second of the accessibility sizes.
    case accessibilityLarge
    /// The third of the accessibility sizes.
    case accessibilityExtraLarge
    /// The fourth of the accessibility sizes.
    case accessibilityExtraExtraLarge
    /// The largest size of all.
    case accessibilityExtraExtraExtraLarge
}
