import TesseraLayout
import TesseraSolver

// A button with no configuration.
extension UIButton {
    var plainSize: CGSize {
        let title = titleSize(fitting: .infinity)
        let image = imageSize
        let insets = contentEdgeInsets
        var size = CGSize(
            width: title.width.rounded(.up) + image.width, height: max(title.height, image.height))
        if insets != .zero {
            size = CGSize(
                width: size.width + insets.left + insets.right,
                height: size.height + insets.top + insets.bottom)
        } else if picture.isHidden {
            size = CGSize(
                width: max(30, size.width), height: max(title.height, label.font.lineHeight).rounded(.up) + 12
            )
        }
        let background = currentBackgroundImage?.picture().size ?? .zero
        return CGSize(width: max(size.width, background.width), height: max(size.height, background.height))
    }

    func placePlainContent() {
        let content = localBounds.inset(by: contentEdgeInsets)
        let imageRoom = content.inset(by: imageEdgeInsets)
        let titleRoom = content.inset(by: titleEdgeInsets)
        var image = CGSize(
            width: min(imageSize.width, max(0, imageRoom.width)),
            height: min(imageSize.height, max(0, imageRoom.height)))
        var title = titleSize(fitting: max(1, titleRoom.width - image.width))
        title.width =
            arrangesTitle ? label.bounds.width : max(0, min(title.width, titleRoom.width - image.width))
        if contentHorizontalAlignment == .fill, label.isHidden { image.width = imageRoom.width }
        if contentVerticalAlignment == .fill { image.height = imageRoom.height }
        let both = image.width + title.width
        let imageBox = aligned(CGSize(width: both, height: image.height), in: imageRoom)
        let titleBox = aligned(CGSize(width: both, height: title.height), in: titleRoom)
        place(
            picture,
            at: CGRect(origin: imageBox.origin, size: image).offsetBy(
                dx: isRightToLeft ? title.width : 0, dy: 0))
        place(
            label,
            at: CGRect(origin: titleBox.origin, size: title).offsetBy(
                dx: isRightToLeft ? 0 : image.width, dy: 0))
    }

    private var imageSize: CGSize { picture.isHidden ? .zero : picture.sizeThatFits(.zero) }

    private func titleSize(fitting width: CGFloat) -> CGSize {
        label.sizeThatFits(CGSize(width: width, height: 0))
    }

    /// The shares of the spare room that lie to the left of the content, and above it.
    private var alignment: (across: CGFloat, down: CGFloat) {
        let across: CGFloat =
            switch contentHorizontalAlignment {
            case .center: 0.5
            case .left, .fill: 0
            case .right: 1
            case .leading: isRightToLeft ? 1 : 0
            case .trailing: isRightToLeft ? 0 : 1
            }
        return (across, contentVerticalAlignment == .top ? 0 : contentVerticalAlignment == .bottom ? 1 : 0.5)
    }

    private func aligned(_ size: CGSize, in room: CGRect) -> CGRect {
        CGRect(
            x: room.minX + (room.width - size.width) * alignment.across,
            y: room.minY + (room.height - size.height) * alignment.down,
            width: size.width, height: size.height)
    }

    /// A view that the app has constrained itself is left alone.
    private func place(_ view: UIView, at rect: CGRect) {
        guard view.translatesAutoresizingMaskIntoConstraints else { return }
        let scale = platform.scene.scale
        view.frame = CGRect(
            x: Double(rect.minX).roundedToPixel(scale: scale),
            y: Double(rect.minY).roundedToPixel(scale: scale),
            width: rect.width, height: rect.height)
    }
}

// A button with no configuration, whose title the app has constrained.
extension UIButton {
    func noteConstraint(on view: UIView?) {
        guard configuration == nil, view === label, label.translatesAutoresizingMaskIntoConstraints else {
            return
        }
        arrangesTitle = true
        label.translatesAutoresizingMaskIntoConstraints = false
    }

    /// The title keeps its usual place unless the app requires another. Its insets then move it, but take no room from it.
    func addTitleArrangement(to system: ConstraintSystem) {
        guard arrangesTitle, label.superview === self else { return }
        let (box, title) = (system.box(of: self), system.box(of: label))
        let insets = contentEdgeInsets.model + titleEdgeInsets.model
        let image = Double(imageSize.width)
        let spareWidth = box.width - title.width - (image + insets.left + insets.right)
        let spareHeight = box.height - title.height - (insets.top + insets.bottom)
        let left = spareWidth * Double(alignment.across) + (insets.left + (isRightToLeft ? 0 : image))
        let top = spareHeight * Double(alignment.down) + insets.top
        let room = box.width - (image + Double(contentEdgeInsets.left + contentEdgeInsets.right))
        let source = "the place of a button's title"
        title.isConstrained = true
        system.add(title.x - left, .equal, priority: 999, source: source)
        system.add(title.y - top, .equal, priority: 999, source: source)
        system.add(title.width - room, .lessThanOrEqual, priority: 999, source: source)
    }
}

// A button with a configuration.
extension UIButton {
    private typealias Sizes = (title: CGSize, subtitle: CGSize, text: CGSize, all: CGSize)

    func showContent(of configuration: Configuration) {
        let color = configuration.foreground(of: self)
        func show(
            _ text: AttributedString?, in label: UILabel, font: UIFont,
            transformer: UIConfigurationTextAttributesTransformer?
        ) {
            var base = AttributeContainer()
            base.font = font
            base.foregroundColor = color
            let runs =
                text.map { text in text.runs.map { (String(text.characters[$0.range]), $0.attributes) } }
                ?? []
            func attributes(over own: AttributeContainer) -> AttributeContainer {
                transformer?(base.merging(own)) ?? base.merging(own)
            }
            let first = attributes(over: runs.first?.1 ?? AttributeContainer())
            if text != nil { label.text = runs.map(\.0).joined() }
            label.adjustsFontForContentSizeCategory = true
            label.font = first.font ?? font
            label.textColor = first.foregroundColor ?? color
            label.lineBreakMode = configuration.titleLineBreakMode
            label.numberOfLines =
                label.lineBreakMode == .byWordWrapping || label.lineBreakMode == .byCharWrapping ? 0 : 1
            label.textAlignment = configuration.titleAlignment == .center ? .center : .natural
            if configuration.titleAlignment == .trailing {
                label.textAlignment = isRightToLeft ? .left : .right
            }
            guard
                runs.count > 1
                    || first.dictionary.keys.contains(where: { $0 != .font && $0 != .foregroundColor })
            else { return }
            let rich = NSMutableAttributedString(string: "")
            for (string, own) in runs {
                var shown = attributes(over: own)
                shown.font = shown.font?.adjusted(for: traitCollection)
                rich.append(NSAttributedString(string: string, attributes: shown.dictionary))
            }
            if text != nil { label.attributedText = rich }
        }
        let font = UIFont.preferredFont(forTextStyle: configuration.isSmall ? .subheadline : .body)
        show(
            configuration.attributedTitle, in: label, font: font,
            transformer: configuration.titleTextAttributesTransformer)
        if configuration.subtitle != nil, subtitle == nil { subtitle = adopted(UILabel()) { _ in } }
        if let subtitle {
            subtitle.text = nil
            show(
                configuration.attributedSubtitle, in: subtitle, font: .preferredFont(forTextStyle: .footnote),
                transformer: configuration.subtitleTextAttributesTransformer)
            subtitle.isHidden = configuration.subtitle == nil
        }
        let imageColor = configuration.imageColorTransformer?(color) ?? color
        picture.tintColor = imageColor == .tintColor ? nil : imageColor
        picture.preferredSymbolConfiguration = UIImage.SymbolConfiguration(
            font: font, scale: configuration.isSmall ? .medium : .large
        )
        .applying(configuration.preferredSymbolConfigurationForImage)
    }

    func size(by configuration: Configuration, fitting width: CGFloat) -> CGSize {
        let insets = configuration.contentInsets
        let content = sizes(by: configuration, fitting: width - insets.leading - insets.trailing).all
        return CGSize(
            width: content.width + insets.leading + insets.trailing,
            height: content.height + insets.top + insets.bottom)
    }

    func placeContent(by configuration: Configuration) {
        let room = directed(localBounds.inset(by: UIEdgeInsets(configuration.contentInsets.model)))
        let sizes = sizes(by: configuration, fitting: room.width)
        let box = aligned(sizes.all, in: room)
        let placement = configuration.imagePlacement
        var image = CGRect(size: imageSize, centeredIn: box)
        var text = CGRect(size: sizes.text, centeredIn: box)
        if placement == .top || placement == .bottom {
            image.origin.y = placement == .top ? box.minY : box.maxY - image.height
            text.origin.y = placement == .top ? box.maxY - text.height : box.minY
        } else {
            let isImageAtLeft = (placement == .trailing) == isRightToLeft
            image.origin.x = isImageAtLeft ? box.minX : box.maxX - image.width
            text.origin.x = isImageAtLeft ? box.maxX - text.width : box.minX
        }
        place(picture, at: image)
        place(label, at: CGRect(x: text.minX, y: text.minY, width: text.width, height: sizes.title.height))
        guard let subtitle else { return }
        place(
            subtitle,
            at: CGRect(
                x: text.minX, y: text.maxY - sizes.subtitle.height, width: text.width,
                height: sizes.subtitle.height))
    }

    private func sizes(by configuration: Configuration, fitting width: CGFloat) -> Sizes {
        let image = imageSize
        let gap = picture.isHidden || label.isHidden ? 0 : configuration.imagePadding
        let isStacked = configuration.imagePlacement == .top || configuration.imagePlacement == .bottom
        let room = max(1, isStacked ? width : width - image.width - gap)
        let title = titleSize(fitting: room)
        let second = subtitle?.sizeThatFits(CGSize(width: room, height: 0)) ?? .zero
        let text = CGSize(
            width: min(room, max(title.width, second.width)),
            height: title.height + (second.height > 0 ? second.height + configuration.titlePadding : 0))
        let all =
            isStacked
            ? CGSize(width: max(image.width, text.width), height: image.height + gap + text.height)
            : CGSize(width: image.width + gap + text.width, height: max(image.height, text.height))
        return (title, second, text, all)
    }
}
