import TesseraLayout

// Each message is its length, its kind, and then the values that its kind lists.

/// What Tessera asks of the layout's process. All but `open` begin with a `ScrollPosition`.
package enum Request: CaseIterable, ListedWireValue {
    /// An `OpenRequest`, for an `Opening`. Ends whatever was open before.
    case open
    /// A `Scene` with another screen, to which the collection view turns, for its resting `Point`.
    case resize
    /// For an `AttributeList` with no elements.
    case outline
    /// For the `[StandIn]` of everything that has been asked so far.
    case standIns
    /// For `[Attributes]`.
    case allElements
    /// A `Rect`, for `[Attributes]`.
    case elementsInRect
    /// An item and a section, for `Attributes?`.
    case item
    /// A proposed `Point`, for a `Point`.
    case targetOffset
    /// A section and a proposed offset, for a `Double`.
    case targetRowOffset
    /// For an `AuditReport`.
    case audit
    /// A `HostedStep`, for a `StepAnswer`.
    case step
    /// For the `[Attributes]` of cells that the layout returns and that have no item.
    case strayElements
}

/// What the layout's process says. It may say any of the others before its `answer`.
package enum Reply: CaseIterable, ListedWireValue {
    /// What the request was for.
    case answer
    /// A message and perhaps its `path:line:column`, after which the process ends.
    case failure
    /// A `String`.
    case warning
    /// A `Content` and a maximum width, for a `Size`.
    case measureContent
    /// A path, for a `Size`.
    case measureImage
    /// Text, a font size, whether it is bold, a `Style` and a maximum width, for a `Size`.
    case measureText
    /// An `AssetQuestion`, for what that says.
    case measureAsset
}

/// Where the collection view and its orthogonal rows have been scrolled to.
package struct ScrollPosition: WireValue, Equatable, Sendable {
    package var contentOffset: Point
    /// By section. A row that is not here lies where the scene put it.
    package var rows: [Int: Double] = [:]

    package init(contentOffset: Point) { self.contentOffset = contentOffset }
    package init(from wire: inout Wire) throws { (contentOffset, rows) = try (wire.read(), wire.read()) }
    package func write(to wire: inout Wire) { wire.write(contentOffset, rows) }
}

/// A scene to open, with what a screen needs besides.
package struct OpenRequest: WireValue, Sendable {
    package var scene: Scene
    /// Whether the scene's sections are Tessera's own, and not the user's.
    package var isSample: Bool
    /// The property that holds the screen's collection view, if the user named one.
    package var collection: String?
    /// The absolute paths of the app's files other than code.
    package var resources: [String]

    package init(scene: Scene, isSample: Bool, collection: String?, resources: [String]) {
        (self.scene, self.isSample, self.collection, self.resources) = (
            scene, isSample, collection, resources
        )
    }

    package init(from wire: inout Wire) throws {
        try self.init(
            scene: wire.read(), isSample: wire.read(), collection: wire.read(), resources: wire.read())
    }

    package func write(to wire: inout Wire) { wire.write(scene, isSample, collection, resources) }
}

/// What is known once a layout has been made and prepared.
package struct Opening: WireValue, Sendable {
    /// The scene's offset, after any snapping.
    package var contentOffset: Point
    /// Whether it is a compositional layout whose sections may differ.
    package var hasSectionProvider: Bool
    /// Whether the process can open another scene without this one showing through.
    package var isReusable: Bool
    /// Whether a whole screen is running, and not a layout alone.
    package var isScreen: Bool

    package init(contentOffset: Point, hasSectionProvider: Bool, isReusable: Bool, isScreen: Bool) {
        (self.contentOffset, self.hasSectionProvider) = (contentOffset, hasSectionProvider)
        (self.isReusable, self.isScreen) = (isReusable, isScreen)
    }

    package init(from wire: inout Wire) throws {
        try self.init(
            contentOffset: wire.read(), hasSectionProvider: wire.read(), isReusable: wire.read(),
            isScreen: wire.read())
    }

    package func write(to wire: inout Wire) {
        wire.write(contentOffset, hasSectionProvider, isReusable, isScreen)
    }
}
