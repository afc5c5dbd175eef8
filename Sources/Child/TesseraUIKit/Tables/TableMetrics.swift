import TesseraLayout

/// The lengths that a table has when the app gives none, as recorded on iOS 26.
@MainActor enum TableMetrics {
    static let rowHeight: CGFloat = 52
    static let cellVerticalMargin: CGFloat = 15
    /// A content view's margin on the side where something else takes room from it.
    static let innerMargin: CGFloat = 8
    static let separatorThickness: CGFloat = 1
    static let cardRadius: Double = 26
    static let plainHeaderHeight: CGFloat = 28
    static let plainHeaderTopPadding: CGFloat = 22
    /// What a grouped section has above and below it when it has no header or footer.
    static let sectionGap: CGFloat = 17.5
    static let groupedHeaderHeight: CGFloat = 38
    static let groupedFooterHeight: CGFloat = 30
    static let groupedBottomPadding: CGFloat = 20
    static let sectionIndexWidth: CGFloat = 15
    /// The width of the room in which a checkmark, a symbol or an editing control is centred.
    static let slotWidth: CGFloat = 24

    /// The margin of a table, or of a cell that has none.
    static func sideMargin(of view: UIView) -> CGFloat {
        view.bounds.width > 390 && view.traitCollection.userInterfaceIdiom != .pad ? 20 : 16
    }

    static func marginInsideCard(of table: UITableView) -> CGFloat {
        let traits = table.traitCollection
        return traits.userInterfaceIdiom == .pad || traits.verticalSizeClass == .compact ? 20 : 16
    }

    /// A length that was recorded at the default text size, at `extraExtraExtraLarge` and at `accessibilityLarge`.
    ///
    /// Smaller text keeps the first. At other sizes it lies on the line through the nearest two.
    static func scaled(_ usual: CGFloat, _ large: CGFloat, _ huge: CGFloat, for view: UIView) -> CGFloat {
        let size = UIFont.preferredFont(forTextStyle: .body, compatibleWith: view.traitCollection).pointSize
        guard size > 17 else { return usual }
        let length =
            size <= 23 ? usual + (large - usual) * (size - 17) / 6 : large + (huge - large) * (size - 23) / 10
        return view.nearestPixel(to: length)
    }
}

extension UIView {
    func nearestPixel(to length: CGFloat) -> CGFloat {
        Double(length).roundedToPixel(scale: traitCollection.displayScale)
    }

    /// The y at which something of this height is centred in the view.
    func centeredTop(forHeight height: CGFloat) -> CGFloat { nearestPixel(to: (bounds.height - height) / 2) }
}
