import UIKit

extension UIView {
    open override func awakeFromNib() { tag = 1 }
}

func makeLayout() -> UICollectionViewLayout { UICollectionViewFlowLayout() }
