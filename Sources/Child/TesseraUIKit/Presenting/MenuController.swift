/// Shows an open menu as a column of rows. The measures are inferred from pictures of iOS 26.
final class MenuController: UIViewController, FloatingCard {
    private static let width: CGFloat = 250
    private static let rowHeight: CGFloat = 42
    private static let padding: CGFloat = 10

    private var menu: UIMenu = UIMenu()
    private weak var sender: AnyObject?
    private var willPerform: (UIAction) -> Void = { _ in }
    /// What each deferred element has been replaced with so far.
    private var provided: [ObjectIdentifier: [UIMenuElement]] = [:]
    private var height: CGFloat = 0

    static func open(
        _ menu: UIMenu, from source: UIView, sender: AnyObject,
        willPerform: @escaping (UIAction) -> Void = { _ in }
    ) {
        guard let presenter = source.nearestController else {
            return reportStandIn(
                .unsupported, for: "UIMenu", affects: .look,
                "a menu does not open over a view that has no controller")
        }
        let controller = MenuController()
        controller.menu = menu
        controller.sender = sender
        controller.willPerform = willPerform
        controller.modalPresentationStyle = .popover
        // A bar makes its buttons afresh, so the place is kept and not the button.
        controller.ownPopover.sourceView = source.window
        controller.ownPopover.sourceRect = source.convert(source.bounds, to: nil)
        _ = presenter.beginPresenting(controller)
    }

    override func viewDidLoad() { showRows() }

    func size(within width: CGFloat) -> CGSize { CGSize(width: Self.width, height: height) }
    func makeBackdropAction() -> TapAction? {
        TapAction(identifier: "backdrop") { [weak self] in self?.endPresenting() }
    }

    private func showRows() {
        // A provider may answer at once, so all are asked before any row is made.
        let groups = groups(of: menu).filter { !$0.elements.isEmpty }
        let hasMarks = groups.flatMap(\.elements).contains { ($0 as? UIAction)?.state ?? .off != .off }
        for row in view.subviews { row.removeFromSuperview() }
        height = Self.padding
        for (index, group) in groups.enumerated() {
            if index > 0 {
                let line = UIView()
                line.backgroundColor = .separator
                add(line, inset: 24, height: 1, margin: Self.padding)
            }
            if !group.title.isEmpty {
                add(
                    UILabel(barTitle: group.title, font: .systemFont(ofSize: 13), color: .secondaryLabel),
                    inset: 24, height: 28)
            }
            for element in group.elements {
                add(row(for: element, leavingRoomForMark: hasMarks), height: Self.rowHeight)
            }
        }
        height += Self.padding
        presentation?.setNeedsLayout()
    }

    private func add(_ row: UIView, inset: CGFloat = 0, height rowHeight: CGFloat, margin: CGFloat = 0) {
        row.frame = CGRect(x: inset, y: height + margin, width: Self.width - 2 * inset, height: rowHeight)
        view.addSubview(row)
        height = row.frame.maxY + margin
    }

    /// Each inline submenu is a group of its own.
    private func groups(of menu: UIMenu) -> [(title: String, elements: [UIMenuElement])] {
        var found = [(title: menu.title, elements: [UIMenuElement]())]
        for element in menu.children.flatMap(resolved)
        where (element as? UIAction)?.attributes.contains(.hidden) != true {
            if let inner = element as? UIMenu, inner.options.contains(.displayInline) {
                found += groups(of: inner) + [("", [])]
            } else {
                found[found.count - 1].elements.append(element)
            }
        }
        return found
    }

    private func resolved(_ element: UIMenuElement) -> [UIMenuElement] {
        guard let deferred = element as? UIDeferredMenuElement else { return [element] }
        let key = ObjectIdentifier(deferred)
        if provided[key] == nil {
            provided[key] = []
            deferred.provider { [weak self] elements in
                self?.provided[key] = elements
                self?.showRows()
            }
        }
        return provided[key, default: []].flatMap(resolved)
    }

    private func row(for element: UIMenuElement, leavingRoomForMark hasMarks: Bool) -> UIView {
        let action = element as? UIAction
        let isEnabled = action?.attributes.contains(.disabled) != true
        let color: UIColor =
            !isEnabled
            ? .tertiaryLabel : action?.attributes.contains(.destructive) == true ? .systemRed : .label
        let row = UIView(frame: CGRect(x: 0, y: 0, width: Self.width, height: Self.rowHeight))
        func addIcon(_ image: UIImage?, x: CGFloat, side: CGFloat) {
            guard let image else { return }
            let icon = UIImageView(barImage: image, color: color, fitting: side)
            icon.frame = row.directed(
                CGRect(
                    size: icon.bounds.size,
                    centeredIn: CGRect(x: x, y: 0, width: side, height: Self.rowHeight)))
            row.addSubview(icon)
        }

        var x: CGFloat = hasMarks ? 40 : 24
        if let state = action?.state, state != .off {
            addIcon(.symbol(state == .on ? "checkmark" : "minus"), x: 18, side: 14)
        }
        addIcon(element.image, x: x, side: 22)
        if element.image != nil { x += 34 }
        if action == nil { addIcon(.symbol("chevron.forward"), x: Self.width - 34, side: 14) }
        let label = UILabel(barTitle: element.title, font: .systemFont(ofSize: 17), color: color)
        label.frame = row.directed(
            CGRect(x: x, y: 0, width: Self.width - x - (action == nil ? 40 : 20), height: Self.rowHeight))
        row.addSubview(label)
        row.tapAction = TapAction(isEnabled: isEnabled) { [weak self] in self?.choose(element) }
        return row
    }

    private func choose(_ element: UIMenuElement) {
        if let submenu = element as? UIMenu { menu = submenu }
        guard let action = element as? UIAction else { return showRows() }
        if !action.attributes.contains(.keepsMenuPresented) { endPresenting() }
        willPerform(action)
        action.perform(from: sender)
        showRows()
    }
}
