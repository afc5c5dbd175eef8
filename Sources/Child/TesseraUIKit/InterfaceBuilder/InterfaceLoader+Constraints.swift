extension InterfaceLoader {
    func addConstraints(of elements: [InterfaceElement]) {
        var constrained: Set<ObjectIdentifier> = []
        for holder in elements {
            guard let view = constrainedObject(for: holder) as? UIView else { continue }
            // A cell's safe area guide lies outside its content view.
            let hosts = [view, object(for: holder) as? UIView].compactMap { $0 }
            for element in holder.list("constraints") {
                let constraint = makeConstraint(element, heldBy: view)
                let items = [constraint.first, constraint.second].compactMap { $0 }
                constrained.formUnion(items.compactMap { $0.view.map(ObjectIdentifier.init) })
                // A placeholder only keeps Xcode quiet about a constraint that code adds.
                guard element["placeholder"] != "YES" else { continue }
                register(constraint, for: element)
                guard element.isInstalled else { continue }
                hosts.first { host in items.allSatisfy { $0.owner?.isDescendant(of: host) == true } }?
                    .addConstraint(constraint)
            }
        }
        // Xcode keeps a view that has no constraints at the frame that it was drawn with.
        for element in elements
        where element.parent?.name == "subviews" && element.parent?.parent?.name != "stackView" {
            guard let view = object(for: element) as? UIView, !constrained.contains(ObjectIdentifier(view)),
                !view.isConstrainedByCode
            else { continue }
            view.translatesAutoresizingMaskIntoConstraints = true
        }
    }

    /// A cell in the older form has no id for its content view, so its constraints name the cell and mean that view.
    private func constrainedObject(for element: InterfaceElement) -> AnyObject? {
        guard element.name == "collectionViewCell", let content = element.child(key: "contentView"),
            content["id"] == nil
        else { return object(for: element) }
        return object(for: content)
    }

    private func makeConstraint(_ element: InterfaceElement, heldBy view: UIView) -> NSLayoutConstraint {
        func attribute(_ key: String) -> NSLayoutConstraint.Attribute {
            guard let word = element[key] else { return .notAnAttribute }
            let name = word == "baseline" ? "lastBaseline" : word
            guard let attribute = Self.attributes[name] else {
                element.refuse("'\(word)' is not an attribute of a constraint")
            }
            return attribute
        }
        guard element["firstAttribute"] != nil else { element.refuse("the constraint has no firstAttribute") }
        let constraint = NSLayoutConstraint()
        constraint.relate(
            item("firstItem", of: element) ?? ConstraintItem(view), attribute("firstAttribute"),
            element.namedCase("relation") ?? .equal,
            to: item("secondItem", of: element), attribute("secondAttribute"), times: multiplier(of: element))
        constraint.constant =
            element.number("constant")
            ?? (element.bool("symbolic") == true ? NSLayoutConstraint.systemSpacing : 0)
        constraint.priority = UILayoutPriority(Float(element.number("priority") ?? 1000))
        constraint.identifier = element["identifier"]
        return constraint
    }

    private static let attributes: [String: NSLayoutConstraint.Attribute] = Dictionary(
        uniqueKeysWithValues: NSLayoutConstraint.Attribute.allCases.map { ("\($0)", $0) })

    private func item(_ key: String, of constraint: InterfaceElement) -> ConstraintItem? {
        guard let id = constraint[key] else { return nil }
        guard let element = document[id: id] else {
            constraint.refuse("the constraint's \(key), '\(id)', is not in the file")
        }
        guard element.name == "viewControllerLayoutGuide" else {
            return ConstraintItem(any: constrainedObject(for: element) as Any)
        }
        let view = object(for: element.parent?.parent?.child(key: "view")) as? UIView
        return ConstraintItem(
            any: view?.guide(for: element["type"] == "top" ? .aboveSafeArea : .belowSafeArea) as Any)
    }

    /// A number, or a ratio such as `16:9` or `1/3`.
    private func multiplier(of element: InterfaceElement) -> CGFloat {
        guard let text = element["multiplier"] else { return 1 }
        let parts = text.split { $0 == ":" || $0 == "/" }.map {
            Double($0.trimmingCharacters(in: .whitespaces)) ?? .nan
        }
        let value = parts.count == 1 ? parts[0] : parts.count == 2 ? parts[0] / parts[1] : .nan
        guard value.isFinite else {
            element.refuse("multiplier must be a number or a ratio, and is '\(text)'")
        }
        return value
    }
}

extension UIView {
    /// Whether the superview's initialiser has given this view a constraint.
    fileprivate var isConstrainedByCode: Bool {
        superview?.constraints.contains { $0.firstItem === self || $0.secondItem === self } == true
    }
}
