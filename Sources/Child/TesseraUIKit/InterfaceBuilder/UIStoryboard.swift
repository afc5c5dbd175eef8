import TesseraLayout

@preconcurrency @MainActor open class UIStoryboard: NSObject {
    let document: InterfaceDocument

    /// The scenes that are being made, by which one that contains itself is noticed.
    ///
    /// A trap can leave a scene here, so only several repeats count.
    private static var scenesInProgress: [InterfaceElement] = []

    public convenience init(name: String, bundle storyboardBundleOrNil: Bundle?) {
        let bundle = (storyboardBundleOrNil ?? .main).resources
        guard let path = InterfaceDocument.path(ofFileNamed: name, ending: "storyboard", in: bundle) else {
            InterfaceDocument.failToFind(name, ending: "storyboard", in: bundle)
        }
        self.init(document: .load(path))
    }

    init(document: InterfaceDocument) { self.document = document }

    open func instantiateInitialViewController() -> UIViewController? { initialScene.map { instantiate($0) } }
    open func instantiateViewController(withIdentifier identifier: String) -> UIViewController {
        instantiate(scene(identifier))
    }

    public func instantiateInitialViewController<Controller: UIViewController>(
        creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller? {
        initialScene.flatMap { instantiate($0, creator: creator) as? Controller }
    }

    public func instantiateViewController<Controller: UIViewController>(
        identifier: String, creator: ((NSCoder) -> Controller?)? = nil
    ) -> Controller {
        let element = scene(identifier)
        guard let controller = instantiate(element, creator: creator) as? Controller else {
            raiseException(
                "the scene '\(identifier)' of \(document.name).storyboard did not give a \(Controller.self)")
        }
        return controller
    }

    /// The elements of the storyboard's controllers, and of its references to those of others.
    var scenes: [InterfaceElement] {
        document.root.list("scenes").flatMap { $0.list("objects") }.filter {
            $0["sceneMemberID"] == "viewController"
        }
    }

    var initialScene: InterfaceElement? { document[id: document.root["initialViewController"]] }

    private func scene(_ identifier: String) -> InterfaceElement {
        guard let element = scenes.first(where: { $0["storyboardIdentifier"] == identifier }) else {
            let known = scenes.compactMap { $0["storyboardIdentifier"] }
            raiseException(
                "\(document.name).storyboard has no scene with the identifier '\(identifier)'"
                    + suggestion(for: identifier, among: known))
        }
        return element
    }

    func instantiateDestination(of segue: InterfaceElement, creator: ((NSCoder) -> UIViewController?)? = nil)
        -> UIViewController
    {
        guard let element = document[id: segue["destination"]] else {
            segue.refuse("the segue's destination is not in the file")
        }
        return instantiate(element, creator: creator)
    }

    func instantiate(_ element: InterfaceElement, creator: ((NSCoder) -> UIViewController?)? = nil)
        -> UIViewController
    {
        let outer = Self.scenesInProgress
        guard outer.count(where: { $0 === element }) < 8 else {
            Self.scenesInProgress = []
            element.refuse("the scene contains itself")
        }
        Self.scenesInProgress.append(element)
        defer { Self.scenesInProgress = outer }
        guard element.name != "viewControllerPlaceholder" else {
            return instantiateReference(element, creator: creator)
        }

        let loader = InterfaceLoader(document: document)
        let kind: AnyClass? = element.customClass.flatMap(platform.appClass)
        let controller =
            creator?(InterfaceCoder(element: element, loader: loader, kind: kind))
            ?? loader.makeController(
                element, base: InterfaceLoader.controllerClass(for: element.name) ?? UIViewController.self)
        loader.register(controller, for: element)
        for other in element.parent?.children ?? [] where other !== element { _ = loader.makeObject(other) }
        loader.connect()
        return controller
    }

    private func instantiateReference(_ element: InterfaceElement, creator: ((NSCoder) -> UIViewController?)?)
        -> UIViewController
    {
        let name = element["storyboardName"] ?? document.name
        let named = element["bundleIdentifier"].flatMap(Bundle.init(identifier:))
        let bundle = named?.resources ?? AppResources.current.bundle(holding: document.path)
        guard let path = InterfaceDocument.path(ofFileNamed: name, ending: "storyboard", in: bundle) else {
            element.report(
                .placeholder, for: "\(name).storyboard", affects: .look,
                "there is no \(name).storyboard among the sources, so an empty controller stands in")
            return UIViewController()
        }
        let other = UIStoryboard(document: .load(path))
        guard let scene = element["referencedIdentifier"].map(other.scene) ?? other.initialScene else {
            element.refuse("\(name).storyboard has no initial view controller")
        }
        return other.instantiate(scene, creator: creator)
    }
}

func suggestion(for identifier: String, among known: [String]) -> String {
    closestMatch(to: identifier, among: known).map { "; did you mean '\($0)'?" } ?? ""
}
