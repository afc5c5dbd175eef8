import TesseraLayout

open class UICollectionReusableView: UIView {
    /// Where a view's content came from.
    package enum Origin: Sendable {
        /// The app's code made and configured it.
        case app
        /// It is of the app's class, and shows sample content.
        case sample
        /// Nothing of the app's could be made.
        case placeholder
    }

    open var reuseIdentifier: String? { reuseKey?.identifier }

    package internal(set) var origin: Origin = .app
    /// The attributes that were last applied.
    package private(set) var appliedAttributes: UICollectionViewLayoutAttributes?
    /// Where the view lies in a list section, if it is in one.
    package internal(set) var listPlacement: ListPlacement?
    var samples: SampleContent?
    var sizeDoubts: SizeDoubts = SizeDoubts()
    var reuseKey: ReuseQueue.Key?
    /// Whether the delegate has been told that the view will be displayed.
    var isAnnounced: Bool = false
    /// The axes on which the layout fixes the view's length, so that it must fit its content to that.
    var fixedAxes: Set<Axis> = []

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open func prepareForReuse() {}
    open func apply(_ layoutAttributes: UICollectionViewLayoutAttributes) {}
    open func willTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}
    open func didTransition(from oldLayout: UICollectionViewLayout, to newLayout: UICollectionViewLayout) {}

    open func preferredLayoutAttributesFitting(_ layoutAttributes: UICollectionViewLayoutAttributes)
        -> UICollectionViewLayoutAttributes
    {
        let preferred = layoutAttributes.copy() as? UICollectionViewLayoutAttributes ?? layoutAttributes
        preferred.placement.size = contentSize(fitting: layoutAttributes.size).model
        return preferred
    }

    func contentSize(fitting size: CGSize) -> CGSize {
        systemLayoutSizeFitting(
            size,
            withHorizontalFittingPriority: fixedAxes.contains(.horizontal) ? .required : .fittingSizeLevel,
            verticalFittingPriority: fixedAxes.contains(.vertical) ? .required : .fittingSizeLevel)
    }

    /// Moves the view to `frame` and applies the rest of the attributes, unless it has them already.
    func take(_ attributes: UICollectionViewLayoutAttributes, at frame: Rect) {
        // The layout decides the frame, even of a view that has asked to be placed by constraints.
        translatesAutoresizingMaskIntoConstraints = true
        let center = CGPoint(frame.center)
        guard center != self.center || appliedAttributes?.isEqual(attributes) != true else { return }
        appliedAttributes = callApp(.cell) { attributes.copy() } as? UICollectionViewLayoutAttributes
        (bounds.size, self.center) = (CGSize(frame.size), center)
        transform = CGAffineTransform(attributes.transform3D.flattened(for: frame.size))
        (alpha, isHidden) = (attributes.alpha, attributes.isHidden)
        _ = callApp(.cell) { apply(attributes) }
    }

    func forgetAttributes() { appliedAttributes = nil }
}

// Objective-C makes a registered class with `init(frame:)`. Swift allows that only of a required initialiser,
// which would then be required of every subclass, so a static method shares a convenience initialiser's symbol.
extension UICollectionReusableView {
    @_silgen_name("tessera_makeReusableView") convenience init(throughOverrideWith frame: CGRect) {
        self.init(frame: frame)
    }

    @_silgen_name("tessera_makeReusableView") static func make(frame: CGRect) -> UICollectionReusableView
}
