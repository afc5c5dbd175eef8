import TesseraLayout

/// Where the screen has been scrolled to. Copies of one open scene share a process, so each request says this.
package struct ScrollPosition: WireValue, Equatable, Sendable {
    package var contentOffset: Point
    /// The offsets of orthogonal rows, by section. A row that is not here lies where the scene put it.
    package var rows: [Int: Double] = [:]
    /// Whether a screen with no list is in a window so large that nothing is left to scroll.
    package var showsAllContent: Bool = false

    package init(contentOffset: Point) { self.contentOffset = contentOffset }

    package init(from wire: inout Wire) throws {
        contentOffset = try wire.read()
        rows = try wire.read()
        showsAllContent = try wire.read()
    }

    package func write(to wire: inout Wire) { wire.write(contentOffset, rows, showsAllContent) }
}

extension Coverage: WireValue {
    package init(from wire: inout Wire) throws {
        self = try Bool?(from: &wire).map { $0 ? .all : .visible } ?? .outline
    }

    package func write(to wire: inout Wire) { wire.write(self == .outline ? nil : self == .all) }
}

/// Asks for the window, the elements of its list, and the stand-ins of everything that has run so far.
package struct CaptureRequest: Request {
    package typealias Answer = AttributeList
    package static var kind: MessageKind { .capture }
    package let coverage: Coverage

    package init(coverage: Coverage) { self.coverage = coverage }
    package init(from wire: inout Wire) throws { try self.init(coverage: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(coverage) }
}

/// Asks for the list's elements in a rect, or for all of them.
package struct ElementsRequest: Request {
    package typealias Answer = [Attributes]
    package static var kind: MessageKind { .elements }
    package let rect: Rect?

    package init(rect: Rect?) { self.rect = rect }
    package init(from wire: inout Wire) throws { try self.init(rect: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(rect) }
}

/// Asks for one of the list's cells.
package struct ItemRequest: Request {
    package typealias Answer = Attributes?
    package static var kind: MessageKind { .item }
    package let item: Int
    package let section: Int

    package init(item: Int, section: Int) {
        self.item = item
        self.section = section
    }

    package init(from wire: inout Wire) throws { try self.init(item: wire.read(), section: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(item, section) }
}

/// Asks where scrolling would come to rest.
package struct TargetOffsetRequest: Request {
    package typealias Answer = Point
    package static var kind: MessageKind { .targetOffset }
    package let proposed: Point

    package init(proposed: Point) { self.proposed = proposed }
    package init(from wire: inout Wire) throws { try self.init(proposed: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(proposed) }
}

/// Asks where an orthogonal row would come to rest.
package struct TargetRowOffsetRequest: Request {
    package typealias Answer = Double
    package static var kind: MessageKind { .targetRowOffset }
    package let proposed: Double
    package let section: Int

    package init(proposed: Double, section: Int) {
        self.proposed = proposed
        self.section = section
    }

    package init(from wire: inout Wire) throws { try self.init(proposed: wire.read(), section: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(proposed, section) }
}

/// Asks for the cells that the layout returns and that have no item.
package struct StrayElementsRequest: Request {
    package typealias Answer = [Attributes]
    package static var kind: MessageKind { .strayElements }

    package init() {}
    package init(from wire: inout Wire) {}
    package func write(to wire: inout Wire) {}
}

/// Has the child examine the screen as it is.
package struct AuditRequest: Request {
    package typealias Answer = AuditReport
    package static var kind: MessageKind { .audit }

    package init() {}
    package init(from wire: inout Wire) {}
    package func write(to wire: inout Wire) {}
}

/// Gives the window another scene's size, and asks for the offset at which it rests.
package struct ResizeRequest: Request {
    package typealias Answer = Point
    package static var kind: MessageKind { .resize }
    package let scene: Scene

    package init(scene: Scene) { self.scene = scene }
    package init(from wire: inout Wire) throws { try self.init(scene: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(scene) }
}

/// Takes the living screen through one step.
package struct StepRequest: Request {
    package typealias Answer = StepAnswer
    package static var kind: MessageKind { .step }
    package let step: HostedStep

    package init(step: HostedStep) { self.step = step }
    package init(from wire: inout Wire) throws { try self.init(step: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(step) }
}
