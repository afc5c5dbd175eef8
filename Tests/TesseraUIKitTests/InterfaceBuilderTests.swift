import TesseraLayout
import TestSupport
import Testing

@testable import TesseraUIKit

private final class Card: UIView, KeyValueSettable {
    var values: [String: Any] = [:]
    var subviewCountInInit = 0
    var keysOnWaking: [String] = []

    required init?(coder: NSCoder) {
        super.init(coder: coder)
        subviewCountInInit = subviews.count
    }

    override func awakeFromNib() { keysOnWaking = values.keys.sorted() }

    func _setValue(_ value: Any, forKey key: String) -> Bool {
        values[key] = key.contains(".") ? nil : value
        return values[key] != nil
    }
}

private final class Shop: UIViewController {
    var embedded: UIViewController?

    override func prepare(for segue: UIStoryboardSegue, sender: Any?) { embedded = segue.destination }
}

private final class Grid: UICollectionViewController {
    override func collectionView(_: UICollectionView, numberOfItemsInSection section: Int) -> Int { 1 }
    override func collectionView(_ view: UICollectionView, cellForItemAt place: IndexPath)
        -> UICollectionViewCell
    {
        view.dequeueReusableCell(withReuseIdentifier: "tile", for: place)
    }
}

@MainActor @Suite struct InterfaceBuilderTests {
    static let card = """
        <?xml version="1.0" encoding="UTF-8"?>
        <document><objects>
        <view id="card" customClass="Card">
          <rect key="frame" x="0" y="0" width="200" height="100"/>
          <subviews>
            <view id="a" translatesAutoresizingMaskIntoConstraints="NO"><constraints>
              <constraint id="ratio" firstAttribute="width" secondItem="a" secondAttribute="height" multiplier="3:2"/>
              <constraint id="tall" firstAttribute="height" constant="20">
                <variation key="widthClass=regular" constant="40"/>
              </constraint>
              <constraint id="unused" firstAttribute="height" constant="5"/>
              <constraint id="quiet" firstAttribute="width" constant="5" placeholder="YES"/>
              </constraints>
              <variation key="default"><mask key="constraints"><exclude reference="unused"/></mask></variation>
            </view>
            <label id="b" text="Tea &amp; é" customClass="Lost" fixedFrame="YES" translatesAutoresizingMaskIntoConstraints="NO">
              <rect key="frame" x="150" y="10" width="40" height="20"/>
              <autoresizingMask key="autoresizingMask" flexibleMinX="YES"/>
              <fontDescription key="fontDescription" type="system" weight="bold" pointSize="13"/>
            </label>
          </subviews>
          <constraints>
            <constraint id="c1" firstItem="a" firstAttribute="leading" secondItem="card" secondAttribute="leadingMargin"/>
            <constraint id="c2" firstItem="a" firstAttribute="top" secondItem="card" secondAttribute="top" constant="3"/>
          </constraints>
          <userDefinedRuntimeAttributes>
            <userDefinedRuntimeAttribute type="number" keyPath="layer.cornerRadius"><integer key="value" value="6"/></userDefinedRuntimeAttribute>
          </userDefinedRuntimeAttributes>
          <connections>
            <outlet property="height" destination="tall"/>
            <outletCollection property="parts" destination="a"/><outletCollection property="parts" destination="b"/>
          </connections>
        </view>
        </objects></document>
        """

    static let main = """
        <document><scenes>
        <scene><objects><navigationController id="nav" sceneMemberID="viewController">
          <navigationBar key="navigationBar" largeTitles="YES"/>
          <connections><segue destination="home" kind="relationship" relationship="rootViewController"/></connections>
        </navigationController></objects></scene>
        <scene><objects><viewController id="home" customClass="Home" sceneMemberID="viewController">
          <navigationItem key="navigationItem" largeTitleDisplayMode="never"/>
          <connections><segue destination="reference" kind="show"/></connections>
        </viewController></objects></scene>
        <scene><objects>
          <viewControllerPlaceholder id="reference" storyboardName="Shop" sceneMemberID="viewController"/>
        </objects></scene>
        </scenes></document>
        """

    static let shop = """
        <document initialViewController="shop"><scenes>
        <scene><objects><viewController id="shop" customClass="Shop" sceneMemberID="viewController">
          <layoutGuides><viewControllerLayoutGuide type="top" id="top"/></layoutGuides>
          <view key="view" id="root"><rect key="frame" width="600" height="600"/>
            <subviews><containerView id="box" translatesAutoresizingMaskIntoConstraints="NO">
              <connections><segue destination="grid" kind="embed"/></connections>
            </containerView></subviews>
            <viewLayoutGuide key="safeArea" id="safe"/>
            <constraints>
              <constraint firstItem="box" firstAttribute="top" secondItem="top" secondAttribute="bottom"/>
              <constraint firstItem="box" firstAttribute="bottom" secondItem="safe" secondAttribute="bottom"/>
              <constraint firstItem="box" firstAttribute="leading" secondItem="root" secondAttribute="leadingMargin"/>
              <constraint firstAttribute="trailing" secondItem="box" secondAttribute="trailing"/>
            </constraints>
          </view>
        </viewController></objects></scene>
        <scene><objects><collectionViewController id="grid" customClass="Grid" sceneMemberID="viewController">
          <collectionView key="view" id="list">
            <collectionViewFlowLayout key="collectionViewLayout">
              <size key="itemSize" width="80" height="60"/><inset key="sectionInset" minX="4" minY="9"/>
            </collectionViewFlowLayout>
            <cells><collectionViewCell reuseIdentifier="tile" id="tile"><rect key="frame" width="50" height="50"/>
              <view key="contentView"><subviews><view id="fill"><rect key="frame" x="5" y="5" width="40" height="40"/>
                <autoresizingMask key="autoresizingMask" widthSizable="YES" heightSizable="YES"/>
              </view></subviews></view>
            </collectionViewCell></cells>
          </collectionView>
        </collectionViewController></objects></scene>
        </scenes></document>
        """

    func withApp(
        _ files: [String: Data], on device: String = "iphone-16", _ body: (DetachedPlatform) throws -> Void
    ) throws {
        try withTemporaryDirectory { folder in
            let platform = try useDevice(device)
            platform.classes = ["Card": Card.self, "Shop": Shop.self, "Grid": Grid.self]
            for (name, data) in files { try data.write(to: URL(fileURLWithPath: folder + "/" + name)) }
            platform.bundles[0].files = files.keys.sorted().map { folder + "/" + $0 }
            try body(platform)
        }
    }

    @Test(arguments: [("iphone-16", 20.0), ("ipad", 40)]) func aXibIsLoadedInUIKitsOrder(
        device: String, height: Double
    ) throws {
        try withApp(["Card.xib": Data(Self.card.utf8)], on: device) { platform in
            let card = try #require(Bundle.main.loadNibNamed("Card", owner: nil)?.first as? Card)
            card.frame.size.width = 300
            card.layoutIfNeeded()
            #expect(card.subviews.map(\.frameNumbers) == [[8, 3, height * 1.5, height], [250, 10, 40, 20]])
            #expect(card.subviewCountInInit == 2 && card.keysOnWaking == ["height", "parts"])
            #expect(card.values["parts"] as? [UIView] == card.subviews)
            #expect(card.layer.cornerRadius == 6 && card.constraintConflicts.isEmpty)
            #expect((card.subviews[1] as? UILabel)?.font == .systemFont(ofSize: 13, weight: .bold))
            #expect(platform.standIns.map(\.line) == [16] && platform.standIns[0].message.contains("Lost"))
        }
    }

    @Test func theConstraintsOfACellInTheOlderFormAreItsContentViews() throws {
        let cell = """
            <document><objects><collectionViewCell id="cell"><rect key="frame" width="200" height="50"/>
              <view key="contentView"><subviews>
                <label id="a" translatesAutoresizingMaskIntoConstraints="NO" text="Tea">
                  <fontDescription key="fontDescription" name="GillSans" pointSize="17"/>
                  <constraints><constraint firstAttribute="width" constant="70"/></constraints>
                </label>
              </subviews></view>
              <viewLayoutGuide key="safeArea" id="safe"/>
              <constraints>
                <constraint firstItem="a" firstAttribute="top" secondItem="safe" secondAttribute="top" constant="9"/>
                <constraint firstItem="a" firstAttribute="leading" secondItem="cell" secondAttribute="leading" constant="2"/>
                <constraint firstAttribute="trailing" secondItem="a" secondAttribute="trailing" constant="3"/>
              </constraints>
            </collectionViewCell></objects></document>
            """
        try withApp(["Cell.xib": Data(cell.utf8)]) { platform in
            let cell = try #require(
                Bundle.main.loadNibNamed("Cell", owner: nil)?.first as? UICollectionViewCell)
            #expect(cell.contentView.systemLayoutSizeFitting(.zero).width == 75)
            cell.layoutIfNeeded()
            #expect(cell.contentView.subviews.map(\.frame.origin) == [CGPoint(x: 2, y: 9)])
            #expect(platform.standIns.contains { $0.affects == .frames && $0.message.contains("GillSans") })
        }
    }

    @Test func aXibReadsTheSameHoweverItWasSaved() throws {
        let files = [
            "A.xib": Data(("\u{FEFF}" + Self.card.replacing("\n", with: "\r\n")).utf8),
            "B.xib": try #require(Self.card.replacing("UTF-8", with: "UTF-16").data(using: .utf16)),
        ]
        for (name, data) in files {
            try withApp([name: data]) { _ in
                let card = UINib.holding(viewClass: "Card")?.instantiate(withOwner: nil).first as? UIView
                #expect((card?.subviews.last as? UILabel)?.text == "Tea & é")
            }
        }
    }

    @Test func aSceneIsShownUnderTheBarsThatSeguesGiveIt() throws {
        let files = ["Main": Self.main, "Shop": Self.shop, "Broken": "<document><scenes>"]
        try withApp(Dictionary(uniqueKeysWithValues: files.map { ($0 + ".storyboard", Data($1.utf8)) })) {
            platform in
            let (root, screen) = try #require(UIStoryboard.screen(ofClass: "Shop"))
            platform.window.show(root)
            let grid = try #require((screen as? Shop)?.embedded as? Grid)
            #expect(screen.view.subviews[0].frameNumbers == [16, 113, 377, 705])
            let cell = try #require(grid.collectionView.visibleCells.first)
            #expect(cell.frameNumbers == [4, 9, 80, 60])
            #expect(cell.contentView.subviews[0].frameNumbers == [5, 5, 70, 50])
            #expect(platform.standIns.allSatisfy { $0.affects == .look })
        }
    }

    @Test(arguments: [
        ("", "1:1: error: the XML is malformed"),
        (
            "<document>\n<objects>\n<view>\n</objects>\n</document>",
            "4:1: error: the XML is malformed inside the <view> that opens on line 3"
        ),
        ("<document>\n<objects>\n", "inside the <objects> that opens on line 2"),
        ("<document>\n<<<<<<< HEAD\n</document>", "2:1: error: the XML is malformed"),
        ("<archive/>", "not a storyboard or xib"),
        (String(repeating: "<document>", count: 220), "nested more than 200 deep"),
    ]) func aBrokenFileIsAnErrorWithItsLine(text: String, expected: String) throws {
        try withApp(["A.xib": Data(text.utf8)]) { platform in
            let message = errorMessage { try InterfaceDocument.read(platform.bundles[0].files[0]) }
            #expect(message.contains("A.xib:") && message.contains(expected), "\(message)")
        }
    }

    @Test func attributedTextKeepsEachFragmentsFont() throws {
        let fragments = [12, 20, 20].map {
            """
            <fragment content="ab"><attributes><font key="NSFont" size="\($0)" name=".SFNSText"/>
            <color key="NSColor" white="0"/><paragraphStyle key="NSParagraphStyle"/></attributes></fragment>
            """
        }
        let xib = """
            <document><objects><label><rect key="frame"/>
            <attributedString key="attributedText">\(fragments.joined())</attributedString>
            </label></objects></document>
            """
        try withApp(["A.xib": Data(xib.utf8)]) { _ in
            let text = try #require(
                (Bundle.main.loadNibNamed("A", owner: nil)?.first as? UILabel)?.attributedText)
            let fonts = [0, 2, 4].map { text.attribute(.font, at: $0, effectiveRange: nil) as? UIFont }
            #expect(fonts.map { $0?.pointSize } == [12, 20, 20])
        }
    }

    @Test func aHugeFileIsRefused() throws {
        try withApp(["A.xib": Data(count: 17 << 20)]) { platform in
            #expect(
                errorMessage { try InterfaceDocument.read(platform.bundles[0].files[0]) }.hasSuffix(
                    "at most 16 MB"))
        }
    }
}
