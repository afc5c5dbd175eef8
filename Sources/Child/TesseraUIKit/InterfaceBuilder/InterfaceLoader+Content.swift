extension InterfaceLoader {
    func configureContent(of view: UIView, from element: InterfaceElement) {
        if let control = view as? UIControl {
            assign(element.bool("enabled")) { control.isEnabled = $0 }
            assign(element.bool("selected")) { control.isSelected = $0 }
            assign(element.namedCase("contentHorizontalAlignment")) {
                control.contentHorizontalAlignment = $0
            }
            assign(element.namedCase("contentVerticalAlignment")) { control.contentVerticalAlignment = $0 }
        }
        switch view {
        case let label as UILabel: configureLabel(label, from: element)
        case let button as UIButton: configureButton(button, from: element)
        case let imageView as UIImageView: assign(element.image("image")) { imageView.image = $0 }
        case let field as UITextField: configureField(field, from: element)
        case let textView as UITextView: configureTextView(textView, from: element)
        case let search as UISearchBar: configureSearchBar(search, from: element)
        case let picker as UIDatePicker: configureDatePicker(picker, from: element)
        case let effectView as UIVisualEffectView:
            guard let blur = element.child(named: "blurEffect") else { break }
            effectView.effect = UIBlurEffect(style: blur.namedCase("style") ?? .light)
        default: configureIndicator(view, from: element)
        }
    }

    func configureLabel(_ label: UILabel, from element: InterfaceElement) {
        assign(element.font("fontDescription")) { label.font = $0 }
        assign(element.color("textColor")) { label.textColor = $0 }
        assign(element.namedCase("textAlignment")) { label.textAlignment = $0 }
        assign(element.lineBreakMode) { label.lineBreakMode = $0 }
        assign(element.integer("numberOfLines")) { label.numberOfLines = $0 }
        assign(element.bool("enabled")) { label.isEnabled = $0 }
        assign(element.number("preferredMaxLayoutWidth")) { label.preferredMaxLayoutWidth = $0 }
        assign(element.bool("adjustsFontForContentSizeCategory")) {
            label.adjustsFontForContentSizeCategory = $0
        }
        let leastScale =
            element.number("minimumScaleFactor")
            ?? element.number("minimumFontSize").map { $0 / max(1, label.font.pointSize) }
        if let leastScale, element.bool("adjustsFontSizeToFit") ?? true {
            (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) = (true, leastScale)
        }
        assign(element.localized("text")) { label.text = $0 }
        assign(element.attributedString("attributedText")) { label.attributedText = $0 }
    }

    private func configureButton(_ button: UIButton, from element: InterfaceElement) {
        button.buttonType =
            element["buttonType"] == "roundedRect" ? .system : element.namedCase("buttonType") ?? .custom
        assign(element.font("fontDescription")) { button.titleLabel?.font = $0 }
        assign(element.insets("contentEdgeInsets")) { button.contentEdgeInsets = UIEdgeInsets($0) }
        assign(element.insets("titleEdgeInsets")) { button.titleEdgeInsets = UIEdgeInsets($0) }
        assign(element.insets("imageEdgeInsets")) { button.imageEdgeInsets = UIEdgeInsets($0) }
        if let source = element.child(key: "configuration") {
            button.configuration = buttonConfiguration(from: source)
            return
        }
        for (key, state) in [
            ("normal", UIControl.State.normal), ("selected", .selected), ("disabled", .disabled),
        ] {
            guard let look = element.child(key: key) else { continue }
            assign(look.localized("title", as: key + "Title")) { button.setTitle($0, for: state) }
            assign(look.attributedString("attributedTitle")) { button.setAttributedTitle($0, for: state) }
            assign(look.color("titleColor")) { button.setTitleColor($0, for: state) }
            assign(look.image("image")) { button.setImage($0, for: state) }
            assign(look.image("backgroundImage")) { button.setBackgroundImage($0, for: state) }
        }
    }

    private func buttonConfiguration(from element: InterfaceElement) -> UIButton.Configuration {
        var look: UIButton.Configuration =
            element.choice(
                "style", ["plain": .plain(), "gray": .gray(), "tinted": .tinted(), "filled": .filled()])
            ?? .plain()
        look.title = element.localized("title", as: "configuration.title")
        look.subtitle = element.localized("subtitle", as: "configuration.subtitle")
        look.image = element.image("image")
        look.baseForegroundColor = element.color("baseForegroundColor")
        look.baseBackgroundColor = element.color("baseBackgroundColor")
        assign(element.number("imagePadding")) { look.imagePadding = $0 }
        assign(element.insets("contentInsets")) { look.contentInsets = NSDirectionalEdgeInsets($0) }
        assign(
            element.choice(
                "imagePlacement",
                ["top": .top, "leading": .leading, "bottom": .bottom, "trailing": .trailing])
        ) { look.imagePlacement = $0 }
        assign(
            element.choice(
                "buttonSize", ["mini": .mini, "small": .small, "medium": .medium, "large": .large])
        ) { look.buttonSize = $0 }
        let corners: KeyValuePairs<String, UIButton.Configuration.CornerStyle> = [
            "fixed": .fixed, "dynamic": .dynamic, "small": .small, "medium": .medium, "large": .large,
            "capsule": .capsule,
        ]
        assign(element.choice("cornerStyle", corners)) { look.cornerStyle = $0 }
        assign(element.child(key: "background")?.number("cornerRadius")) { look.background.cornerRadius = $0 }
        if let font = element.font("titleFontDescription") {
            look.titleTextAttributesTransformer = UIConfigurationTextAttributesTransformer { attributes in
                var attributes = attributes
                attributes.font = font
                return attributes
            }
        }
        return look
    }

    private func configureIndicator(_ view: UIView, from element: InterfaceElement) {
        switch view {
        case let toggle as UISwitch:
            toggle.isOn = element.bool("on") ?? false
            assign(element.color("onTintColor")) { toggle.onTintColor = $0 }
        case let slider as UISlider:
            assign(element.number("minValue")) { slider.minimumValue = Float($0) }
            assign(element.number("maxValue")) { slider.maximumValue = Float($0) }
            assign(element.number("value")) { slider.value = Float($0) }
            assign(element.color("minimumTrackTintColor")) { slider.minimumTrackTintColor = $0 }
            assign(element.color("maximumTrackTintColor")) { slider.maximumTrackTintColor = $0 }
            assign(element.color("thumbTintColor")) { slider.thumbTintColor = $0 }
        case let progress as UIProgressView:
            assign(element.number("progress")) { progress.progress = Float($0) }
            assign(element.color("progressTintColor")) { progress.progressTintColor = $0 }
            assign(element.color("trackTintColor")) { progress.trackTintColor = $0 }
        case let spinner as UIActivityIndicatorView:
            spinner.style = element["style"]?.lowercased().contains("large") == true ? .large : .medium
            spinner.hidesWhenStopped = element.bool("hidesWhenStopped") ?? false
            assign(element.color("color")) { spinner.color = $0 }
            if element.bool("animating") == true { spinner.startAnimating() } else { spinner.stopAnimating() }
        case let segments as UISegmentedControl:
            for (index, segment) in element.list("segments").enumerated() {
                segments.insertSegment(withTitle: segment["title"], at: index, animated: false)
                assign(segment.image("image")) { segments.setImage($0, forSegmentAt: index) }
            }
            assign(element.integer("selectedSegmentIndex")) { segments.selectedSegmentIndex = $0 }
        case let pages as UIPageControl: assign(element.integer("numberOfPages")) { pages.numberOfPages = $0 }
        case let stepper as UIStepper:
            assign(element.number("minimumValue")) { stepper.minimumValue = $0 }
            assign(element.number("maximumValue")) { stepper.maximumValue = $0 }
            assign(element.number("value")) { stepper.value = $0 }
        default: break
        }
    }
}
