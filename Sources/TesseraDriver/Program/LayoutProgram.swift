import TesseraLayout
import TesseraUIKit
import TesseraWire

/// The process that runs a user's layout. The rewriter writes the main.swift that fills it in and serves.
@MainActor public struct LayoutProgram {
    /// The classes that take preferred attributes. Asking every cell is slow, so the others are spared.
    public var selfSizingClasses: Set<String> = []
    /// The classes that decide where scrolling stops.
    public var snappingClasses: Set<String> = []
    /// Whether the sources keep anything that would outlast one scene.
    public var hasGlobalState: Bool = false
    /// What the rewriter had to say.
    public var warnings: [String] = []
    /// What to say if a class's property, or with none the cast of the view's delegate, is `nil`.
    public var delegates: [(className: String, property: String, warning: String)] = []

    let makeLayout: (SceneSource) -> UICollectionViewLayout
    let delegate: (SceneSource) -> any UICollectionViewDelegate

    public init(
        makeLayout: @escaping (SceneSource) -> UICollectionViewLayout,
        delegate: @escaping (SceneSource) -> any UICollectionViewDelegate
    ) {
        (self.makeLayout, self.delegate) = (makeLayout, delegate)
    }

    /// Answers the host until it goes.
    public func serve() {
        confineProcess()
        UIApplication.currentPlatform = DriverPlatform()
        var session: Session?
        while var wire = Channel.inherited.receive() {
            orFail {
                let request: Request = try wire.read()
                guard request == .open else { return try session?.answer(request, reading: &wire) }
                (session, Self.owners) = (nil, [])
                for warning in warnings { warn(warning) }
                let opened = try Session(
                    of: self, scene: wire.read(), isSample: wire.read(), measurer: HostMeasurer(), warn: warn)
                session = opened
                let hasProvider = (opened.layout as? UICollectionViewCompositionalLayout)?.hasSectionProvider
                return Channel.inherited.answer(
                    Opening(
                        contentOffset: opened.contentOffset, hasSectionProvider: hasProvider ?? false,
                        isReusable: !hasGlobalState))
            }
        }
    }

    /// The warnings of `delegates` that hold for this layout.
    func missingDelegates(of layout: UICollectionViewLayout) -> [String] {
        guard !delegates.isEmpty else { return [] }
        return layout.lineage.flatMap { mirror in
            delegates.filter { className, property, _ in
                let value = mirror.children.first { $0.label == property }?.value
                return className == mirror.className
                    && value.map { Mirror(reflecting: $0).children.isEmpty } ?? property.isEmpty
            }.map(\.warning)
        }
    }

    private func warn(_ warning: String) { Channel.inherited.send(Reply.warning, warning) }

    // MARK: For the code that the rewriter adds

    private static var owners: [Any] = []

    public static var collectionView: UICollectionView { SceneSource.current.collectionView }

    /// Keeps the controller that made the layout, which its closures may hold only weakly.
    public static func retain(_ owner: Any) {
        (owner as? UIView)?.frame = collectionView.frame
        owners.append(owner)
    }

    public static func layout(_ layout: UICollectionViewLayout?) -> UICollectionViewLayout {
        guard let layout else { fail("the function returned nil in place of a layout") }
        return layout
    }

    public static func layout(_ section: NSCollectionLayoutSection?) -> UICollectionViewLayout {
        layout(section.map(UICollectionViewCompositionalLayout.init))
    }
}

extension UICollectionViewLayout {
    /// Whether the layout's class, or one that it inherits from, has one of these names.
    func isKind(ofAny names: Set<String>) -> Bool { lineage.contains { names.contains($0.className) } }

    fileprivate var lineage: [Mirror] {
        Array(sequence(first: Mirror(reflecting: self), next: \.superclassMirror))
    }
}

extension Mirror {
    /// As the source declares it, without generic arguments.
    fileprivate var className: String { String("\(subjectType)".prefix { $0 != "<" }) }
}

extension Channel {
    fileprivate func answer(_ value: some WireValue) {
        send(Reply.answer, value)
    }
}

extension Session {
    fileprivate func answer(_ request: Request, reading wire: inout Wire) throws {
        let position: ScrollPosition = try wire.read()
        move(to: position)
        let host = Channel.inherited
        switch request {
        case .open: break
        case .resize:
            resize(to: try wire.read())
            host.answer(contentOffset)
        case .outline: host.answer(outline)
        case .allElements: host.answer(allElements())
        case .elementsInRect: host.answer(elements(in: try wire.read()))
        case .item: host.answer(try cell(wire.read(), inSection: wire.read()))
        case .targetOffset: host.answer(targetContentOffset(forProposed: try wire.read()))
        case .targetRowOffset: host.answer(try targetOffset(inSection: wire.read(), forProposed: wire.read()))
        case .audit: host.answer(Audit(of: self).report())
        case .step: host.answer(try perform(wire.read()))
        case .strayElements: host.answer(strayElements)
        }
    }
}
