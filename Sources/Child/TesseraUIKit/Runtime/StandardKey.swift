/// A property of one of UIKit's classes that apps and storyboards reach by name. Some are UIKit's private ones.
@MainActor struct StandardKey {
    private let name: String
    /// Gives `nil` for an object of another class.
    let read: (AnyObject) -> Any??
    /// Says whether the object has the property, and that takes the value.
    let write: (AnyObject, Any) -> Bool

    private init<Object: AnyObject, Value>(_ name: String, _ property: KeyPath<Object, Value>) {
        self.name = name
        read = { object in (object as? Object).map { .some($0[keyPath: property]) } }
        write = { object, value in
            guard let object = object as? Object, let value = value as? Value,
                let property = property as? ReferenceWritableKeyPath<Object, Value>
            else { return false }
            object[keyPath: property] = value
            return true
        }
    }

    /// Objective-C also finds a key by its getter, as `isHidden`, and by its variable, as `_searchField`.
    static func named(_ name: String) -> [StandardKey] {
        let bare = name.hasPrefix("_") ? name.dropFirst() : name[...]
        let withoutPrefix = bare.dropFirst(2).prefix(1).lowercased() + bare.dropFirst(3)
        return all[String(bare)] ?? (bare.hasPrefix("is") ? all[withoutPrefix] : nil) ?? []
    }

    private static let all: [String: [StandardKey]] = Dictionary(
        grouping: views + layers + content + controls + controllers, by: \.name)

    private static var views: [StandardKey] {
        [
            StandardKey("frame", \UIView.frame),
            StandardKey("bounds", \UIView.bounds),
            StandardKey("center", \UIView.center),
            StandardKey("transform", \UIView.transform),
            StandardKey("alpha", \UIView.alpha),
            StandardKey("hidden", \UIView.isHidden),
            StandardKey("opaque", \UIView.isOpaque),
            StandardKey("tag", \UIView.tag),
            StandardKey("backgroundColor", \UIView.backgroundColor),
            StandardKey("tintColor", \UIView.tintColor),
            StandardKey("clipsToBounds", \UIView.clipsToBounds),
            StandardKey("layer", \UIView.layer),
            StandardKey("userInteractionEnabled", \UIView.isUserInteractionEnabled),
            StandardKey("accessibilityIdentifier", \UIView.accessibilityIdentifier),
            StandardKey("accessibilityLabel", \UIView.accessibilityLabel),
            StandardKey("layoutMargins", \UIView.layoutMargins),
            StandardKey("safeAreaInsets", \UIView.safeAreaInsets),
            StandardKey("cornerRadius", \UIView.layer.cornerRadius),
            StandardKey("borderWidth", \UIView.layer.borderWidth),
            StandardKey("borderColor", \UIView.borderColorByKey),
            StandardKey("contentSize", \UIScrollView.contentSize),
            StandardKey("contentOffset", \UIScrollView.contentOffset),
            StandardKey("contentInset", \UIScrollView.contentInset),
            StandardKey("scrollEnabled", \UIScrollView.isScrollEnabled),
            StandardKey("pagingEnabled", \UIScrollView.isPagingEnabled),
            StandardKey("rowHeight", \UITableView.rowHeight),
            StandardKey("estimatedRowHeight", \UITableView.estimatedRowHeight),
            StandardKey("separatorColor", \UITableView.separatorColor),
            StandardKey("sectionHeaderTopPadding", \UITableView.sectionHeaderTopPadding),
            StandardKey("spacing", \UIStackView.spacing),
            StandardKey("layoutMarginsRelativeArrangement", \UIStackView.isLayoutMarginsRelativeArrangement),
            StandardKey("constant", \NSLayoutConstraint.constant),
            StandardKey("active", \NSLayoutConstraint.isActive),
            StandardKey("itemSize", \UICollectionViewFlowLayout.itemSize),
            StandardKey("minimumLineSpacing", \UICollectionViewFlowLayout.minimumLineSpacing),
            StandardKey("minimumInteritemSpacing", \UICollectionViewFlowLayout.minimumInteritemSpacing),
            StandardKey(
                "sectionHeadersPinToVisibleBounds",
                \UICollectionViewFlowLayout.sectionHeadersPinToVisibleBounds),
        ]
    }

    private static var layers: [StandardKey] {
        [
            StandardKey("bounds", \CALayer.bounds),
            StandardKey("position", \CALayer.position),
            StandardKey("opacity", \CALayer.opacity),
            StandardKey("cornerRadius", \CALayer.cornerRadius),
            StandardKey("borderWidth", \CALayer.borderWidth),
            StandardKey("borderColor", \CALayer.borderColor),
            StandardKey("masksToBounds", \CALayer.masksToBounds),
            StandardKey("zPosition", \CALayer.zPosition),
            StandardKey("shadowColor", \CALayer.shadowColor),
            StandardKey("shadowRadius", \CALayer.shadowRadius),
            StandardKey("shadowOpacity", \CALayer.shadowOpacity),
            StandardKey("shadowOffset", \CALayer.shadowOffset),
        ]
    }

    private static var content: [StandardKey] {
        [
            StandardKey("text", \UILabel.text),
            StandardKey("attributedText", \UILabel.attributedText),
            StandardKey("font", \UILabel.font),
            StandardKey("textColor", \UILabel.textColor),
            StandardKey("numberOfLines", \UILabel.numberOfLines),
            StandardKey("adjustsFontSizeToFitWidth", \UILabel.adjustsFontSizeToFitWidth),
            StandardKey("minimumScaleFactor", \UILabel.minimumScaleFactor),
            StandardKey("adjustsFontForContentSizeCategory", \UILabel.adjustsFontForContentSizeCategory),
            StandardKey("image", \UIImageView.image),
            StandardKey("text", \UITextField.text),
            StandardKey("attributedText", \UITextField.attributedText),
            StandardKey("placeholder", \UITextField.placeholder),
            StandardKey("font", \UITextField.font),
            StandardKey("textColor", \UITextField.textColor),
            StandardKey("text", \UITextView.text),
            StandardKey("attributedText", \UITextView.attributedText),
            StandardKey("font", \UITextView.font),
            StandardKey("textColor", \UITextView.textColor),
            StandardKey("textContainer", \UITextView.textContainer),
            StandardKey("lineFragmentPadding", \NSTextContainer.lineFragmentPadding),
            StandardKey("maximumNumberOfLines", \NSTextContainer.maximumNumberOfLines),
            StandardKey("text", \UISearchBar.text),
            StandardKey("searchField", \UISearchBar.searchTextField),
            StandardKey("searchTextField", \UISearchBar.searchTextField),
            StandardKey("cancelButtonText", \UISearchBar.cancelTitle),
        ]
    }

    private static var controls: [StandardKey] {
        [
            StandardKey("enabled", \UIControl.isEnabled),
            StandardKey("selected", \UIControl.isSelected),
            StandardKey("highlighted", \UIControl.isHighlighted),
            StandardKey("titleLabel", \UIButton.titleLabel),
            StandardKey("imageView", \UIButton.imageView),
            StandardKey("on", \UISwitch.isOn),
            StandardKey("value", \UISlider.value),
            StandardKey("value", \UIStepper.value),
            StandardKey("progress", \UIProgressView.progress),
            StandardKey("currentPage", \UIPageControl.currentPage),
            StandardKey("selectedSegmentIndex", \UISegmentedControl.selectedSegmentIndex),
            StandardKey("textColor", \UIPickerView.textColor),
            StandardKey("textColor", \UIDatePicker.textColor),
            StandardKey("title", \UIBarItem.title),
            StandardKey("enabled", \UIBarItem.isEnabled),
            StandardKey("accessibilityIdentifier", \UIBarItem.accessibilityIdentifier),
        ]
    }

    private static var controllers: [StandardKey] {
        [
            StandardKey("title", \UIViewController.title),
            StandardKey("view", \UIViewController.view),
            StandardKey("preferredContentSize", \UIViewController.preferredContentSize),
            StandardKey("tabBar", \UITabBarController.bar),
            StandardKey("selectedIndex", \UITabBarController.selectedIndex),
            StandardKey("navigationBar", \UINavigationController.bar),
            StandardKey("attributedTitle", \UIAlertController.attributedTitle),
            StandardKey("attributedMessage", \UIAlertController.attributedMessage),
            StandardKey("contentViewController", \UIAlertController.contentViewController),
            StandardKey("title", \UIAlertAction.title),
            StandardKey("titleTextColor", \UIAlertAction.titleTextColor),
            StandardKey("image", \UIAlertAction.image),
        ]
    }
}

extension UIView {
    /// Storyboards name this key on views, with a `UIColor`.
    fileprivate var borderColorByKey: UIColor? {
        get { layer.borderColor.map(UIColor.init(cgColor:)) }
        set { layer.borderColor = newValue?.cgColor }
    }
}
