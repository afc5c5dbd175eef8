import TesseraLayout

extension UICollectionView {
    public struct ScrollPosition: OptionSet, Sendable {
        public let rawValue: UInt

        public init(rawValue: UInt) { self.rawValue = rawValue }

        public static let top: ScrollPosition = ScrollPosition(rawValue: 1)
        public static let centeredVertically: ScrollPosition = ScrollPosition(rawValue: 2)
        public static let bottom: ScrollPosition = ScrollPosition(rawValue: 4)
        public static let left: ScrollPosition = ScrollPosition(rawValue: 8)
        public static let centeredHorizontally: ScrollPosition = ScrollPosition(rawValue: 16)
        public static let right: ScrollPosition = ScrollPosition(rawValue: 32)

        /// With no position at all, the view scrolls as little as shows the item.
        fileprivate var alignments: [Axis: Double?] {
            guard !isEmpty else { return [.vertical: nil, .horizontal: nil] }
            let names: [Axis: [ScrollPosition]] = [
                .vertical: [.top, .centeredVertically, .bottom],
                .horizontal: [.left, .centeredHorizontally, .right],
            ]
            return names.compactMapValues { $0.firstIndex(where: contains) }.mapValues { Double($0) / 2 }
        }
    }

    func scroll(toItemAt indexPath: IndexPath, at position: ScrollPosition) {
        guard let frame = listCore.frameForScrolling(toItemAt: indexPath) else { return }
        let distance = listCore.scroll(to: frame, alignments: position.alignments)
        guard let owner = collectionViewLayout as? any EngineBacked else { return }
        owner.scrollRow(ofSection: indexPath.section, by: distance[owner.axis.perpendicular])
    }
}
