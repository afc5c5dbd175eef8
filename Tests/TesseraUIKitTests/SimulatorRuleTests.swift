import TesseraLayout
import TesseraUIKit
import Testing

private final class Player: UIViewController {
    override var prefersStatusBarHidden: Bool { true }
}

private final class Outlined: UIView {
    override func layoutSubviews() { layer.borderColor = UIColor.label.cgColor }
}

/// A xib whose only object is a view with these subviews.
private func xib(_ subviews: String) -> [UInt8] {
    """
    <document colorMatched="YES"><objects><view id="top"><rect key="frame" width="99" height="99"/>
    <subviews>\(subviews)</subviews></view></objects></document>
    """.bytes
}

@MainActor struct SimulatorRuleTests {
    @Test(arguments: [false, true]) func theOrderOfActivationDoesNotDecideWhatBreaks(isReversed: Bool) throws
    {
        try useDevice()
        let root = UIView(width: 300, height: 100)
        let wide = root.addConstrained(UIView())
        let held = root.addConstrained(UIView())
        let constraints = [
            wide.widthAnchor.constraint(equalToConstant: 80),
            wide.widthAnchor.constraint(equalToConstant: 50),
            held.leadingAnchor.constraint(equalTo: root.leadingAnchor, constant: 10),
            root.leadingAnchor.constraint(equalTo: held.leadingAnchor, constant: -30),
            held.centerXAnchor.constraint(equalTo: root.centerXAnchor),
            held.trailingAnchor.constraint(equalTo: root.trailingAnchor, constant: -40),
        ]
        NSLayoutConstraint.activate(isReversed ? constraints.reversed() : constraints)
        root.layoutIfNeeded()
        // The larger constant goes, and the centre before either edge.
        #expect(wide.frame.width == 50)
        #expect([held.frame.minX, held.frame.maxX] == [10, 260])
    }

    @Test func aBrokenConstraintGivesWayToLaterRivalsToo() throws {
        try useDevice()
        let root = UIView(width: 300, height: 100)
        let view = root.addConstrained(UIView())
        let widths = [50, 80, 120].map { view.widthAnchor.constraint(equalToConstant: $0) }
        NSLayoutConstraint.activate([widths[0], widths[1]])
        root.layoutIfNeeded()
        widths[0].isActive = false
        widths[2].isActive = true
        root.layoutIfNeeded()
        #expect(view.frame.width == 120)
    }

    @Test func aViewTurnsAboutItsAnchorPoint() throws {
        try useDevice()
        let view = UIView(frame: CGRect(x: 20, y: 20, width: 100, height: 60))
        view.layer.anchorPoint = .zero
        #expect(view.frameNumbers == [70, 50, 100, 60])
        view.transform = CGAffineTransform(rotationAngle: .pi / 2)
        #expect(view.frameNumbers == [10, 50, 60, 100])
    }

    @Test func aLayerSharesItsViewsFrameAndSubviews() throws {
        try useDevice()
        let root = UIView()
        let child = UIView()
        let back = CAGradientLayer()
        root.addSubview(child)
        root.layer.insertSublayer(back, at: 0)
        child.layer.frame = CGRect(x: 1, y: 2, width: 3, height: 4)
        #expect(child.frameNumbers == [1, 2, 3, 4])
        #expect(root.layer.sublayers == [back, child.layer])
        root.layer.sublayers?.removeAll { $0 is CAGradientLayer }
        #expect(root.layer.sublayers == [child.layer] && child.layer.superlayer === root.layer)
    }

    @Test func aViewIsLaidOutInItsOwnTraits() throws {
        try useDevice()
        let view = Outlined(width: 10, height: 10)
        view.overrideUserInterfaceStyle = .dark
        view.layoutIfNeeded()
        #expect(view.layer.borderColor?.components == [1, 1, 1, 1])
        #expect(UITraitCollection.current.userInterfaceStyle == .light)
    }

    @Test(arguments: [("iphone-se", 20.0, 0.0), ("iphone-16", 54, 59)])
    func aHiddenStatusBarFreesItsRoomButNotANotchs(device: String, height: Double, top: Double) throws {
        let platform = try useDevice(device)
        let stack = UINavigationController(rootViewController: UIViewController())
        platform.window.show(stack)
        #expect(Double(UIApplication.shared.statusBarFrame.height) == height)
        stack.pushViewController(Player(), animated: false)
        platform.window.layoutUntilSettled()
        #expect(UIApplication.shared.statusBarFrame.height == 0)
        #expect(Double(platform.window.safeAreaInsets.top) == top)
    }

    @Test func aBlackBarHasAWhiteTitle() throws {
        try useDevice()
        let bar = UINavigationBar(width: 300, height: 54)
        bar.items = [UINavigationItem(title: "Films")]
        bar.barStyle = .black
        #expect(bar.captured.views.compactMap { $0.layer.text?.lines[0][0].color } == [Color(hex: 0xFF_FFFF)])
    }

    @Test func aXibsSettingWorksOrIsReported() throws {
        let label = """
            <label id="a" text="Hi" userLabel="Greeting" highlighted="YES" sparkle="YES">
            <color key="highlightedColor" white="0.5" alpha="1" colorSpace="calibratedWhite"/>
            <color key="glowColor" white="1"/><rect key="frame" width="50" height="20"/></label>
            """
        try withApp(["Card.xib": xib(label)]) { platform in
            let view = try #require(
                UINib(nibName: "Card", bundle: nil).instantiate(withOwner: nil).first as? UIView)
            // A half at a gamma of 1.8 is sRGB's 146.
            #expect(view.captured.views[0].layer.text?.lines[0][0].color == Color(hex: 0x92_9292))
            #expect(platform.standIns.map(\.subject) == ["label.glowColor", "label.sparkle"])
        }
    }

    @Test func aSafeAreaRanksAsItsViewWhenAConstraintBreaks() throws {
        try useDevice()
        let root = UIView(width: 300, height: 100)
        let view = root.addConstrained(UIView())
        NSLayoutConstraint.activate([
            view.centerXAnchor.constraint(equalTo: root.centerXAnchor),
            view.leadingAnchor.constraint(equalTo: root.safeAreaLayoutGuide.leadingAnchor, constant: 8),
            view.trailingAnchor.constraint(equalTo: root.safeAreaLayoutGuide.trailingAnchor, constant: 8),
        ])
        root.layoutIfNeeded()
        #expect([view.frame.minX, view.frame.maxX] == [8, 308])
    }

    /// The title is 40 wide, and its inset moves it by 14. An icon of 24 lies 4 before it, and at least 4 from the edge.
    @Test(arguments: [(100.0, 100.0, 44.0), (nil, 76, 32)])
    func aButtonMakesRoomForWhatIsConstrainedToItsTitle(given: Double?, width: Double, left: Double) throws {
        try useDevice()
        let root = UIView(width: 300, height: 100)
        let button = root.addConstrained(UIButton())
        let title = try #require(button.titleLabel)
        let icon = button.addConstrained(SizedView(24, 24))
        button.setTitle("STUB", for: .normal)
        title.font = .monospacedSystemFont(ofSize: 10 * 2048 / 1266, weight: .regular)
        button.contentEdgeInsets = UIEdgeInsets(top: 4, left: 8, bottom: 4, right: 8)
        button.titleEdgeInsets.left = 28
        NSLayoutConstraint.activate([
            icon.leadingAnchor.constraint(greaterThanOrEqualTo: button.leadingAnchor, constant: 4),
            icon.trailingAnchor.constraint(equalTo: title.leadingAnchor, constant: -4),
        ])
        icon.setContentCompressionResistancePriority(.required, for: .horizontal)
        title.setContentCompressionResistancePriority(.required, for: .horizontal)
        if let given { button.widthAnchor.constraint(equalToConstant: given).isActive = true }
        root.layoutIfNeeded()
        #expect(
            [button.frame.width, title.frame.minX, title.frame.width].map(Double.init) == [width, left, 40])
    }

    @Test func anAnimatedScrollTakesTimeAndGivesWayToALaterOne() throws {
        try useDevice()
        let view = UIScrollView(width: 100, height: 100)
        view.contentSize = CGSize(width: 100, height: 1000)
        view.setContentOffset(CGPoint(x: 0, y: 300), animated: true)
        #expect(view.contentOffset.y == 0)
        WorkQueue.pass(seconds: 0.5)
        #expect(view.contentOffset.y == 300)
        view.scrollRectToVisible(CGRect(x: 0, y: 900, width: 10, height: 10), animated: true)
        view.setContentOffset(CGPoint(x: 0, y: 50), animated: false)
        WorkQueue.pass(seconds: 0.5)
        #expect(view.contentOffset.y == 50)
    }

    @Test func aRowMayGoWhileTheScrollToItIsAnimated() throws {
        try useDevice()
        let table = UITableView(frame: CGRect(x: 0, y: 0, width: 300, height: 100), style: .plain)
        let source = UITableViewDiffableDataSource<Int, Int>(tableView: table) { _, _, _ in UITableViewCell()
        }
        func show(rows: Int) {
            var snapshot = NSDiffableDataSourceSnapshot<Int, Int>()
            snapshot.appendSections([0])
            snapshot.appendItems(Array(0..<rows))
            source.apply(snapshot)
            table.layoutIfNeeded()
        }
        table.rowHeight = 50
        show(rows: 20)
        table.scrollToRow(at: IndexPath(row: 4, section: 0), at: .top, animated: true)
        WorkQueue.pass(seconds: 0.5)
        #expect(table.contentOffset.y == 200)
        table.scrollToRow(at: IndexPath(row: 15, section: 0), at: .top, animated: true)
        show(rows: 10)
        WorkQueue.pass(seconds: 0.5)
        #expect(table.contentOffset.y == 200)
    }

    @Test(arguments: [(1, 90.0), (2, 20.0)])
    func aCentredStackOfOneViewKeepsTheSizeThatIsOffered(count: Int, height: Double) throws {
        try useDevice()
        let stack = UIStackView(arrangedSubviews: (0..<count).map { _ in SizedView(30, 20) })
        stack.alignment = .center
        #expect(Double(stack.systemLayoutSizeFitting(CGSize(width: 0, height: 90)).height) == height)
    }

    @Test(arguments: ["star.fill", "ellipsis", "chevron.right"], [UIImage.SymbolScale.small, .large])
    func aSymbolKeepsItsSizeAndTakesTheRoomOfALine(name: String, scale: UIImage.SymbolScale) throws {
        try useDevice()
        let configuration = UIImage.SymbolConfiguration(pointSize: 34, weight: .regular, scale: scale)
        let image = try #require(UIImage(systemName: name, withConfiguration: configuration))
        let root = UIView(width: 300, height: 200)
        let (symbol, next) = (
            root.addConstrained(UIImageView(image: image)), root.addConstrained(SizedView(9, 9))
        )
        symbol.topAnchor.constraint(equalTo: root.topAnchor, constant: 50).isActive = true
        next.topAnchor.constraint(equalTo: symbol.bottomAnchor).isActive = true
        root.layoutIfNeeded()
        #expect(next.frameNumbers[1] == 90)
        #expect(abs(symbol.frame.height - image.size.height) < 0.01)
        #expect(abs(symbol.frame.midY - 70) < 2)
    }

    @Test(arguments: [(50.0, 50.0, 250.0), (200, 200, 100), (-1, 0, 300)])
    func outsideAStackTheLaterViewGivesWay(natural: Double, first: Double, second: Double) throws {
        try useDevice()
        let root = UIView(width: 300, height: 100)
        let views = (0..<2).map { _ in root.addConstrained(SizedView(natural, 20)) }
        NSLayoutConstraint.activate([
            views[0].leadingAnchor.constraint(equalTo: root.leadingAnchor),
            views[1].leadingAnchor.constraint(equalTo: views[0].trailingAnchor),
            views[1].trailingAnchor.constraint(equalTo: root.trailingAnchor),
        ])
        root.layoutIfNeeded()
        #expect(views.map { $0.frameNumbers[2] } == [first, second])
    }
}
