import TesseraLayout

open class UISegmentedControl: UIControl, SelfPaintingView {
    public static let noSegment: Int = -1

    private var segments: [(title: String?, image: UIImage?)] = [] {
        didSet { invalidateIntrinsicContentSize() }
    }
    /// Each belongs to the segment that has its title and image.
    private var actions: [UIAction] = []
    private var attributes: [State: [NSAttributedString.Key: Any]] = [:]

    open var selectedSegmentIndex: Int = UISegmentedControl.noSegment
    open var selectedSegmentTintColor: UIColor?
    open var apportionsSegmentWidthsByContent: Bool = false {
        didSet { reportIgnored(.look, if: apportionsSegmentWidthsByContent) }
    }
    open var isMomentary: Bool = false
    open var numberOfSegments: Int { segments.count }

    public override init(frame: CGRect) { super.init(frame: frame) }
    public required init?(coder: NSCoder) { super.init(coder: coder) }

    public init(items: [Any]?) {
        segments = (items ?? []).map { item in
            (item as? UIAction).map { ($0.title, $0.image) } ?? (item as? String, item as? UIImage)
        }
        actions = (items ?? []).compactMap { $0 as? UIAction }
        super.init(frame: .zero)
        sizeToFit()
    }

    public convenience init(frame: CGRect, actions: [UIAction]) {
        self.init(items: actions)
        if !frame.isEmpty { self.frame = frame }
    }

    open func insertSegment(withTitle title: String?, at index: Int, animated: Bool) {
        segments.insert((title, nil), at: max(0, min(index, segments.count)))
    }

    open func insertSegment(with image: UIImage?, at index: Int, animated: Bool) {
        segments.insert((nil, image), at: max(0, min(index, segments.count)))
    }

    open func removeSegment(at index: Int, animated: Bool) {
        if segments.indices.contains(index) { segments.remove(at: index) }
    }
    open func removeAllSegments() { segments = [] }
    open func setTitle(_ title: String?, forSegmentAt index: Int) { segments[checked(index)] = (title, nil) }
    open func setImage(_ image: UIImage?, forSegmentAt index: Int) { segments[checked(index)] = (nil, image) }
    open func titleForSegment(at index: Int) -> String? { segments[checked(index)].title }
    open func titleTextAttributes(for state: State) -> [NSAttributedString.Key: Any]? { attributes[state] }

    open func setTitleTextAttributes(_ attributes: [NSAttributedString.Key: Any]?, for state: State) {
        self.attributes[state] = attributes
    }

    open override var intrinsicContentSize: CGSize {
        let widest = segments.indices.map {
            segments[$0].image?.picture().size.width ?? TextLayout(title(at: $0), width: .infinity).size.width
        }.max()
        return CGSize(width: ((widest ?? 0).rounded(.up) + 20) * CGFloat(segments.count), height: 32)
    }

    open override func sizeThatFits(_ size: CGSize) -> CGSize { intrinsicContentSize }

    func paint(_ layer: inout ViewLayer) {
        layer.parts.append(capsule(localBounds, .tertiarySystemFill))
        let raised = UIColor(light: CGColor(gray: 1, alpha: 1), dark: CGColor(hex: 0x63_6366))
        for (index, segment) in segments.enumerated() {
            let width = bounds.width / CGFloat(segments.count)
            let rect = CGRect(x: width * CGFloat(index), y: 0, width: width, height: bounds.height).insetBy(
                dx: 2, dy: 2)
            if index == selectedSegmentIndex {
                layer.parts.append(capsule(rect, selectedSegmentTintColor ?? raised))
            }
            let picture = segment.image.map {
                $0.part(
                    in: CGRect(size: $0.picture().size, centeredIn: directed(rect)),
                    tint: UIColor.label.model(in: self))
            }
            layer.parts.append(picture ?? textPart(title(at: index), in: directed(rect), color: .label))
        }
    }

    var segmentParts: [(label: String, rect: CGRect)] {
        let width = bounds.width / CGFloat(segments.count)
        return segments.enumerated().map { index, segment in
            (
                segment.title ?? segment.image?.tapLabel ?? "",
                directed(CGRect(x: width * CGFloat(index), y: 0, width: width, height: bounds.height))
            )
        }
    }

    override func takeTap(at point: CGPoint) {
        guard let index = segmentParts.firstIndex(where: { $0.rect.contains(point) }),
            index != selectedSegmentIndex
        else { return }
        selectedSegmentIndex = index
        actions.first { $0.title == segments[index].title && $0.image === segments[index].image }?.perform(
            from: self)
        sendValueChange()
        if isMomentary { selectedSegmentIndex = Self.noSegment }
    }

    private func checked(_ index: Int) -> Int {
        guard segments.indices.contains(index) else {
            raiseException("there is no segment \(index) in a control that has \(segments.count)")
        }
        return index
    }

    private func title(at index: Int) -> MeasuredText {
        let isChosen = index == selectedSegmentIndex
        var style = TextStyle(font: .systemFont(ofSize: 13, weight: isChosen ? .medium : .regular))
            .applying(attributes[.normal] ?? [:]).applying(isChosen ? attributes[.selected] ?? [:] : [:])
        style.alignment = .center
        return MeasuredText(segments[index].title ?? "", style: style)
    }
}
