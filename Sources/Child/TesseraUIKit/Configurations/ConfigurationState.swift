public protocol UIConfigurationState {
    var traitCollection: UITraitCollection { get set }
}

public struct UIViewConfigurationState: UIConfigurationState, Hashable {
    public var traitCollection: UITraitCollection
    public var isSelected: Bool = false
    public var isHighlighted: Bool = false
    public var isDisabled: Bool = false
    public var isFocused: Bool = false
    public var isPinned: Bool = false

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }
}

public struct UIConfigurationStateCustomKey: Hashable, RawRepresentable, Sendable {
    public let rawValue: String

    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }
}

public struct UICellConfigurationState: UIConfigurationState, Hashable {
    private var custom: [UIConfigurationStateCustomKey: AnyHashable] = [:]

    public var traitCollection: UITraitCollection
    public var isSelected: Bool = false
    public var isHighlighted: Bool = false
    public var isDisabled: Bool = false
    public var isFocused: Bool = false
    public var isPinned: Bool = false
    public var isEditing: Bool = false
    public var isExpanded: Bool = false
    public var isSwiped: Bool = false
    public var isReordering: Bool = false

    public init(traitCollection: UITraitCollection) { self.traitCollection = traitCollection }

    public subscript(key: UIConfigurationStateCustomKey) -> AnyHashable? {
        get { custom[key] }
        set { custom[key] = newValue }
    }
}

public protocol UIContentConfiguration {
    @preconcurrency @MainActor func makeContentView() -> any UIView & UIContentView
    func updated(for state: any UIConfigurationState) -> Self
}

@preconcurrency @MainActor public protocol UIContentView: NSObjectProtocol {
    var configuration: any UIContentConfiguration { get set }
}

public struct UIConfigurationColorTransformer {
    public let transform: (UIColor) -> UIColor

    public init(_ transform: @escaping (UIColor) -> UIColor) { self.transform = transform }
    public func callAsFunction(_ input: UIColor) -> UIColor { transform(input) }
}

/// SwiftUI is not here, so the content is a placeholder and its closure is never run.
public struct UIHostingConfiguration: UIContentConfiguration {
    private final class HostingContentView: UIView, UIContentView {
        var configuration: any UIContentConfiguration = UIHostingConfiguration {}

        override var intrinsicContentSize: CGSize {
            reportStandIn(
                .estimate, for: "UIHostingConfiguration", affects: .frames,
                "a cell's SwiftUI content is taken to be 52 points tall")
            return CGSize(width: Self.noIntrinsicMetric, height: 52)
        }
    }

    public init(content: () -> Void) {}
    public func updated(for state: any UIConfigurationState) -> UIHostingConfiguration { self }

    @preconcurrency @MainActor public func makeContentView() -> any UIView & UIContentView {
        let view = HostingContentView()
        view.placeholderReason = "SwiftUI is not run"
        return view
    }
}
