import TesseraLayout
import Testing

@testable import TesseraUIKit

@MainActor @Suite struct SegueTests {
    final class Start: UIViewController, @preconcurrency SelectorResolving {
        var calls: [String] = []

        func ring(_ sender: UIButton) { calls.append("ring \(sender.tag)") }
        func back(_ segue: UIStoryboardSegue) { calls.append("back from \(segue.source.title ?? "")") }

        func _method(named name: String) -> Selector? {
            [Selector("ring:", method: Start.ring), Selector("back:", method: Start.back)].first {
                $0.description == name
            }
        }

        override func prepare(for segue: UIStoryboardSegue, sender: Any?) {
            calls.append("prepare \(segue.identifier ?? "") \(segue.destination.isViewLoaded)")
        }
    }

    static let storyboard = """
        <document initialViewController="start"><scenes>
        <scene><objects><viewController id="start" customClass="Start" sceneMemberID="viewController">
          <view key="view" id="v1"><subviews>
            <button id="b1" tag="3"><rect key="frame" x="0" y="200" width="100" height="44"/><connections>
              <action selector="ring:" destination="start" eventType="touchUpInside" id="a1"/>
              <segue destination="end" kind="presentation" modalPresentationStyle="fullScreen" identifier="go" id="s1"/>
            </connections></button>
          </subviews></view>
        </viewController></objects></scene>
        <scene><objects><viewController id="end" title="End" sceneMemberID="viewController">
          <view key="view" id="v2"><connections>
            <outletCollection property="gestureRecognizers" destination="tap" appends="YES" id="o1"/>
          </connections></view>
        </viewController>
        <tapGestureRecognizer id="tap"><connections>
          <segue destination="exit" kind="unwind" unwindAction="back:" id="s2"/>
        </connections></tapGestureRecognizer>
        <exit id="exit" sceneMemberID="exit"/></objects></scene>
        </scenes></document>
        """

    @Test func aButtonSendsItsActionAndItsSegueAndARecogniserUnwinds() throws {
        try withApp(["Main.storyboard": Self.storyboard.bytes]) { platform in
            platform.classes = ["Start": Start.self]
            let start = try #require(
                UIStoryboard(name: "Main", bundle: nil).instantiateInitialViewController() as? Start)
            platform.window.show(start)
            platform.window.tap(at: CGPoint(x: 50, y: 220))
            platform.window.layoutUntilSettled()
            #expect(start.presentedViewController?.title == "End" && start.view.window == nil)
            platform.window.tap(at: CGPoint(x: 50, y: 220))
            platform.window.layoutUntilSettled()
            #expect(start.calls == ["ring 3", "prepare go false", "back from End"])
            #expect(
                start.presentedViewController == nil && start.view.window != nil && platform.standIns.isEmpty)
        }
    }
}
