extension Selector {
    /// Sends the message. A method that is missing may have been left out here, so that is a stand-in.
    @discardableResult package func sendOrReport(to target: AnyObject, with arguments: [Any?] = []) -> Any? {
        if let result = send(to: target, with: arguments) { return result }
        let receiver = typeName(of: type(of: target))
        reportStandIn(
            .unsupported, for: "\(receiver).\(self)", affects: .look,
            "\(receiver) has no method \(self) here that takes what it is sent")
        return nil
    }
}

extension NSObjectProtocol {
    @discardableResult public func perform(_ selector: Selector!) -> Unmanaged<AnyObject>! {
        perform(selector, with: nil, with: nil)
    }

    @discardableResult public func perform(_ selector: Selector!, with object: Any!) -> Unmanaged<AnyObject>!
    {
        perform(selector, with: object, with: nil)
    }

    /// The result is never released, since there is no autorelease pool to hold it.
    @discardableResult public func perform(_ selector: Selector!, with first: Any!, with second: Any!)
        -> Unmanaged<AnyObject>!
    {
        guard let result = selector?.sendOrReport(to: self, with: [first, second]).flatMap(unwrapped),
            !(result is Void)
        else { return nil }
        return .passRetained(result as AnyObject)
    }

    public func isKind(of aClass: AnyClass) -> Bool {
        sequence(first: type(of: self) as AnyClass, next: _getSuperclass).contains { $0 == aClass }
    }

    public func isMember(of aClass: AnyClass) -> Bool { type(of: self) == aClass }
}

/// A method and the object that it is sent to, which is held weakly.
@MainActor struct TargetAction {
    private(set) weak var target: AnyObject?
    let action: Selector

    init(target: Any?, action: Selector) {
        self.target = target.flatMap(unwrapped).map { $0 as AnyObject }
        self.action = action
    }

    /// Whether `removeTarget` means it. There, `nil` stands for any target or any action.
    func matches(target: Any?, action: Selector?) -> Bool {
        (target.map { $0 as AnyObject === self.target } ?? true) && (action ?? self.action) == self.action
    }
}
