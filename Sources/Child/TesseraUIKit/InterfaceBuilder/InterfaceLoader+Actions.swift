extension InterfaceLoader {
    /// Connects the actions and the segues that a control, cell, bar item or gesture recogniser sets off.
    func connectActions(of element: InterfaceElement) {
        guard let source = object(for: element) else { return }
        for connection in element.list("connections") {
            if connection.name == "action" { connectAction(connection, of: source) }
            if connection.name == "segue", connection["kind"] != "embed" {
                connectSegue(connection, of: source)
            }
        }
    }

    /// The placeholder for the first responder has no object, which is the `nil` target that it stands for.
    private func connectAction(_ connection: InterfaceElement, of source: AnyObject) {
        guard let name = connection["selector"] else { return }
        let target = object(for: document[id: connection["destination"]])
        switch source {
        case let control as UIControl:
            control.addTarget(
                target, action: Selector(name), for: connection.choice("eventType", Self.events) ?? [])
        case let item as UIBarButtonItem:
            item.target = target
            item.action = Selector(name)
        case let recognizer as UIGestureRecognizer:
            if let target { recognizer.addTarget(target, action: Selector(name)) }
        default: break
        }
    }

    private func connectSegue(_ connection: InterfaceElement, of source: AnyObject) {
        let scene = sequence(first: connection, next: \.parent).first { $0.name == "objects" }
        let controller =
            object(for: scene?.children.first { $0["sceneMemberID"] == "viewController" })
            as? UIViewController
        let trigger: () -> Void = { [weak controller, weak source] in
            controller?.triggerSegue(connection, sender: source)
        }
        switch source {
        case let control as UIControl:
            control.addAction(UIAction { _ in trigger() }, for: .primaryActionTriggered)
        case let item as UIBarButtonItem: item.primaryAction = UIAction { _ in trigger() }
        case let recognizer as UIGestureRecognizer: recognizer.segue = trigger
        case let cell as UITableViewCell where connection["trigger"] == "accessoryAction":
            cell.accessorySegue = trigger
        case let cell as UIView: cell.elementState.selectionSegue = trigger
        default: break
        }
    }

    private static let events: KeyValuePairs<String, UIControl.Event> = [
        "touchDown": .touchDown, "touchDownRepeat": .touchDownRepeat, "touchDragInside": .touchDragInside,
        "touchDragOutside": .touchDragOutside, "touchDragEnter": .touchDragEnter,
        "touchDragExit": .touchDragExit, "touchUpInside": .touchUpInside, "touchUpOutside": .touchUpOutside,
        "touchCancel": .touchCancel, "valueChanged": .valueChanged,
        "primaryActionTriggered": .primaryActionTriggered, "menuActionTriggered": .menuActionTriggered,
        "editingDidBegin": .editingDidBegin, "editingChanged": .editingChanged,
        "editingDidEnd": .editingDidEnd, "editingDidEndOnExit": .editingDidEndOnExit,
    ]
}
