import TesseraLayout
import TesseraUIKit
import TesseraWire

/// The process that runs one of the app's screens. The rewriter writes the main.swift that fills it in and serves.
@MainActor public struct ScreenProgram {
    /// The layout classes that take preferred attributes.
    public var selfSizingClasses: Set<String> = []
    /// The layout classes that decide where scrolling stops.
    public var snappingClasses: Set<String> = []
    /// The classes that storyboards and xibs name.
    public var classes: [String: AnyClass] = [:]
    /// The methods that steps call. Each says whether the object that it is given has it.
    public var methods: [(name: String, call: (AnyObject) -> Bool)] = []
    /// Where the screen is declared.
    public var place: (file: String, line: Int) = ("", 1)
    /// A hash of the tokens of the methods that count sections and items.
    public var countingCode: String = ""
    /// Has no effect.
    public var registersDefaults: Bool = false
    /// Makes the app delegate, if the app has one.
    public var makeAppDelegate: (() -> AnyObject)?
    /// The scene delegate to use if neither the app delegate nor Info.plist names one.
    public var sceneDelegateClass: AnyClass?
    /// The preview function to write if the screen is given its layout by whoever makes it.
    public var remedy: String = ""

    let name: String
    let makeScreen: () -> AnyObject?
    /// Whether the screen is whatever the app shows at launch.
    var showsMain: Bool { name == "@main" }
    /// The controller, with its bars, in which a storyboard shows the screen.
    private(set) static var storyboardRoot: UIViewController?
    /// The layout that stands for one which the screen's presenter would have passed in.
    private(set) static var guessed: UICollectionViewLayout?

    /// Creates a program for the controller or view that `makeScreen` gives.
    public init(name: String, makeScreen: @escaping () -> AnyObject?) {
        (self.name, self.makeScreen) = (name, makeScreen)
    }

    /// Answers the host until it goes. The app's globals outlast a scene, so each process opens only one.
    public func serve() {
        placeOfEntry = FilePosition(file: place.file, line: place.line)
        SkipLog.shared.isStrict = false
        serveHost {
            Session(of: RunningScreen(of: self, opening: $0), collection: $0.collection)
        }
    }

    /// Loads the screen from the storyboard or xib that has its class.
    public static func load(
        _ type: AnyClass, named name: String, creator: ((NSCoder) -> UIViewController?)? = nil
    ) -> AnyObject? {
        guard type is UIViewController.Type else {
            return UINib.holding(viewClass: name)?.instantiate(withOwner: nil).first as? UIView
        }
        let scene = UIStoryboard.screen(ofClass: name, creator: creator)
        storyboardRoot = scene?.root
        return scene?.screen
    }

    /// A plain flow layout, for an initializer that needs one.
    public static func guessedLayout() -> UICollectionViewFlowLayout {
        let layout = UICollectionViewFlowLayout()
        guessed = layout
        return layout
    }
}
