@preconcurrency @MainActor open class UIStoryboardSegue: NSObject {
    public let identifier: String?
    public let source: UIViewController
    public let destination: UIViewController
    fileprivate var transition: () -> Void = {}

    public init(identifier: String?, source: UIViewController, destination: UIViewController) {
        self.identifier = identifier
        self.source = source
        self.destination = destination
    }

    public convenience init(
        identifier: String?, source: UIViewController, destination: UIViewController,
        performHandler: @escaping () -> Void
    ) {
        self.init(identifier: identifier, source: source, destination: destination)
        transition = performHandler
    }

    open func perform() { transition() }
}

// See `UITableViewCell.make(identifier:)`.
extension UIStoryboardSegue {
    @_silgen_name("tessera_makeSegue")
    convenience init(
        throughOverrideWith identifier: String?, source: UIViewController, destination: UIViewController
    ) {
        self.init(identifier: identifier, source: source, destination: destination)
    }

    @_silgen_name("tessera_makeSegue")
    static func make(
        identifier: __owned String?, source: __owned UIViewController, destination: __owned UIViewController
    ) -> UIStoryboardSegue
}

extension UIViewController {
    /// The segue of the controller's scene that has this identifier. It raises if there is none.
    func requireSegue(_ identifier: String) -> InterfaceElement? {
        // One of UIKit's own that has no scene may stand in for a controller that has.
        guard interface != nil || isAppClass(type(of: self)) else {
            reportStandIn(
                .unsupported, for: "segue \(identifier)", affects: .look,
                "the segue '\(identifier)' starts from a scene that was not loaded")
            return nil
        }
        let segues = interface?.element.parent?.elementsFromHereDown.filter { $0.name == "segue" } ?? []
        if let segue = segues.first(where: { $0["identifier"] == identifier }) { return segue }
        raiseException(
            "\(type(of: self)) has no segue with the identifier '\(identifier)'"
                + suggestion(for: identifier, among: segues.compactMap { $0["identifier"] }))
    }

    /// What a tap on the control, cell or bar item that holds the segue does.
    func triggerSegue(_ element: InterfaceElement, sender: Any?) {
        if shouldPerformSegue(withIdentifier: element["identifier"] ?? "", sender: sender) {
            performSegue(element, sender: sender)
        }
    }

    func performSegue(_ element: InterfaceElement, sender: Any?) {
        guard element["kind"] != "unwind" else { return unwind(by: element, sender: sender) }
        guard let destination = makeDestination(of: element, sender: sender) else { return }
        assign(element.namedCase("modalPresentationStyle")) { destination.modalPresentationStyle = $0 }
        if element["kind"]?.hasPrefix("popover") == true {
            destination.modalPresentationStyle = .popover
            let anchor = interface?.loader.document[
                id: element["popoverAnchorView"] ?? element["popoverAnchorBarButtonItem"]]
            destination.ownPopover.sourceItem =
                interface?.loader.object(for: anchor) as? any UIPopoverPresentationControllerSourceItem
        }
        let segue = makeSegue(element, to: destination)
        segue.transition = { [self] in
            switch element["kind"] {
            case "show", "push": show(destination, sender: sender)
            case "showDetail", "replace": showDetailViewController(destination, sender: sender)
            default: present(destination, animated: true)
            }
        }
        prepare(for: segue, sender: sender)
        segue.perform()
    }

    /// The controller that a segue leads to, made by its `@IBSegueAction` if it has one.
    func makeDestination(of element: InterfaceElement, sender: Any?) -> UIViewController? {
        storyboard?.instantiateDestination(of: element) { coder in
            element["destinationCreationSelector"].flatMap { name in
                Selector(name).sendOrReport(to: self, with: [coder, sender, element["identifier"]]).flatMap(
                    unwrapped) as? UIViewController
            }
        }
    }

    private func makeSegue(_ element: InterfaceElement, to destination: UIViewController) -> UIStoryboardSegue
    {
        let own = element.customClass.flatMap(platform.appClass) as? UIStoryboardSegue.Type
        if let name = element.customClass, own == nil {
            element.report(
                .placeholder, for: name, affects: .look,
                "the class \(name) is not among the sources that could be compiled, so a plain segue stands in"
            )
        }
        return (own ?? UIStoryboardSegue.self).make(
            identifier: element["identifier"], source: self, destination: destination)
    }

    /// Goes back to the nearest controller behind this one that has the segue's action.
    private func unwind(by element: InterfaceElement, sender: Any?) {
        let action = Selector(element["unwindAction"] ?? "")
        let behind = sequence(first: outermost, next: \.presenter).flatMap {
            ([$0] + $0.descendants).reversed()
        }
        guard let destination = behind.first(where: { $0 !== self && action.isAnswered(by: $0) }) else {
            return element.report(
                .unsupported, for: "unwind \(action)", affects: .look,
                "no controller behind this one has the action \(action) here")
        }
        let segue = makeSegue(element, to: destination)
        segue.transition = {
            if destination.presentedViewController != nil { destination.endPresenting() }
            for child in sequence(first: destination, next: \.parent) {
                (child.parent as? UINavigationController)?.popToViewController(child, animated: true)
                (child.parent as? UITabBarController)?.selectedViewController = child
            }
        }
        prepare(for: segue, sender: sender)
        action.sendOrReport(to: destination, with: [segue])
        segue.perform()
    }
}
