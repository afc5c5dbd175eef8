import TesseraLayout

/// A collection view or a table view, as the driver sees either.
@preconcurrency @MainActor package protocol ListView: UIScrollView {
    var listCore: ListCore { get }
    var backgroundView: UIView? { get }
}

extension ListView {
    /// The part of the safe area that the adjusted content inset does not already keep clear.
    package var uninsetSafeArea: Insets {
        let safe = safeAreaInsets
        let adjusted = adjustedContentInset
        func rest(_ edge: KeyPath<UIEdgeInsets, CGFloat>) -> Double {
            adjusted[keyPath: edge] == contentInset[keyPath: edge] ? safe[keyPath: edge] : 0
        }
        return Insets(top: rest(\.top), left: rest(\.left), bottom: rest(\.bottom), right: rest(\.right))
    }

    var liesUnderLargeTitle: Bool {
        let controller = sequence(first: self as UIView, next: \.superview).lazy.compactMap(
            \.owningController
        ).first
        guard let navigation = controller?.navigationController, !navigation.isNavigationBarHidden else {
            return false
        }
        return navigation.navigationBar.showsLargeTitle
    }
}
