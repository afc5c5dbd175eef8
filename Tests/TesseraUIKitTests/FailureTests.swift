import TesseraLayout
import Testing

@testable import TesseraUIKit

private final class Album: UIView {}
private final class Field: UITextField {}
private final class Settings: UIViewController {}

private func xib(_ element: String, class name: String, outlet: String) -> [UInt8] {
    """
    <document><objects><\(element) id="a" customClass="\(name)"><rect key="frame" width="9" height="9"/>
    <connections><outlet property="\(outlet)" destination="a"/></connections>
    </\(element)></objects></document>
    """.bytes
}

private let files: [String: [UInt8]] = [
    "Album.xib": xib("view", class: "Album", outlet: "caption"),
    "Field.xib": xib("textField", class: "Field", outlet: "delegate"),
    "Lost.xib": xib("view", class: "Lost", outlet: "caption"),
    "Main.storyboard": """
    <document><scenes><scene><objects>
    <viewController id="a" storyboardIdentifier="Settings" customClass="Settings" sceneMemberID="viewController">
    <connections><segue identifier="showAbout" kind="show" destination="a"/></connections>
    </viewController></objects></scene></scenes></document>
    """.bytes,
    "A.xcassets/Brand Color.colorset/Contents.json":
        #"{"colors": [{"color": {"components": {"red": "1.0", "green": "0.0", "blue": "0.0"}}}]}"#.bytes,
    "A.xcassets/Crest.imageset/Contents.json": "{}".bytes,
    "menu.json": [],
]

@MainActor @Suite struct FailureTests {
    enum Fault: String, CaseIterable, Codable {
        case strangers = "is between views that have no common ancestor"
        case mixedEdges = "mixes leading or trailing with left or right"
        case outlet = "Album has no outlet 'caption'"
        case scene = "has no scene with the identifier 'Setings'; did you mean 'Settings'?"
        case segue = "has no segue with the identifier 'showAbuot'; did you mean 'showAbout'?"
        case nib = "the file is spelt Album.xib"
        case image = #"it is spelt "Crest""#
        case color = #"it is spelt "Brand Color""#
        case file = #"it is spelt "menu.json""#

        @MainActor func commit() {
            let view = UIView()
            let main = UIStoryboard(name: "Main", bundle: nil)
            switch self {
            case .strangers: view.topAnchor.constraint(equalTo: platform.window.topAnchor).isActive = true
            case .mixedEdges: view.leftAnchor.constraint(equalTo: view.trailingAnchor).isActive = true
            case .outlet: Bundle.main.loadNibNamed("Album", owner: nil)
            case .scene: _ = main.instantiateViewController(withIdentifier: "Setings")
            case .segue: main.settings.performSegue(withIdentifier: "showAbuot", sender: nil)
            case .nib: Bundle.main.loadNibNamed("album", owner: nil)
            case .image: _ = UIImage(named: "crest")
            case .color: _ = UIColor(named: "brand color")
            case .file: _ = Bundle.main.url(forResource: "Menu", withExtension: "json")
            }
        }
    }

    static func inApp(_ body: (DetachedPlatform) throws -> Void) throws {
        try withApp(files) { platform in
            platform.classes = ["Album": Album.self, "Field": Field.self, "Settings": Settings.self]
            try body(platform)
        }
    }

    @Test(arguments: Fault.allCases) func aFaultStopsTheAppWithItsCause(fault: Fault) async throws {
        let result = await #expect(processExitsWith: .failure, observing: [\.standardErrorContent]) {
            [fault = fault as Fault] in
            try await MainActor.run { try FailureTests.inApp { _ in fault.commit() } }
        }
        let message = String(decoding: result?.standardErrorContent ?? [], as: UTF8.self)
        #expect(message.contains(fault.rawValue))
    }

    @Test func whatUIKitAcceptsDoesNotFail() throws {
        try Self.inApp { platform in
            Bundle.main.loadNibNamed("Field", owner: nil)
            Bundle.main.loadNibNamed("Lost", owner: nil)
            UIStoryboard(name: "Main", bundle: nil).settings.performSegue(
                withIdentifier: "showAbout", sender: nil)
            #expect(UIColor(resource: ColorResource(name: "brand", bundle: .main)) == .red)
            #expect(ImageResource(name: "crest", bundle: .main).name == "Crest")
            #expect(Bundle.main.url(forResource: "other", withExtension: "json") == nil)
            #expect(platform.standIns.map(\.subject) == ["Lost"])
        }
    }

    @Test func aStretchedPlaceholderIsOutOfShape() throws {
        try withApp { _ in
            let view = UIImageView(width: 20, height: 60)
            view.image = UIImage(named: "Meadow")
            let heights = [UIView.ContentMode.scaleAspectFill, .scaleToFill].map { mode in
                view.contentMode = mode
                return CGPath(view.captured.layer.parts.first?.layer.shape?.path ?? ViewPath()).boundingBox
                    .height
            }
            #expect(heights[0] > 0 && abs(heights[1] - 3 * heights[0]) < 1e-6)
        }
    }

    @Test func aHiddenListHasNoPlaceForItsElements() throws {
        let window = try useDevice().window
        let list = UICollectionView(frame: window.bounds, collectionViewLayout: UICollectionViewFlowLayout())
        window.addSubview(list)
        for isHidden in [false, true] {
            list.isHidden = isHidden
            #expect(
                ViewAttributes.tree(of: window, around: list).flattened().contains(where: \.holdsElements)
                    != isHidden)
        }
    }
}

extension UIStoryboard {
    fileprivate var settings: UIViewController { instantiateViewController(withIdentifier: "Settings") }
}
