import TesseraLayout

extension UICollectionViewCell {
    private static let cardRadius: Double = 26

    var currentConfigurationState: UICellConfigurationState {
        var state = UICellConfigurationState(traitCollection: traitCollection)
        (state.isSelected, state.isHighlighted) = (isSelected, isHighlighted)
        state.isEditing = (superview as? UICollectionView)?.isEditing ?? false
        state.isExpanded = listPlacement?.isExpanded ?? false
        return state
    }

    func updateConfigurationIfNeeded() {
        guard needsConfiguration else { return }
        needsConfiguration = false
        _ = callApp(.cell) {
            let state = configurationState
            if automaticallyUpdatesContentConfiguration, let configuration = contentConfiguration {
                contentConfiguration = configuration.updated(for: state)
            }
            updateConfiguration(using: state)
            configurationUpdateHandler?(self, state)
        }
    }

    /// The configuration's view takes the place of the content view, and is kept for another of its type.
    func applyContentConfiguration() {
        if let configuration = contentConfiguration, let view = configuredContentView,
            type(of: view.configuration) == type(of: configuration)
        {
            view.configuration = configuration
            return
        }
        let old = contentView
        configuredContentView = contentConfiguration?.makeContentView()
        let new = contentView
        guard new !== old else { return }
        new.translatesAutoresizingMaskIntoConstraints = true
        (new.frame, new.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
        insertSubview(new, aboveSubview: old)
        old.removeFromSuperview()
        placeContent()
    }

    func applyBackgroundConfiguration(replacing old: UIBackgroundConfiguration?) {
        let view = backgroundConfiguration?.customView
        guard view !== old?.customView else { return }
        old?.customView?.removeFromSuperview()
        guard let view, let rect = backgroundConfiguration?.rect(in: self) else { return }
        (view.frame, view.autoresizingMask) = (rect, [.flexibleWidth, .flexibleHeight])
        insertSubview(view, at: 0)
    }

    /// The cell's size where a configuration or a list decides it, and otherwise `nil`.
    func sizeOfConfiguredContent(
        fitting target: CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority
    ) -> CGSize? {
        guard minimumFittedHeight == 0 else {
            return CGSize(
                width: target.width, height: vertical == .required ? target.height : minimumFittedHeight)
        }
        guard let content = configuredContentView else { return nil }
        placeContent()
        let sides = contentInsets.leading + contentInsets.trailing
        let room = CGSize(width: max(1, target.width - sides), height: target.height)
        var size = content.intrinsicContentSize
        if content is UIListContentView {
            size = content.sizeThatFits(horizontal == .required ? room : .zero)
        } else if !content.constraints.isEmpty || size.height < 0 {
            size = content.systemLayoutSizeFitting(
                room, withHorizontalFittingPriority: horizontal, verticalFittingPriority: vertical)
        }
        return CGSize(
            width: horizontal == .required || size.width < 0 ? target.width : size.width + sides,
            height: vertical == .required ? target.height : size.height)
    }

    func paint(_ layer: inout ViewLayer) {
        paintBackground(&layer)
        guard let place = listPlacement, place.appearance == .insetGrouped, !place.isHeader, !place.isFooter,
            place.isFirst || place.isLast
        else { return }
        (layer.cornerRadius, layer.clips) = (Self.cardRadius, true)
        layer.roundedCorners = (place.isFirst ? 3 : 0) | (place.isLast ? 12 : 0)
    }
}
