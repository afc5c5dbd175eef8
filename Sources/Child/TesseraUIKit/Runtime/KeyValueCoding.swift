extension NSObjectProtocol {
    @preconcurrency @MainActor public func setValue(_ value: Any?, forKey key: String) {
        setValue(value, forKeyPath: key)
    }
    @preconcurrency @MainActor public func value(forKey key: String) -> Any? { value(forKeyPath: key) }

    @preconcurrency @MainActor public func setValue(_ value: Any?, forKeyPath path: String) {
        if !KeyValueCoder(of: self).set(value, at: path) { reportUnknownKey(path) }
    }

    @preconcurrency @MainActor public func value(forKeyPath path: String) -> Any? {
        if let value = KeyValueCoder(of: self).value(at: path) { return value }
        reportUnknownKey(path)
        return nil
    }

    @preconcurrency @MainActor public func setValuesForKeys(_ values: [String: Any]) {
        for (key, value) in values.sorted(by: { $0.key < $1.key }) {
            setValue(value is NSNull ? nil : value, forKey: key)
        }
    }

    /// UIKit would throw for a key that nobody has, but this one may be among its private ones.
    private func reportUnknownKey(_ key: String) {
        reportStandIn(
            .unsupported, for: "\(type(of: self)).\(key)", affects: .look,
            "the key \(key) of \(type(of: self)) has no effect here")
    }
}

/// Reads and sets an object's properties by name: first the app's own, and then UIKit's.
@MainActor struct KeyValueCoder {
    private let object: AnyObject

    init(of object: AnyObject) { self.object = object }

    /// Gives `nil` if there is no such key, and `.some(nil)` if its value is `nil`.
    func value(at path: String) -> Any?? {
        if let (head, rest) = Self.split(path) {
            return value(at: head).flatMap { inner in
                inner.map { KeyValueCoder(of: $0 as AnyObject).value(at: rest) } ?? .some(nil)
            }
        }
        let found =
            (object as? any KeyValueReadable)?._value(forKey: path)
            ?? (object as? UserDefaults).map { $0.object(forKey: path) }
            ?? StandardKey.named(path).lazy.compactMap { $0.read(object) }.first
        return found.map { $0.flatMap(unwrapped).map(Self.boxed) }
    }

    /// Says whether there is such a key that takes such a value.
    func set(_ value: Any?, at path: String) -> Bool {
        if let (head, rest) = Self.split(path) {
            guard let inner = self.value(at: head) else { return false }
            return inner.map { KeyValueCoder(of: $0 as AnyObject).set(value, at: rest) } ?? true
        }
        let given = value.flatMap(unwrapped).map(Self.boxed) as Any?
        let content = given ?? given as Any
        let isSet =
            (object as? any KeyValueSettable)?._setValue(content, forKey: path) == true
            || (object as? any ExtensionKeyValueSettable)?._setExtensionValue(content, forKey: path) == true
            || StandardKey.named(path).contains { $0.write(object, content) }
        NSKeyValueObservation.checkAll()
        return isSet
    }

    private static func split(_ path: String) -> (head: String, rest: String)? {
        path.firstIndex(of: ".").map { (String(path[..<$0]), String(path[$0...].dropFirst())) }
    }

    /// A number is passed as an `NSNumber`, so that it casts to any kind of number.
    private static func boxed(_ value: Any) -> Any { value as? NSNumber ?? value }
}
