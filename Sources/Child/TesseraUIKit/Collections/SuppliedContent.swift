import TesseraLayout

/// What a scene gives a collection view in place of, or beside, the app's data.
package struct SuppliedContent {
    /// What becomes of a layout that traps, or that gives something that cannot be laid out.
    package enum FailurePolicy {
        /// It is a stand-in, as suits a view that is not the subject of the picture.
        case report
        /// It is only noted in the view's `progress`.
        case note
        /// It ends the run.
        case fail
    }

    /// Whether there is no app around the layout. No cells are made, and the scene's items size themselves.
    package var isLayoutAlone: Bool = false
    /// The scene's sections: placeholder content, sizes, and how far orthogonal rows have scrolled.
    package var sections: [Section] = []
    package var style: Style = Style()
    /// Whether `sections` replace the app's counts.
    package var replacesCounts: Bool = false
    /// How many samples to show where the app has no items.
    package var samples: SampleSize?
    /// Each item's place in the app's data, by section, once steps have changed the items without the app.
    package var editedItems: [[EditedItem]]?
    package var failurePolicy: FailurePolicy = .report

    package init() {}

    /// The scene's item at `indexPath`, if it has one.
    func item(at indexPath: IndexPath) -> Item? {
        guard indexPath.count == 2, sections.indices.contains(indexPath.section) else { return nil }
        let items = sections[indexPath.section].items
        return items.indices.contains(indexPath.item) ? items[indexPath.item] : nil
    }

    func editedItem(at indexPath: IndexPath) -> EditedItem? {
        guard indexPath.count == 2 else { return nil }
        return editedItems?.dropFirst(indexPath.section).first?.dropFirst(indexPath.item).first
    }
}

/// The most sample sections and items to invent.
package struct SampleSize: Equatable {
    package var sections: Int
    /// In all the sections together.
    package var items: Int

    package init(sections: Int, items: Int) { (self.sections, self.items) = (sections, items) }

    /// Enough to fill a phone's screen with a grid.
    package static var full: SampleSize { SampleSize(sections: 6, items: 30) }
}

/// An item of a screen whose items have been changed by steps.
package struct EditedItem {
    /// Where the app knows it, or for one that a step inserted, its neighbour.
    package var appIndexPath: IndexPath
    /// What a step gave it, if a step inserted or replaced it.
    package var given: Item?

    package init(appIndexPath: IndexPath, given: Item? = nil) {
        (self.appIndexPath, self.given) = (appIndexPath, given)
    }
}

extension Item {
    /// Whether nothing about the item decides a size.
    var isPlaceholder: Bool {
        width == nil && height == nil && ratio == nil && text == nil && subtitle == nil && image == nil
    }
}
