// Add this file to your app to save a live collection view's layout as a Tessera attribute list:
//
//     try collectionView.tesseraAttributeList().write(to: url)
//
// `tessera render` draws the file, and `tessera diff` compares it with the output of `tessera layout`.
// It is tested against Tessera's headless UIKit, and untested on iOS.

import UIKit

extension UICollectionView {
    /// The layout as it is now, as JSON. Cells that size themselves are exact only once they have been shown.
    func tesseraAttributeList() throws -> Data {
        layoutIfNeeded()
        let (layout, isRightToLeft) = (
            collectionViewLayout, effectiveUserInterfaceLayoutDirection == .rightToLeft
        )
        let size = layout.collectionViewContentSize
        let flips =
            layout.flipsHorizontallyInOppositeLayoutDirection
            && effectiveUserInterfaceLayoutDirection != layout.developmentLayoutDirection
        let isSideways =
            (layout as? UICollectionViewFlowLayout).map { $0.scrollDirection == .horizontal }
            ?? (size.width > bounds.width + 1 && size.height <= bounds.height + 1)

        var all =
            layout.layoutAttributesForElements(in: CGRect(origin: .zero, size: size).union(bounds)) ?? []
        if layout is UICollectionViewCompositionalLayout {
            // The cells of a row that scrolls sideways reach beyond the content.
            all = all.filter { $0.representedElementCategory != .cell }
            for section in 0..<numberOfSections {
                all += (0..<numberOfItems(inSection: section)).compactMap {
                    layout.layoutAttributesForItem(at: IndexPath(item: $0, section: section))
                }
            }
        }

        // An attribute list adds the safe area to the inset along the scroll direction, as UIKit usually has.
        var (inset, safeArea) = (adjustedContentInset, safeAreaInsets)
        if contentInsetAdjustmentBehavior == .never { safeArea = .zero }
        if isSideways {
            (inset.left, inset.right) = (inset.left - safeArea.left, inset.right - safeArea.right)
        } else {
            (inset.top, inset.bottom) = (inset.top - safeArea.top, inset.bottom - safeArea.bottom)
        }

        let list: [String: Any] = [
            "format": 1,
            "viewport": tesseraNumbers(bounds.width, bounds.height),
            "scale": Double(traitCollection.displayScale),
            "contentOffset": tesseraNumbers(flips ? size.width - bounds.maxX : bounds.minX, bounds.minY),
            "contentSize": tesseraNumbers(size.width, size.height),
            "contentInset": tesseraNumbers(inset.top, inset.left, inset.bottom, inset.right),
            "safeArea": tesseraNumbers(safeArea.top, safeArea.left, safeArea.bottom, safeArea.right),
            "scrollDirection": isSideways ? "horizontal" : "vertical",
            "layoutDirection": isRightToLeft ? "rtl" : "ltr",
            "appearance": traitCollection.userInterfaceStyle == .dark ? "dark" : "light",
            "elements": all.map { $0.tesseraElement(mirroredIn: flips ? size.width : nil) },
        ]
        return try JSONSerialization.data(withJSONObject: list, options: [.sortedKeys])
    }
}

extension UICollectionViewLayoutAttributes {
    fileprivate func tesseraElement(mirroredIn width: CGFloat?) -> [String: Any] {
        // `frame` has the transform in it, and an attribute list wants the frame without.
        let (middle, sign) = width.map { ($0 - center.x, -1 as CGFloat) } ?? (center.x, 1)
        let t = transform3D
        let affine = [t.m11, t.m12 * sign, t.m21 * sign, t.m22, t.m41 * sign, t.m42]
        var element: [String: Any] = [
            "kind": "cell",
            "section": indexPath.first ?? 0,
            "item": indexPath.count > 1 ? indexPath.item : 0,
            "frame": tesseraNumbers(
                middle - size.width / 2, center.y - size.height / 2, size.width, size.height),
            "alpha": Double(min(max(0, alpha), 1)),
            "transform": affine.flatMap { tesseraNumbers($0 / t.m44) },
            "zIndex": zIndex,
            "hidden": isHidden,
        ]
        if let name = representedElementKind {
            let kind = ["header", "footer"].first { name.lowercased().contains($0) } ?? "supplementary"
            element["kind"] = representedElementCategory == .decorationView ? "decoration" : kind
            let standard = [
                UICollectionView.elementKindSectionHeader, UICollectionView.elementKindSectionFooter,
            ]
            if !standard.contains(name) { element["elementKind"] = name }
        }
        return element
    }
}

/// JSON has no NaN or infinity, so an attribute list spells them out.
private func tesseraNumbers(_ numbers: CGFloat...) -> [Any] {
    numbers.map { number -> Any in
        if number.isFinite { return Double(number) }
        return number.isNaN ? "NaN" : number > 0 ? "Infinity" : "-Infinity"
    }
}
