// Scroll, collection and table views.

extension InterfaceLoader {
    func configureScrollView(_ view: UIScrollView, from element: InterfaceElement) {
        assign(element.bool("scrollEnabled")) { view.isScrollEnabled = $0 }
        assign(element.bool("pagingEnabled")) { view.isPagingEnabled = $0 }
        assign(element.bool("alwaysBounceVertical")) { view.alwaysBounceVertical = $0 }
        assign(element.bool("alwaysBounceHorizontal")) { view.alwaysBounceHorizontal = $0 }
        assign(element.insets("contentInset")) { view.contentInset = UIEdgeInsets($0) }
        assign(element.namedCase("contentInsetAdjustmentBehavior")) {
            view.contentInsetAdjustmentBehavior = $0
        }
        if let collectionView = view as? UICollectionView {
            configureCollection(collectionView, from: element)
        }
        if let table = view as? UITableView { configureTable(table, from: element) }
    }

    /// Makes a prototype cell or supplementary view afresh, with objects of its own.
    func makePrototype(_ element: InterfaceElement) -> UIView {
        let loader = InterfaceLoader(document: document, inside: self)
        let view = loader.makeView(element)
        loader.connect()
        return view
    }

    private func configureCollection(_ view: UICollectionView, from element: InterfaceElement) {
        if let source = element.child(key: "collectionViewLayout") {
            let base =
                source.name == "collectionViewFlowLayout"
                ? UICollectionViewFlowLayout.self : UICollectionViewLayout.self
            let (layout, problem) = make(source, base: base) { $0.init(coder: $1) }
            view.collectionViewLayout = problem.map { LostLayout(element: source, problem: $0) } ?? layout
        }
        for cell in element.list("cells") {
            guard let identifier = cell["reuseIdentifier"] else { continue }
            view.register(UINib(prototype: cell, in: self), forCellWithReuseIdentifier: identifier)
        }
        for (key, kind) in [
            ("sectionHeaderView", UICollectionView.elementKindSectionHeader),
            ("sectionFooterView", UICollectionView.elementKindSectionFooter),
        ] {
            guard let prototype = element.child(key: key), let identifier = prototype["reuseIdentifier"]
            else { continue }
            view.register(
                UINib(prototype: prototype, in: self), forSupplementaryViewOfKind: kind,
                withReuseIdentifier: identifier)
        }
    }

    func configure(_ flow: UICollectionViewFlowLayout, from element: InterfaceElement) {
        assign(element.namedCase("scrollDirection")) { flow.scrollDirection = $0 }
        assign(element.number("minimumLineSpacing")) { flow.minimumLineSpacing = $0 }
        assign(element.number("minimumInteritemSpacing")) { flow.minimumInteritemSpacing = $0 }
        assign(element.size("itemSize")) { flow.itemSize = $0 }
        assign(element.size("estimatedItemSize")) { flow.estimatedItemSize = $0 }
        if element.bool("automaticEstimatedItemSize") == true {
            flow.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        }
        assign(element.size("headerReferenceSize")) { flow.headerReferenceSize = $0 }
        assign(element.size("footerReferenceSize")) { flow.footerReferenceSize = $0 }
        assign(element.insets("sectionInset")) { flow.sectionInset = UIEdgeInsets($0) }
        assign(
            element.choice(
                "sectionInsetReference",
                [
                    "contentInset": .fromContentInset, "safeArea": .fromSafeArea,
                    "layoutMargins": .fromLayoutMargins,
                ])
        ) {
            flow.sectionInsetReference = $0
        }
        assign(element.bool("sectionHeadersPinToVisibleBounds")) {
            flow.sectionHeadersPinToVisibleBounds = $0
        }
        assign(element.bool("sectionFootersPinToVisibleBounds")) {
            flow.sectionFootersPinToVisibleBounds = $0
        }
    }

    private func configureTable(_ table: UITableView, from element: InterfaceElement) {
        assign(element.namedCase("style")) { table.style = $0 }
        table.separatorStyle = element["separatorStyle"] == "none" ? .none : .singleLine
        table.backgroundColor = table.backgroundColor ?? table.usualBackgroundColor
        assign(element.color("separatorColor")) { table.separatorColor = $0 }
        assign(element.insets("separatorInset")) { table.separatorInset = UIEdgeInsets($0) }
        assign(element.namedCase("separatorInsetReference")) { table.separatorInsetReference = $0 }
        assign(element.color("sectionIndexColor")) { table.sectionIndexColor = $0 }
        assign(element.color("sectionIndexBackgroundColor")) { table.sectionIndexBackgroundColor = $0 }
        assign(element.integer("sectionIndexMinimumDisplayRowCount")) {
            table.sectionIndexMinimumDisplayRowCount = $0
        }
        assign(element.bool("allowsSelection")) { table.allowsSelection = $0 }
        assign(element.bool("allowsMultipleSelection")) { table.allowsMultipleSelection = $0 }
        assign(element.bool("allowsSelectionDuringEditing")) { table.allowsSelectionDuringEditing = $0 }
        assign(element.bool("allowsMultipleSelectionDuringEditing")) {
            table.allowsMultipleSelectionDuringEditing = $0
        }
        assign(element.bool("contentViewInsetsToSafeArea")) { table.insetsContentViewsToSafeArea = $0 }
        // A file that names no estimate has turned it off.
        table.estimatedSectionHeaderHeight = element.number("estimatedSectionHeaderHeight") ?? 0
        table.estimatedSectionFooterHeight = element.number("estimatedSectionFooterHeight") ?? 0
        assign(element.number("rowHeight")) { table.rowHeight = $0 }
        assign(element.number("estimatedRowHeight")) { table.estimatedRowHeight = $0 }
        assign(element.number("sectionHeaderHeight")) { table.sectionHeaderHeight = $0 }
        assign(element.number("sectionFooterHeight")) { table.sectionFooterHeight = $0 }
        table.tableHeaderView = element.child(key: "tableHeaderView").map(makeView)
        table.tableFooterView = element.child(key: "tableFooterView").map(makeView)
        for cell in element.list("prototypes") {
            guard let identifier = cell["reuseIdentifier"] else { continue }
            table.register(UINib(prototype: cell, in: self), forCellReuseIdentifier: identifier)
        }
    }

    func makeStaticSections(ofTable element: InterfaceElement) -> [UITableViewController.StaticSection] {
        element.list("sections").map { section in
            let cells = section.list("cells").compactMap { makeView($0) as? UITableViewCell }
            return .init(
                header: section.localized("headerTitle"), footer: section.localized("footerTitle"),
                cells: cells)
        }
    }

    func configureTableCell(_ cell: UITableViewCell, from element: InterfaceElement) {
        cell.elementState.reuseKey = element["reuseIdentifier"].map {
            ReuseQueue.Key(kind: nil, identifier: $0)
        }
        cell.designedHeight = element.number("rowHeight")
        assign(element.namedCase("selectionStyle")) { cell.selectionStyle = $0 }
        assign(element.namedCase("editingAccessoryType")) { cell.editingAccessoryType = $0 }
        assign(element.integer("indentationLevel")) { cell.indentationLevel = $0 }
        assign(element.number("indentationWidth")) { cell.indentationWidth = $0 }
        assign(element.bool("shouldIndentWhileEditing")) { cell.shouldIndentWhileEditing = $0 }
        assign(element.insets("separatorInset")) { cell.separatorInset = UIEdgeInsets($0) }
        assign(element.namedCase("accessoryType")) { cell.accessoryType = $0 }
        cell.style =
            ["Value1": .value1, "Value2": .value2, "Subtitle": .subtitle][
                element["style"].map { String($0.dropFirst("IBUITableViewCellStyle".count)) }] ?? .default
    }

    /// The label or image view that a table cell of a standard style has for one of its elements.
    func standardPart(_ part: InterfaceElement, of view: UIView) -> UIView? {
        guard let cell = view.superview as? UITableViewCell, let element = part.parent?.parent?.parent,
            let id = part.id
        else { return nil }
        if id == element["textLabel"] { return cell.textLabel }
        if id == element["detailTextLabel"] { return cell.detailTextLabel }
        return id == element["imageView"] ? cell.imageView : nil
    }
}

/// Takes the place of a layout whose class is lost. It fails only once it is used, since code often replaces it.
private final class LostLayout: UICollectionViewLayout {
    private var loss: (element: InterfaceElement, problem: String)?

    convenience init(element: InterfaceElement, problem: String) {
        self.init()
        loss = (element, problem)
    }

    override func prepare() {
        if let loss { loss.element.refuse("the collection view has no layout: \(loss.problem)") }
    }
}
