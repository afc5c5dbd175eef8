import TesseraLayout

/// What names an element to a list.
package struct ElementKey: Hashable {
    package let category: UICollectionView.ElementCategory
    package let kind: String?
    package var indexPath: IndexPath

    package init(_ category: UICollectionView.ElementCategory, kind: String?, at indexPath: IndexPath) {
        self.category = category
        self.kind = kind
        self.indexPath = indexPath
    }

    package static func cell(at indexPath: IndexPath) -> ElementKey {
        ElementKey(.cell, kind: nil, at: indexPath)
    }
}

extension UICollectionViewLayoutAttributes {
    package var key: ElementKey {
        ElementKey(representedElementCategory, kind: representedElementKind, at: indexPath)
    }
}

/// What a list keeps for the view of an element. That may be any view, since a table's header can be.
@MainActor package final class ElementState {
    /// Where a view's content came from.
    package enum Origin: Sendable {
        /// The app's code made and configured it.
        case app
        /// The mediator has changed it, so it is never reused.
        case altered
        /// Nothing of the app's could be made.
        case placeholder
    }

    package var origin: Origin = .app
    package var annotation: (any ElementAnnotation)?
    /// The attributes that were last applied, for as long as the view is an element.
    package internal(set) var appliedAttributes: UICollectionViewLayoutAttributes?
    var reuseKey: ReuseQueue.Key?
    var isWaitingForReuse: Bool = false
    /// Whether the delegate has been told that the view will be displayed.
    var isAnnounced: Bool = false
    /// The axes on which the layout fixes the view's length, so that it must fit its content to that.
    var fixedAxes: Set<Axis> = []
    /// The storyboard's segue that a tap on the cell sets off.
    var selectionSegue: (() -> Void)?
}

/// What a mediator keeps with an element's view.
@preconcurrency @MainActor package protocol ElementAnnotation: AnyObject {
    /// Runs `capture`, for which the view may be changed and then put back.
    func whileCapturing(_ view: UIView, _ capture: () -> ViewAttributes) -> ViewAttributes
}

extension UIView {
    package var elementState: ElementState {
        let state = listElement ?? ElementState()
        listElement = state
        return state
    }

    /// Whether a list has placed the view as one of its elements.
    package var isListElement: Bool { listElement?.appliedAttributes != nil }

    /// Whether the view is of a class that lists reuse, in a list or not.
    package var isReusableView: Bool {
        self is UICollectionReusableView || self is UITableViewCell || self is UITableViewHeaderFooterView
    }

    /// Marks what UIKit's own method gives where the app has no method.
    func asPlaceholder() -> Self {
        elementState.origin = .placeholder
        return self
    }
}
