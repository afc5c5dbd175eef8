import UIKit

extension UIViewController: UICollectionViewDelegateFlowLayout {
    /// The size of an item, for every controller.
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
    ) -> CGSize { CGSize(width: 100, height: 140) }

    /// The insets of a section, for every controller.
    public func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, insetForSectionAt section: Int
    ) -> UIEdgeInsets { UIEdgeInsets(top: 8, left: 16, bottom: 8, right: 16) }
}

extension UIView {
    @objc func tableView(_ view: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 70 }
}

extension UISwitch {
    open override var intrinsicContentSize: CGSize { CGSize(width: 77, height: 77) }
}
