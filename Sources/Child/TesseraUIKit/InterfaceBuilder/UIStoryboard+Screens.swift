extension UIStoryboard {
    /// A scene and the storyboard that has it.
    private typealias Place = (storyboard: UIStoryboard, scene: InterfaceElement)

    /// Makes the controller of a class from its scene, inside the bars that segues show it under.
    ///
    /// The controllers around it are plain ones with the storyboard's titles and items, so that no other screen's
    /// code runs.
    ///
    /// - Returns: The controller to show in a window and the one that was asked for, or `nil` if no scene has the class.
    package static func screen(ofClass name: String, creator: ((NSCoder) -> UIViewController?)? = nil) -> (
        root: UIViewController, screen: UIViewController
    )? {
        for path in InterfaceDocument.paths(ending: "storyboard", where: "customClass", is: name) {
            let storyboard = UIStoryboard(document: .load(path))
            guard let scene = storyboard.scenes.first(where: { $0.customClass == name }) else { continue }
            let screen = storyboard.instantiate(scene, creator: creator)
            var visited: Set<ObjectIdentifier> = []
            return (surround([screen], at: (storyboard, scene), visited: &visited) ?? screen, screen)
        }
        return nil
    }

    /// The outermost container of a stack of controllers whose first is at `place`, if the storyboard gives one.
    private static func surround(
        _ stack: [UIViewController], at place: Place, visited: inout Set<ObjectIdentifier>
    ) -> UIViewController? {
        guard visited.insert(ObjectIdentifier(place.scene)).inserted else { return nil }
        for (segue, source) in segues(to: place) {
            let outer: UIViewController
            switch (segue["relationship"] ?? segue["kind"], stack.count) {
            case ("rootViewController", _):
                let navigation = plainController(UINavigationController(), for: source)
                navigation.viewControllers = stack
                outer = navigation
            case ("viewControllers", 1): outer = tabBarController(at: source, showing: stack[0], by: segue)
            case ("masterViewController", 1)
            where UIScreen.main.traitCollection.horizontalSizeClass == .compact:
                // A collapsed split view shows only this column, inside whatever holds the split view.
                assign(plainController(UIViewController(), for: source).tabBarItem) {
                    stack[0].tabBarItem = $0
                }
                return surround(stack, at: source, visited: &visited)
            case ("show", _) where !(stack[0] is UINavigationController), ("push", _):
                if let root = surround(
                    [plainController(UnloadedScene(), for: source)] + stack, at: source, visited: &visited)
                {
                    return root
                }
                continue
            default: continue
            }
            if let name = source.scene.customClass {
                source.scene.report(
                    .placeholder, for: name, affects: .look,
                    "a plain \(type(of: outer)) stands in for \(name)")
            }
            return surround([outer], at: source, visited: &visited) ?? outer
        }
        return nil
    }

    private static func tabBarController(
        at place: Place, showing shown: UIViewController, by segue: InterfaceElement
    ) -> UIViewController {
        let tabs = plainController(UITabBarController(), for: place)
        tabs.viewControllers = place.scene.list("connections").filter {
            $0["relationship"] == "viewControllers"
        }.map { other in
            guard other !== segue, let scene = place.storyboard.document[id: other["destination"]] else {
                return shown
            }
            return plainController(UnloadedScene(), for: (place.storyboard, scene))
        }
        tabs.selectedViewController = shown
        return tabs
    }

    /// A controller with a scene's titles and bar settings, and none of its views or classes.
    private static func plainController<Controller: UIViewController>(
        _ controller: Controller, for place: Place
    ) -> Controller {
        let loader = InterfaceLoader(document: place.storyboard.document)
        loader.configureBars(of: controller, from: place.scene, withButtons: false)
        return controller
    }

    /// The segues that lead to a scene, from its own storyboard or through a reference in another. Relationships come first.
    private static func segues(to place: Place) -> [(segue: InterfaceElement, source: Place)] {
        var targets = [place]
        for path in InterfaceDocument.paths(
            ending: "storyboard", where: "storyboardName", is: place.storyboard.document.name)
        {
            let document: InterfaceDocument
            do { document = try InterfaceDocument.read(path) } catch {
                // The screen does not load this file, so a fault in it only loses the bars.
                reportStandIn(
                    .placeholder, for: String(path.fileName), affects: .frames,
                    "the bars that this storyboard may put around the screen are left out: \(error.firstMessage)",
                    file: path)
                continue
            }
            let other = UIStoryboard(document: document)
            targets += other.scenes.filter { reference in
                reference["storyboardName"] == place.storyboard.document.name
                    && reference["referencedIdentifier"].map { $0 == place.scene["storyboardIdentifier"] }
                        ?? (place.scene === place.storyboard.initialScene)
            }.map { (other, $0) }
        }
        let found = targets.flatMap { storyboard, target in
            storyboard.scenes.flatMap { scene in
                scene.elementsFromHereDown.filter { $0.name == "segue" && $0["destination"] == target.id }.map
                {
                    (segue: $0, source: (storyboard: storyboard, scene: scene))
                }
            }
        }
        return found.filter { $0.segue["kind"] == "relationship" }
            + found.filter { $0.segue["kind"] != "relationship" }
    }
}

/// Holds the place of a scene behind the screen, or on another tab. It shows only if a step goes there.
private final class UnloadedScene: UIViewController {
    override func viewDidLoad() {
        view.placeholderReason =
            "only the screen's own scene is loaded; start from \"@main\" to reach the others"
    }
}
