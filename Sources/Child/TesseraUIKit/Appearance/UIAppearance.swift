@preconcurrency @MainActor public protocol UIAppearance: NSObject {}
@preconcurrency @MainActor public protocol UIAppearanceContainer: NSObjectProtocol {}

extension UIView: UIAppearance, UIAppearanceContainer {}
extension UIBarItem: UIAppearance {}
extension UIViewController: UIAppearanceContainer {}

extension UIAppearance {
    public static func appearance(
        whenContainedInInstancesOf containers: [any UIAppearanceContainer.Type] = []
    ) -> AppearanceProxy<Self> {
        AppearanceProxy(
            scope: AppearanceRule.Scope(kind: self, containers: containers.map { $0 }, traits: nil))
    }

    public static func appearance(
        for traits: UITraitCollection,
        whenContainedInInstancesOf containers: [any UIAppearanceContainer.Type] = []
    ) -> AppearanceProxy<Self> {
        AppearanceProxy(
            scope: AppearanceRule.Scope(kind: self, containers: containers.map { $0 }, traits: traits))
    }
}

/// Records settings for a class. UIKit's proxy poses as an instance, which Swift alone cannot do, so this one
/// takes any property by its key path.
@dynamicMemberLookup @preconcurrency @MainActor public struct AppearanceProxy<Object: NSObject> {
    let scope: AppearanceRule.Scope

    public subscript<Value>(dynamicMember property: ReferenceWritableKeyPath<Object, Value>) -> Value {
        get {
            if let rule = rule(for: property), let value = rule.value as? Value { return value }
            guard let value = Self.makeUntouched()?[keyPath: property] else {
                fail(.cannotRun, "the appearance proxy of \(Object.self) has no value to read")
            }
            // Apps change the appearance object that they find there.
            if value is UIBarAppearance { self[dynamicMember: property] = value }
            return value
        }
        nonmutating set {
            // What an untouched object has is the only sign that another has not been given its own value.
            lazy var usual: Value? = Self.makeUntouched()?[keyPath: property]
            let earlier = rule(for: property)?.value
            record(newValue, for: property) { object in
                guard let usual else { return true }
                let own = object[keyPath: property]
                return areSame(own, usual) == true || earlier.flatMap { areSame(own, $0) } == true
            } apply: {
                $0[keyPath: property] = newValue
            }
        }
    }

    fileprivate func rule(for key: AnyHashable) -> AppearanceRule? {
        AppearanceRule.all.first { $0.key == key && $0.scope.isSame(as: scope) }
    }

    fileprivate func record(
        _ value: Any, for key: AnyHashable, isUnset: @escaping (Object) -> Bool,
        apply: @escaping (Object) -> Void
    ) {
        let rule = AppearanceRule(
            scope: scope, key: key, value: value, isUnset: { ($0 as? Object).map(isUnset) ?? false },
            apply: { ($0 as? Object).map(apply) })
        AppearanceRule.all =
            AppearanceRule.all.filter { $0.key != key || !$0.scope.isSame(as: scope) } + [rule]
    }

    /// Gives `nil` for a class of the app's that cannot be made without arguments.
    private static func makeUntouched() -> Object? {
        var object: Object?
        _ = platform.holdingBackTrap { object = Object.makeThroughOverride() as? Object }
        return object
    }
}

// These two have no one usual value: a tint is inherited, and a background follows the view's style.
extension AppearanceProxy where Object: UIView {
    public var tintColor: UIColor! {
        get { rule(for: "tintColor")?.value as? UIColor }
        nonmutating set {
            record(newValue as Any, for: "tintColor") {
                $0.ownTintColor == nil
            } apply: {
                $0.tintColor = newValue
            }
        }
    }

    public var backgroundColor: UIColor? {
        get { rule(for: "backgroundColor")?.value as? UIColor }
        nonmutating set {
            record(newValue as Any, for: "backgroundColor") {
                $0.hasUsualBackground
            } apply: {
                $0.backgroundColor = newValue
            }
        }
    }
}

extension UIView {
    fileprivate var hasUsualBackground: Bool {
        switch self {
        case let table as UITableView: backgroundColor == table.usualBackgroundColor
        case let cell as UITableViewCell: !cell.hasOwnBackgroundColor
        case is UICollectionView, is UITextView: backgroundColor == .systemBackground
        default: backgroundColor == nil
        }
    }
}

extension AppearanceProxy where Object: UIBarItem {
    public func setTitleTextAttributes(
        _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
    ) {
        record(
            (), for: "attributes \(state.rawValue)"
        ) {
            $0.titleTextAttributes(for: state) == nil
        } apply: {
            $0.setTitleTextAttributes(attributes, for: state)
        }
    }
}

extension AppearanceProxy where Object: UIBarButtonItem {
    /// The back button has no title since iOS 26.
    public func setBackButtonTitlePositionAdjustment(_ adjustment: UIOffset, for barMetrics: UIBarMetrics) {}
}

extension AppearanceProxy where Object: UISegmentedControl {
    public func setTitleTextAttributes(
        _ attributes: [NSAttributedString.Key: Any]?, for state: UIControl.State
    ) {
        record(
            (), for: "attributes \(state.rawValue)"
        ) {
            $0.titleTextAttributes(for: state) == nil
        } apply: {
            $0.setTitleTextAttributes(attributes, for: state)
        }
    }
}

extension AppearanceProxy where Object: UIButton {
    public func setTitleColor(_ color: UIColor?, for state: UIControl.State) {
        record((), for: "title colour \(state.rawValue)") {
            $0.titleColor(for: state) == nil
        } apply: {
            $0.setTitleColor(color, for: state)
        }
    }

    public func setBackgroundImage(_ image: UIImage?, for state: UIControl.State) {
        record((), for: "background \(state.rawValue)") {
            $0.backgroundImage(for: state) == nil
        } apply: {
            $0.setBackgroundImage(image, for: state)
        }
    }
}

extension AppearanceProxy where Object: UINavigationBar {
    public func setBackgroundImage(_ image: UIImage?, for barMetrics: UIBarMetrics) {
        record((), for: "background \(barMetrics)") {
            $0.backgroundImage(for: barMetrics) == nil
        } apply: {
            $0.setBackgroundImage(image, for: barMetrics)
        }
    }
}
