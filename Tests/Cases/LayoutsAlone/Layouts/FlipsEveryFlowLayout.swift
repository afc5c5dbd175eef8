import UIKit

extension UICollectionViewFlowLayout {
    open override var flipsHorizontallyInOppositeLayoutDirection: Bool { true }
}

func makeLayout() -> UICollectionViewLayout { UICollectionViewFlowLayout() }
