import TesseraLayout

/// Stands between a list and the app, and may change what the list hears. The defaults change nothing.
///
/// This is the one way by which the driver shows other items than the app's, and deals with code that traps.
@preconcurrency @MainActor package protocol ListMediator: AnyObject {
    var core: ListCore { get }

    /// The counts to show. `ask` gives the data source's for each section, or `nil` where that trapped.
    func counts(asking ask: () -> [Int?]) -> ItemCounts
    /// Where the app's data has the item that is shown at `indexPath`.
    func appIndexPath(for indexPath: IndexPath) -> IndexPath
    /// The view to show. `ask` gives the app's, or `nil` if that trapped or there is none.
    func view(for key: ElementKey, asking ask: () -> UIView?) -> UIView

    /// The size of an item of a flow. `answer` is the app's, or `nil` if that trapped.
    func size(ofItemAt indexPath: IndexPath, answered answer: CGSize?) -> CGSize?
    /// The height of a table's row, likewise. With `nil` the row has the table's own.
    func height(ofRowAt indexPath: IndexPath, answered answer: CGFloat?) -> CGFloat?
    /// The size that an element prefers, if that is known without making its view.
    func preferredSize(for attributes: UICollectionViewLayoutAttributes) -> Size?
    /// What an element's view prefers. `ask` gives its own answer, or `nil` if it has none that can be used.
    func measure(
        _ view: UIView, for original: UICollectionViewLayoutAttributes,
        asking ask: () -> UICollectionViewLayoutAttributes?
    ) -> ElementMeasure

    var engineContent: EngineContent { get }

    /// Deals with a layout that cannot go on. With no `reason`, the app's code has just trapped.
    func layoutFailed(_ reason: String?)
}

extension ListMediator {
    package func counts(asking ask: () -> [Int?]) -> ItemCounts { ItemCounts(own: ask().map { $0 ?? 0 }) }
    package func appIndexPath(for indexPath: IndexPath) -> IndexPath { indexPath }
    package func view(for key: ElementKey, asking ask: () -> UIView?) -> UIView {
        ask() ?? core.placeholder(for: key)
    }
    package func size(ofItemAt indexPath: IndexPath, answered answer: CGSize?) -> CGSize? {
        if answer == nil { core.layoutFailed() }
        return answer
    }

    package func height(ofRowAt indexPath: IndexPath, answered answer: CGFloat?) -> CGFloat? { answer }
    package func preferredSize(for attributes: UICollectionViewLayoutAttributes) -> Size? { nil }

    package func measure(
        _ view: UIView, for original: UICollectionViewLayoutAttributes,
        asking ask: () -> UICollectionViewLayoutAttributes?
    ) -> ElementMeasure { ElementMeasure(ask() ?? original) }

    package var engineContent: EngineContent { EngineContent() }
    package func layoutFailed(_ reason: String?) { core.raiseLayoutFailure(reason) }
}

/// The mediator of a list that no driver runs.
final class DirectMediator: ListMediator {
    unowned let core: ListCore

    init(for core: ListCore) { self.core = core }
}

/// What an element has asked for.
package struct ElementMeasure {
    let attributes: UICollectionViewLayoutAttributes
    /// Why the element might ask for something else in the app.
    let doubt: String?

    package init(_ attributes: UICollectionViewLayoutAttributes, doubt: String? = nil) {
        self.attributes = attributes
        self.doubt = doubt
    }
}

/// What the engine behind flow and compositional layouts can use, and UIKit has no word for.
package struct EngineContent {
    /// Each section's style, and how far its orthogonal row has scrolled.
    var sections: [Section]
    var style: Style
    /// Whether the sections' items, headers and footers are the list's, so that the engine can size them itself.
    var describesElements: Bool

    package init(sections: [Section] = [], style: Style = Style(), describesElements: Bool = false) {
        self.sections = sections
        self.style = style
        self.describesElements = describesElements
    }
}
