import TesseraLayout

extension InterfaceLoader {
    func connect(_ outlets: [InterfaceElement]) {
        for outlet in outlets {
            guard let holder = outlet.parent?.parent, let source = object(for: holder),
                let key = outlet["property"],
                let destination = object(for: document[id: outlet["destination"]])
            else { continue }
            guard outlet.name == "outletCollection" else {
                // A class whose superclass is missing claims every key, so UIKit's own are set whatever it says.
                let isStandard = setStandardOutlet(key, of: source, to: destination, outlet: outlet)
                let isApps = (source as? any KeyValueSettable)?._setValue(destination, forKey: key) == true
                if !isStandard, !isApps { raiseIfUnknown(key, of: source, outlet: outlet) }
                continue
            }
            if key == "gestureRecognizers", let view = source as? UIView,
                let recognizer = destination as? UIGestureRecognizer
            {
                view.addGestureRecognizer(recognizer)
                continue
            }
            let members = holder.list("connections").filter { $0["property"] == key }
            guard outlet === outlets.last(where: { other in members.contains { $0 === other } }) else {
                continue
            }
            let destinations = members.compactMap { object(for: document[id: $0["destination"]]) }
            if (source as? any KeyValueSettable)?._setValue(destinations, forKey: key) != true {
                raiseIfUnknown(key, of: source, outlet: outlet)
            }
        }
    }

    private func setStandardOutlet(
        _ key: String, of source: AnyObject, to destination: AnyObject, outlet: InterfaceElement
    ) -> Bool {
        switch (source, key) {
        case (let controller as UIViewController, "view"): controller.view = destination as? UIView
        case (let controller as UICollectionViewController, "collectionView"):
            controller.collectionView = destination as? UICollectionView
        case (let view as UICollectionView, "dataSource"):
            view.dataSource = destination as? any UICollectionViewDataSource
            if view.dataSource == nil {
                outlet.report(
                    .skipped, for: "outlet dataSource", affects: .items,
                    "the collection view's data source could not be connected")
            }
        case (let view as UICollectionView, "delegate"):
            view.delegate = destination as? any UICollectionViewDelegate
            if view.delegate == nil,
                destination is any ItemSizeCallback || type(of: destination) == NSObject.self
            {
                outlet.report(
                    .skipped, for: "outlet delegate", affects: .frames,
                    "the collection view's delegate could not be connected")
            }
        case (let view as UITableView, "dataSource"):
            view.dataSource = destination as? any UITableViewDataSource
            if view.dataSource == nil {
                outlet.report(
                    .skipped, for: "outlet dataSource", affects: .items,
                    "the table view's data source could not be connected")
            }
        case (let controller as UITableViewController, "tableView"):
            controller.tableView = destination as? UITableView
        case (let view as UITableView, "backgroundView"): view.backgroundView = destination as? UIView
        case (let cell as UITableViewCell, "selectedBackgroundView"):
            cell.selectedBackgroundView = destination as? UIView
        case (let cell as UITableViewCell, "editingAccessoryView"):
            cell.editingAccessoryView = destination as? UIView
        case (let view as UITableView, "delegate"): view.delegate = destination as? any UITableViewDelegate
        case (let picker as UIPickerView, "dataSource"):
            picker.dataSource = destination as? any UIPickerViewDataSource
            if picker.dataSource == nil {
                outlet.report(
                    .skipped, for: "outlet dataSource", affects: .look,
                    "the picker's data source could not be connected")
            }
        case (let picker as UIPickerView, "delegate"):
            picker.delegate = destination as? any UIPickerViewDelegate
        case (let field as UITextField, "delegate"): field.delegate = destination as? any UITextFieldDelegate
        case (let view as UITextView, "delegate"): view.delegate = destination as? any UITextViewDelegate
        case (let bar as UISearchBar, "delegate"): bar.delegate = destination as? any UISearchBarDelegate
        case (let bar as UITabBar, "delegate"): bar.delegate = destination as? any UITabBarDelegate
        case (let recognizer as UIGestureRecognizer, "delegate"):
            recognizer.delegate = destination as? any UIGestureRecognizerDelegate
        case (let view as UIScrollView, "delegate"):
            view.scrollDelegate = destination as? any UIScrollViewDelegate
        case (let cell as UICollectionViewCell, "backgroundView"):
            cell.backgroundView = destination as? UIView
        case (let cell as UITableViewCell, "backgroundView"): cell.backgroundView = destination as? UIView
        case (let cell as UITableViewCell, "accessoryView"): cell.accessoryView = destination as? UIView
        case (let item as UINavigationItem, "titleView"): item.titleView = destination as? UIView
        default: return false
        }
        return true
    }

    /// UIKit's NSUnknownKeyException, for an outlet that one of the app's classes no longer has.
    private func raiseIfUnknown(_ key: String, of source: AnyObject, outlet: InterfaceElement) {
        guard isAppClass(type(of: source)), !(source is any UnavailableView),
            !Self.hasOwnOutlet(key, in: source)
        else { return }
        // The rest of the file is still loaded if the driver lets the run go on.
        callApp(.setUp) { () -> Void in
            raiseException(
                "\(type(of: source)) has no outlet '\(key)', which this file connects (NSUnknownKeyException)",
                at: outlet.position)
        }
    }

    /// Whether Interface Builder offers this outlet on the class of UIKit's that `source` descends from.
    private static func hasOwnOutlet(_ key: String, in source: AnyObject) -> Bool {
        switch key {
        case "delegate":
            source is MKMapView || source is UIBarView
                || source is UIGestureRecognizer
                || source is UINavigationController || source is UITabBarController
                || source is UISplitViewController
                || source is UIPageViewController || (source as? UIView)?.placeholderReason != nil
        case "dataSource": source is UIPageViewController || (source as? UIView)?.placeholderReason != nil
        case "prefetchDataSource", "dragDelegate", "dropDelegate": source is UIScrollView
        case "gestureRecognizers", "maskView", "accessibilityElements", "inputView", "inputAccessoryView":
            source is UIView
        case "backgroundView", "selectedBackgroundView", "multipleSelectionBackgroundView",
            "editingAccessoryView", "contentView":
            source is UITableViewCell || source is UICollectionViewCell || source is UITableView
                || source is UICollectionView
        case "navigationItem", "tabBarItem", "searchDisplayController": source is UIViewController
        case "tableView", "refreshControl": source is UITableViewController
        case "navigationDelegate", "UIDelegate": source is WKWebView
        case "rootViewController": source is UIWindow
        default: false
        }
    }

    /// UIKit only logs a key that it cannot set. The key may also be one of its own that is missing here.
    func setRuntimeAttributes(of element: InterfaceElement) {
        guard let object = object(for: element) else { return }
        for attribute in element.list("userDefinedRuntimeAttributes") {
            guard let path = attribute["keyPath"], let value = attribute.runtimeValue else { continue }
            if KeyValueCoder(of: object).set(value, at: path) { continue }
            attribute.report(
                .unsupported, for: "\(type(of: object)).\(path)",
                affects: object is UICollectionViewLayout ? .frames : .look,
                "the attribute \(path) could not be set on \(type(of: object))")
        }
    }
}
