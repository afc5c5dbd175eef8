/// The classes of UIKit's on which apps set values by name, mostly to reach what has no public setter.
@preconcurrency @MainActor public protocol KeyValueCoding: AnyObject {}

extension UIResponder: KeyValueCoding {}
extension UIAlertAction: KeyValueCoding {}

extension KeyValueCoding {
    public func setValue(_ value: Any?, forKey key: String) { setValue(value, forKeyPath: key) }

    public func setValue(_ value: Any?, forKeyPath path: String) {
        // An alert is never drawn.
        if self is UIAlertAction || self is UIAlertController { return }
        if let value, setKnownValue(value as? NSNumber ?? value, forKeyPath: path) { return }
        reportUnknownKey(path)
    }

    public func value(forKey key: String) -> Any? {
        if key == "searchField", let bar = self as? UISearchBar { return bar.searchTextField }
        reportUnknownKey(key)
        return nil
    }

    /// Sets one of the app's inspectable properties, or one of UIKit's that apps commonly name. Says whether it is one.
    private func setKnownValue(_ value: Any, forKeyPath path: String) -> Bool {
        if path == "tabBar", let tabs = self as? UITabBarController, let bar = value as? UITabBar {
            tabs.bar.removeFromSuperview()
            tabs.bar = bar
            bar.controller = tabs
            tabs.setNeedsBarsUpdate()
            return true
        }
        return (self as? any KeyValueSettable)?._setValue(value, forKey: path) == true
            || (self as? UIView)?.setStandardValue(value, forKeyPath: path) == true
    }

    private func reportUnknownKey(_ key: String) {
        reportStandIn(
            .unsupported, for: "\(type(of: self)).\(key)", affects: .look,
            "the key \(key) of \(type(of: self)) has no effect here")
    }
}
