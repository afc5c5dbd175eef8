import TesseraLayout
import TesseraUIKit

extension Session {
    /// UIKit gives up on a layout that keeps invalidating itself, too.
    private static let maximumPasses: Int = 10

    /// Offers the layout every element's preferred size until nothing moves.
    ///
    /// UIKit asks only as cells come on screen. Asking all at once gives the frames of a list that has been
    /// scrolled through, which do not depend on the way there.
    func settle() {
        let flow = layout as? UICollectionViewFlowLayout
        guard flow.map({ $0.estimatedItemSize != .zero }) ?? layout.isKind(ofAny: program.selfSizingClasses)
        else { return }
        var previous: [Attributes] = []
        for _ in 0..<Self.maximumPasses {
            let originals = query(everywhere).filter {
                $0.representedElementCategory == .supplementaryView
                    || ($0.representedElementCategory == .cell && view.hasItem(at: $0.indexPath))
            }
            let current = originals.map(\.model)
            if current == previous { return }
            previous = current
            let invalidations = originals.count { offerPreferredSize(for: $0) }
            if invalidations == 0 { return }
            flow?.engine.discard()
        }
        warn(
            "warning: the layout still changes after \(Self.maximumPasses) rounds of self-sizing, and is drawn as it then was"
        )
    }

    private func offerPreferredSize(for cached: UICollectionViewLayoutAttributes) -> Bool {
        guard let original = cached.copy() as? UICollectionViewLayoutAttributes,
            let preferred = cached.copy() as? UICollectionViewLayoutAttributes
        else { return false }
        // The engine has already fitted a flow's cells, unless a subclass then gave them another size.
        let isFitted =
            original.engineDetails != nil
            && (original.representedElementCategory != .cell
                || (layout as? any EngineBacked)?.engineAttributes(forItemAt: original.indexPath)?.size
                    == original.size)
        if !isFitted { preferred.placement.size = source.preferredSize(for: original).model }
        guard
            layout.shouldInvalidateLayout(
                forPreferredLayoutAttributes: preferred, withOriginalAttributes: original)
        else { return false }
        layout.invalidate(
            using: layout.invalidationContext(
                forPreferredLayoutAttributes: preferred, withOriginalAttributes: original))
        return true
    }
}
