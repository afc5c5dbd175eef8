/// Holds one presented controller's view, over a backdrop. The measures are inferred from pictures of iOS 26.
final class PresentationView: UIView {
    private enum Shape {
        /// The presented view fills the container.
        case whole
        case sheet
        /// A card in the middle: an alert, or a sheet where the window is wide.
        case centered
        case popover
        /// The app's own presentation controller places it.
        case custom(UIPresentationController)
    }

    private static let gap: CGFloat = 8
    private static let margin: CGFloat = 16

    let controller: UIViewController
    /// There is one only while the presentation begins or ends.
    private(set) var coordinator: TransitionCoordinator?
    private let backdrop: UIView = UIView()
    private let card: UIView = UIView()
    private let grabber: UIView = UIView()
    private var hasBegun: Bool = false

    init(for controller: UIViewController) {
        self.controller = controller
        super.init(frame: .zero)
        controller.presentation = self
        // Apps also choose their style in `viewDidLoad`.
        controller.loadViewIfNeeded()
    }

    required init?(coder: NSCoder) { nil }

    var hidesPresenter: Bool { controller.modalPresentationStyle == .fullScreen }

    func show(in window: UIWindow) {
        guard superview == nil else { return }
        let coversContext = [.currentContext, .overCurrentContext].contains(controller.modalPresentationStyle)
        if coversContext, let context = controller.presentationContext?.viewIfLoaded,
            let holder = context.superview
        {
            frame = context.frame
            autoresizingMask = [.flexibleWidth, .flexibleHeight]
            holder.insertSubview(self, aboveSubview: context)
        } else {
            window.fill(with: self)
        }
        guard !hasBegun else { return }
        hasBegun = true
        guard case .custom(let own) = shape else { return addCard() }
        coordinating {
            own.presentationTransitionWillBegin()
            own.presentedView?.frame = own.frameOfPresentedViewInContainerView
            own.presentedView.map(addSubview)
            let delegate = controller.transitioningDelegate as? any PresentationAnimatorCallback
            let presenter = own.presentingViewController
            delegate?.animationController(
                forPresented: controller, presenting: presenter, source: presenter.shownLeaf)?
                .animateTransition(using: PresentationContext(presenting: controller, in: self))
        }
        own.presentationTransitionDidEnd(true)
    }

    func end() {
        coordinating { controller.customPresentation?.dismissalTransitionWillBegin() }
        endEditing(true)
        controller.viewIfLoaded?.removeFromSuperview()
        removeFromSuperview()
        controller.customPresentation.take()?.dismissalTransitionDidEnd(true)
        controller.presentation = nil
    }

    override func layoutSubviews() {
        super.layoutSubviews()
        backdrop.backgroundColor = nil
        backdrop.isHidden = false
        grabber.isHidden = true
        card.backgroundColor = controller is any FloatingCard ? .floatingCard : .systemBackground
        card.layer.maskedCorners = [
            .layerMinXMinYCorner, .layerMaxXMinYCorner, .layerMinXMaxYCorner, .layerMaxXMaxYCorner,
        ]
        switch shape {
        case .custom(let own):
            own.containerViewWillLayoutSubviews()
            own.containerViewDidLayoutSubviews()
        case .whole:
            card.frame = bounds
            card.backgroundColor = nil
            card.layer.cornerRadius = 0
        case .sheet: placeSheet()
        case .centered:
            backdrop.backgroundColor = .dimming
            card.frame = CGRect(size: cardSize(usually: formSize), centeredIn: room)
            card.layer.cornerRadius = 34
        case .popover: placePopover()
        }
    }

    /// Behind a sheet that dims nothing, the presenter can still be tapped.
    override func hitTest(_ point: CGPoint, with event: UIEvent?) -> UIView? {
        let view = super.hitTest(point, with: event)
        return view === self && backdrop.isHidden ? nil : view
    }

    private var shape: Shape {
        if let own = controller.customPresentation { return .custom(own) }
        if controller is any FloatingCard {
            return controller.popoverPresentationController?.anchor == nil ? .centered : .popover
        }
        let isNarrow =
            traitCollection.horizontalSizeClass == .compact || traitCollection.userInterfaceIdiom == .phone
        var style = controller.modalPresentationStyle
        if isNarrow, style == .popover {
            let adapted = controller.ownPopover.adaptedStyle ?? .pageSheet
            style = adapted == .none ? .popover : adapted
        }
        switch style {
        case .popover: return .popover
        case .automatic, .pageSheet, .formSheet:
            guard isNarrow else { return .centered }
            let fills =
                traitCollection.verticalSizeClass == .compact
                && !controller.ownSheet.prefersEdgeAttachedInCompactHeight
            return fills ? .whole : .sheet
        default: return .whole
        }
    }

    private func addCard() {

        fill(with: backdrop)
        backdrop.tapAction =
            (controller as? any FloatingCard)?.makeBackdropAction()
            ?? (controller is any FloatingCard
                ? nil
                : TapAction(identifier: "backdrop") { [weak controller] in
                    controller?.presentationController?.dismissIfAllowed()
                })
        card.clipsToBounds = true
        if case .whole = shape {} else { card.traitOverrides.userInterfaceLevel = .elevated }
        addSubview(card)
        layoutSubviews()
        card.fill(with: controller.view)
        grabber.backgroundColor = .tertiaryLabel
        grabber.layer.cornerRadius = 2.5
        grabber.isUserInteractionEnabled = false
        addSubview(grabber)
    }

    private func coordinating(_ body: () -> Void) {
        coordinator = TransitionCoordinator(in: self)
        body()
        coordinator.take()?.finish()
    }

    // MARK: Frames

    private var room: CGRect { bounds.inset(by: safeAreaInsets).insetBy(dx: Self.margin, dy: Self.gap) }

    private var formSize: CGSize {
        controller.modalPresentationStyle == .pageSheet
            ? CGSize(width: 704, height: room.height) : CGSize(width: 580, height: 640)
    }

    private func cardSize(usually usual: CGSize) -> CGSize {
        let preferred = [controller.preferredContentSize, controller.shownLeaf.preferredContentSize].first {
            $0.width > 0 && $0.height > 0
        }
        let size = (controller as? any FloatingCard)?.size(within: room.width) ?? preferred ?? usual
        return CGSize(width: min(size.width, room.width), height: min(size.height, room.height))
    }

    /// At its full height a sheet spans the window. Any lower, it floats clear of the edges.
    private func placeSheet() {
        let sheet = controller.ownSheet
        let bottom = safeAreaInsets.bottom
        let maximum = max(0, bounds.height - max(safeAreaInsets.top, 30) - bottom)
        let rest = sheet.rest(within: maximum)
        let top = bounds.height - bottom - rest.height
        let gap = rest.height < maximum ? Self.gap : 0
        card.frame = bounds.inset(by: UIEdgeInsets(top: top, left: gap, bottom: gap, right: gap))
        card.layer.cornerRadius = sheet.preferredCornerRadius ?? 38
        if gap == 0 { card.layer.maskedCorners = [.layerMinXMinYCorner, .layerMaxXMinYCorner] }
        backdrop.backgroundColor = .dimming
        backdrop.isHidden = !rest.dims
        grabber.isHidden = !sheet.prefersGrabberVisible
        grabber.frame = CGRect(x: bounds.midX - 18, y: top + 5, width: 36, height: 5)
        outlineCard(!rest.dims)
    }

    /// Below its anchor if there is room, and otherwise above.
    private func placePopover() {
        let popover = controller.ownPopover
        let size = cardSize(usually: CGSize(width: 320, height: 480))
        let anchor = convert(popover.anchor ?? .zero, from: nil)
        let fitsBelow = anchor.maxY + Self.gap + size.height <= room.maxY
        let isBelow =
            popover.permittedArrowDirections != .down
            && (fitsBelow || popover.permittedArrowDirections == .up)
        let y = isBelow ? anchor.maxY + Self.gap : anchor.minY - Self.gap - size.height
        card.frame = CGRect(
            x: nearestPixel(to: min(max(anchor.midX - size.width / 2, room.minX), room.maxX - size.width)),
            y: min(max(y, room.minY), room.maxY - size.height), width: size.width, height: size.height)
        card.layer.cornerRadius = min(controller is UIAlertController ? 34 : 26, size.height / 2)
        if let color = popover.backgroundColor { card.backgroundColor = color }
        outlineCard(true)
    }

    /// A line stands for the edge of the glass, where no dimming sets the card off.
    private func outlineCard(_ isOutlined: Bool) {
        card.layer.borderWidth = isOutlined ? 0.5 : 0
        card.layer.borderColor = UIColor.separator.resolvedColor(with: traitCollection).cgColor
    }
}

/// An alert or a menu, which is as large as its content.
@MainActor protocol FloatingCard: UIViewController {
    func size(within width: CGFloat) -> CGSize
    /// What a tap beside it does, if anything.
    func makeBackdropAction() -> TapAction?
}

extension UIColor {
    fileprivate static var dimming: UIColor {
        UIColor(light: CGColor(gray: 0, alpha: 0.2), dark: CGColor(gray: 0, alpha: 0.48))
    }
    fileprivate static var floatingCard: UIColor {
        UIColor(light: CGColor(hex: 0xF7_F7F7), dark: CGColor(hex: 0x24_2426))
    }
}
