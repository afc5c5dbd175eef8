import TesseraBuild
import TesseraLayout
import TesseraUIKit
import TesseraWire

/// One of the app's controllers or views, in a window, taken through its life cycle.
@MainActor final class RunningScreen {
    let platform: ScreenPlatform
    let program: ScreenProgram
    /// The controller or view that was named.
    let subject: UIResponder
    private let sizing: ViewSizing
    private var isLengthened: Bool = false

    var window: UIWindow { platform.window }

    init(of program: ScreenProgram, opening request: OpenRequest) {
        var scene = request.scene
        if request.isSample { scene.sections = [] }
        let platform = ScreenPlatform(
            scene: scene, bundles: request.bundles.map { Self.nearestFirst($0, to: program.place.file) },
            classes: program.classes)
        UIApplication.currentPlatform = platform
        let log = SkipLog.shared
        log.harmless = Set(request.harmless)
        log.judge.hasInventedItems = !scene.sections.isEmpty
        for site in Site.alwaysSkipped { log.note(site: site) }
        if program.registersDefaults { UserDefaults.noteUnregisteredRead = platform.noteUnregisteredDefault }

        platform.window.fit(to: scene)
        guard let made = platform.callApp(.setUp, program.makeScreen) else {
            endRun(platform.failureOfLastTrap(stopping: "making \(program.name)"))
        }
        guard let subject = made as? UIResponder, subject is UIViewController || subject is UIView else {
            endRun(Failure(.badInput, "\(program.name) gave no view controller or view"))
        }
        self.platform = platform
        self.program = program
        self.subject = subject
        sizing = ViewSizing(of: subject, viewSize: scene.viewSize, isOnDevice: request.isOnDevice)
        guard platform.callApp(.setUp, show) != nil else {
            endRun(platform.failureOfLastTrap(stopping: program.name))
        }
    }

    /// Runs what the app has queued, and lays out, until neither leaves anything to do.
    func settle() {
        layOut()
        WorkQueue.drain { layOut() }
    }

    /// Gives the window the size, safe area and traits of a scene.
    func fitWindow(to scene: Scene) {
        platform.scene = scene
        isLengthened = false
        window.fit(to: sizing.scene(scene))
    }

    /// Makes the window longer than its device, until `fitWindow` is next called.
    func lengthenWindow(by length: Double, on axis: Axis) {
        var size = window.bounds.size.model
        size[axis] += length
        isLengthened = true
        window.frame.size = CGSize(size)
        settle()
    }

    /// Calls a method of the screen's that takes no arguments, and says whether there is one.
    func call(_ name: String) -> Bool {
        let owners = [subject] + ((subject as? UIViewController)?.descendants ?? [])
        let exists = platform.callApp(.setUp) {
            program.methods.contains { $0.name == name && owners.contains(where: $0.call) }
        }
        return exists ?? true
    }

    /// The window's views. Those of `list` are left out, since they are the attribute list's elements.
    func windowAttributes(around list: (any ListView)?) -> WindowAttributes {
        let origin = list.map { $0.convert($0.bounds.origin, to: nil).model } ?? .zero
        var attributes = WindowAttributes(size: window.bounds.size.model, origin: origin)
        attributes.views = ViewAttributes.tree(
            of: window, around: list, owners: [subject])
        attributes.safeArea = window.safeAreaInsets.model
        return attributes
    }

    /// Every stand-in so far. One with no place of its own is put at the screen's declaration.
    func standIns(with list: (any ListView)?) -> [StandIn] {
        let fillsWindow = list.map { $0.convert($0.bounds, to: nil).size == window.bounds.size }
        let shape: ScreenShape = fillsWindow.map { $0 ? .listAlone : .listAmongViews } ?? .noList
        let all =
            SkipLog.shared.standIns(in: shape) + platform.standIns + doubts(about: list as? UICollectionView)
        return all.map { standIn in
            var placed = standIn
            if standIn.kind == .sample, standIn.affects == .items {
                placed.declaration = list?.listCore.dataSource.map { typeName(of: type(of: $0)) }
                placed.code = SkipLog.shared.codeOfSampleItems(countedBy: program.countingCode)
            }
            guard standIn.file == nil else { return placed }
            placed.file = program.place.file
            placed.line = program.place.line
            return placed
        }
    }

    private func show() {
        fitWindow(to: platform.scene)
        if let controller = subject as? UIViewController {
            window.show(ScreenProgram.storyboardRoot ?? controller)
        } else if let view = subject as? UIView {
            sizing.add(view, to: window)
        }
        settle()
    }

    /// A view's fitting size can depend on the frame that it was last given, but settles within a few passes.
    private func layOut(passes: Int = 4) {
        window.layoutUntilSettled()
        if passes > 0, !isLengthened, sizing.resizeIfNeeded(in: window) { layOut(passes: passes - 1) }
    }

    /// What whoever makes the screen would have given its collection view.
    private func doubts(about view: UICollectionView?) -> [StandIn] {
        guard let view else { return [] }
        var doubts: [StandIn] = []
        if view.collectionViewLayout === ScreenProgram.guessed {
            let message =
                "\(program.name) is given its layout by whoever makes it, and a plain flow layout stands in. "
            doubts.append(
                StandIn(
                    .sample, for: "collectionViewLayout", affects: .frames, message: message + program.remedy)
            )
        }
        if view.delegate == nil, view.collectionViewLayout is UICollectionViewFlowLayout,
            let owner = sequence(first: view as UIResponder, next: \.next).first(where: {
                $0 is any ItemSizeCallback
            })
        {
            let message =
                "the collection view has no delegate yet, so the sizes that \(type(of: owner)) gives are not used; "
                + "preview code can take the screen further"
            doubts.append(StandIn(.estimate, for: "delegate", affects: .frames, message: message))
        }
        return doubts
    }

    /// Several targets may each have a resource of one name, and the screen's own lies nearest to it.
    private static func nearestFirst(_ bundle: AppBundle, to file: String) -> AppBundle {
        guard bundle.isInferred else { return bundle }
        let ranked = bundle.files.map { path in
            (path, zip(path.utf8, file.utf8).prefix { $0 == $1 }.count { $0.0 == UInt8(ascii: "/") })
        }
        var ordered = bundle
        ordered.files = ranked.sorted { $0.1 > $1.1 }.map(\.0)
        return ordered
    }
}

extension UIViewController {
    var descendants: [UIViewController] { children.flatMap { [$0] + $0.descendants } }
}
