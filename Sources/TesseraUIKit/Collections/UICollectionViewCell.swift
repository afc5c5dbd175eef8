open class UICollectionViewCell: UICollectionReusableView {
    public enum DragState: Int, Sendable { case none, lifting, dragging }

    open var contentView: UIView { madeContentView }
    open var isSelected: Bool = false { didSet { stateDidChange() } }
    open var isHighlighted: Bool = false { didSet { stateDidChange() } }
    open var backgroundView: UIView? { didSet { replaceBackground(oldValue, with: backgroundView) } }
    open var selectedBackgroundView: UIView? {
        didSet { replaceBackground(oldValue, with: selectedBackgroundView) }
    }

    /// Lazy, because a nib fills it in before this class's initialiser has run.
    private lazy var madeContentView: UIView = {
        let view = UIView(frame: bounds)
        view.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        insertSubview(view, at: 0)
        return view
    }()

    public override init(frame: CGRect) {
        super.init(frame: frame)
        _ = madeContentView
    }

    public required init?(coder: NSCoder) {
        super.init(coder: coder)
        _ = madeContentView
    }

    open func dragStateDidChange(_ dragState: DragState) {}

    private func stateDidChange() { selectedBackgroundView?.isHidden = !isSelected && !isHighlighted }

    private func replaceBackground(_ old: UIView?, with new: UIView?) {
        if old !== new { old?.removeFromSuperview() }
        for view in [selectedBackgroundView, backgroundView].compactMap({ $0 }) {
            (view.frame, view.autoresizingMask) = (bounds, [.flexibleWidth, .flexibleHeight])
            insertSubview(view, at: 0)
        }
        stateDidChange()
    }
}
