import TesseraLayout
import TesseraUIKit
import TesseraWire

/// A screen that has been taken through its life cycle, and the collection view that was chosen from it.
@MainActor final class RunningScreen: OpenScene {
    let probe: ListProbe
    private let program: ScreenProgram
    private let platform: ScreenPlatform
    private let screen: AnyObject

    init(of program: ScreenProgram, opening request: OpenRequest) {
        var scene = request.scene
        if request.isSample { scene.sections = [] }
        let platform = ScreenPlatform(
            scene: scene, resources: Self.nearestFirst(request.resources, to: program.place.file),
            classes: program.classes)
        UIApplication.currentPlatform = platform
        for (number, site) in Site.all.enumerated() where site.isAlwaysSkipped {
            SkipLog.shared.note(site: number)
        }
        if program.registersDefaults { UserDefaults.noteUnregisteredRead = platform.noteUnregisteredDefault }
        let window = platform.window
        window.fit(to: scene)

        guard let made = platform.callApp(.setUp, program.makeScreen) else {
            platform.failAfterTrap(stopping: "making \(program.name)")
        }
        guard let screen = made, screen is UIViewController || screen is UIView else {
            program.fail("\(program.name) gave no view controller or view")
        }
        let isShown: Void? = platform.callApp(.setUp) {
            if let controller = screen as? UIViewController {
                window.show(ScreenProgram.storyboardRoot ?? controller)
            }
            if let view = screen as? UIView { window.show(view) }
            Self.settle(window)
        }
        if isShown == nil { platform.failAfterTrap(stopping: program.name) }

        let finder = CollectionFinder(screen: screen, window: window, program: program)
        if let (message, position) = SkipLog.shared.fatalSkip(hasSeveralCollections: finder.shown.count > 1) {
            endRun(message, at: position)
        }
        let hooks = ScreenHooks(
            settle: { Self.settle(window) },
            resize: { resized in
                platform.scene = resized
                window.fit(to: resized)
            },
            call: { name in
                let owners = [screen] + ((screen as? UIViewController)?.descendants ?? [])
                let earlier = SkipLog.shared.skips.count
                let exists = program.methods.contains { $0.name == name && owners.contains(where: $0.call) }
                if let (message, position) = SkipLog.shared.ownCrash(in: name, after: earlier) {
                    endRun(message, at: position)
                }
                return exists
            }, selfSizingClasses: program.selfSizingClasses, snappingClasses: program.snappingClasses)
        let collectionView = finder.collectionView(named: request.collection)
        platform.collectionView = collectionView
        probe = ListProbe(
            screen: collectionView, scene: scene, hooks: hooks,
            warn: warnHost)
        (self.program, self.platform, self.screen) = (program, platform, screen)
    }

    var opening: Opening {
        Opening(
            contentOffset: probe.contentOffset, hasSectionProvider: false, isReusable: false, isScreen: true
        )
    }

    var outline: AttributeList {
        var list = probe.outline
        let (window, view) = (platform.window, probe.view)
        var attributes = WindowAttributes(
            size: window.bounds.size.model, origin: view.convert(view.bounds.origin, to: nil).model)
        (attributes.views, attributes.safeArea) = (
            ViewAttributes.tree(of: window, around: view, owners: [screen]), window.safeAreaInsets.model
        )
        list.window = attributes
        return list
    }

    var standIns: [StandIn] {
        let view = probe.view
        let frame = view.convert(view.bounds, to: nil)
        let fillsWindow = frame.size == platform.window.bounds.size
        var standIns = SkipLog.shared.standIns(isSurrounded: !fillsWindow) + platform.standIns
        if view.collectionViewLayout === ScreenProgram.guessed {
            let message =
                "\(program.name) is given its layout by whoever makes it, and a plain flow layout stands in"
            standIns.append(
                StandIn(
                    .sample, for: "collectionViewLayout", affects: .frames,
                    message: message + ". " + program.remedy))
        }
        if view.delegate == nil, view.collectionViewLayout is UICollectionViewFlowLayout,
            let owner = sequence(first: view as UIResponder, next: \.next).first(where: {
                $0 is any ItemSizeCallback
            })
        {
            let message =
                "the collection view has no delegate yet, so the sizes that \(type(of: owner)) gives are not used; preview code can take the screen further"
            standIns.append(StandIn(.estimate, for: "delegate", affects: .frames, message: message))
        }
        if frame.intersection(platform.window.bounds).isEmpty {
            let message = "the collection view lies outside the window, so the picture shows none of it"
            standIns.append(StandIn(.estimate, for: "list frame", affects: .frames, message: message))
        }
        return standIns.map { standIn in
            guard standIn.file == nil else { return standIn }
            var placed = standIn
            placed.file = program.place.file
            placed.line = program.place.line
            return placed
        }
    }

    /// Runs what the app has queued, and lays out, until neither leaves anything to do.
    private static func settle(_ window: UIWindow) {
        window.layoutUntilSettled()
        WorkQueue.drain { window.layoutUntilSettled() }
    }

    /// Several targets may each have a resource of one name, and the screen's own lies nearest to it.
    private static func nearestFirst(_ paths: [String], to file: String) -> [String] {
        let ranked = paths.map { path in
            (path, zip(path.utf8, file.utf8).prefix { $0 == $1 }.count { $0.0 == UInt8(ascii: "/") })
        }
        return ranked.sorted { $0.1 > $1.1 }.map(\.0)
    }
}

extension ScreenProgram {
    func fail(_ message: String) -> Never {
        endRun(message, at: FilePosition(file: place.file, line: place.line))
    }
}

extension UIViewController {
    var descendants: [UIViewController] { children.flatMap { [$0] + $0.descendants } }
}
