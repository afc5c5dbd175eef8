/// It conforms only to the callbacks that it answers itself. A subclass gains the others by overriding, so
/// that its table can tell which methods the app has.
open class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate,
    TableSectionCountCallback, TableHeaderTitleCallback, TableFooterTitleCallback,
    ScrollViewDidScrollCallback, TableShouldHighlightCallback, TableWillSelectCallback,
    TableDidSelectCallback, TableWillDeselectCallback, TableDidDeselectCallback, TableAccessoryCallback
{
    /// A section whose cells a storyboard gives.
    struct StaticSection {
        let header: String?
        let footer: String?
        let cells: [UITableViewCell]
    }

    var staticSections: [StaticSection] = []
    private var style: UITableView.Style = .plain

    open var clearsSelectionOnViewWillAppear: Bool = true
    open var refreshControl: UIRefreshControl? {
        get { tableView?.refreshControl }
        set { tableView?.refreshControl = newValue }
    }

    open var tableView: UITableView! {
        get { view as? UITableView ?? replacedTable }
        set { view = newValue }
    }

    /// The table stays the controller's when the app wraps it in a view of its own.
    private var replacedTable: UITableView?

    open override var view: UIView! {
        get { super.view }
        set {
            replacedTable = viewIfLoaded as? UITableView ?? replacedTable
            super.view = newValue
            guard let table = newValue as? UITableView else { return }
            if table.dataSource == nil { table.dataSource = self }
            if table.delegate == nil { table.delegate = self }
        }
    }

    open override var isEditing: Bool { didSet { tableView?.setEditing(isEditing, animated: false) } }

    public init(style: UITableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    open override func viewWillAppear(_ animated: Bool) {
        super.viewWillAppear(animated)
        if clearsSelectionOnViewWillAppear { tableView?.listCore.select(nil, keepingOthers: false) }
    }

    override func makeDefaultView() -> UIView {
        let table = UITableView(frame: platform.window.bounds, style: style)
        table.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        return table
    }

    func staticCell(at indexPath: IndexPath) -> UITableViewCell? {
        staticSection(indexPath.section)?.cells.dropFirst(max(0, indexPath.row)).first
    }

    private func staticSection(_ index: Int) -> StaticSection? {
        staticSections.dropFirst(max(0, index)).first
    }

    // MARK: What a subclass overrides

    open func numberOfSections(in tableView: UITableView) -> Int { max(1, staticSections.count) }

    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        staticSection(section)?.cells.count ?? 0
    }

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        guard let cell = staticCell(at: indexPath) else {
            raiseException(
                "\(type(of: self)) has no cell for row \(indexPath.row) of section \(indexPath.section)")
        }
        return cell
    }

    open func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        staticSection(section)?.header
    }

    open func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String? {
        staticSection(section)?.footer
    }

    open func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat {
        staticCell(at: indexPath)?.designedHeight ?? tableView.rowHeight
    }

    open func tableView(_: UITableView, indentationLevelForRowAt indexPath: IndexPath) -> Int {
        staticCell(at: indexPath)?.indentationLevel ?? 0
    }

    open func sectionIndexTitles(for tableView: UITableView) -> [String]? { nil }
    open func tableView(_: UITableView, heightForHeaderInSection: Int) -> CGFloat {
        UITableView.automaticDimension
    }
    open func tableView(_: UITableView, heightForFooterInSection: Int) -> CGFloat {
        UITableView.automaticDimension
    }
    open func tableView(_: UITableView, estimatedHeightForRowAt: IndexPath) -> CGFloat {
        UITableView.automaticDimension
    }
    open func tableView(_: UITableView, estimatedHeightForHeaderInSection: Int) -> CGFloat {
        UITableView.automaticDimension
    }
    open func tableView(_: UITableView, estimatedHeightForFooterInSection: Int) -> CGFloat {
        UITableView.automaticDimension
    }
    open func tableView(_: UITableView, viewForHeaderInSection: Int) -> UIView? { nil }
    open func tableView(_: UITableView, viewForFooterInSection: Int) -> UIView? { nil }
    open func tableView(_: UITableView, willDisplay: UITableViewCell, forRowAt: IndexPath) {}
    open func tableView(_: UITableView, didEndDisplaying: UITableViewCell, forRowAt: IndexPath) {}
    open func tableView(_: UITableView, willDisplayHeaderView: UIView, forSection: Int) {}
    open func tableView(_: UITableView, willDisplayFooterView: UIView, forSection: Int) {}
    open func tableView(_: UITableView, didEndDisplayingHeaderView: UIView, forSection: Int) {}
    open func tableView(_: UITableView, didEndDisplayingFooterView: UIView, forSection: Int) {}
    open func tableView(_: UITableView, sectionForSectionIndexTitle: String, at index: Int) -> Int { index }
    open func tableView(_: UITableView, canEditRowAt: IndexPath) -> Bool { true }
    open func tableView(_: UITableView, canMoveRowAt: IndexPath) -> Bool { true }
    open func tableView(_: UITableView, moveRowAt: IndexPath, to: IndexPath) {}
    open func tableView(_: UITableView, commit: UITableViewCell.EditingStyle, forRowAt: IndexPath) {}
    open func tableView(_: UITableView, editingStyleForRowAt: IndexPath) -> UITableViewCell.EditingStyle {
        .delete
    }
    open func tableView(_: UITableView, shouldIndentWhileEditingRowAt: IndexPath) -> Bool { true }
    open func tableView(
        _: UITableView, targetIndexPathForMoveFromRowAt: IndexPath, toProposedIndexPath proposed: IndexPath
    ) -> IndexPath { proposed }
    open func tableView(_: UITableView, titleForDeleteConfirmationButtonForRowAt: IndexPath) -> String? {
        nil
    }
    open func tableView(_: UITableView, willBeginEditingRowAt: IndexPath) {}
    open func tableView(_: UITableView, didEndEditingRowAt: IndexPath?) {}
    open func tableView(_: UITableView, willSelectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
    open func tableView(_: UITableView, willDeselectRowAt indexPath: IndexPath) -> IndexPath? { indexPath }
    open func tableView(_: UITableView, didSelectRowAt: IndexPath) {}
    open func tableView(_: UITableView, didDeselectRowAt: IndexPath) {}
    open func tableView(_: UITableView, shouldHighlightRowAt: IndexPath) -> Bool { true }
    open func tableView(_: UITableView, didHighlightRowAt: IndexPath) {}
    open func tableView(_: UITableView, didUnhighlightRowAt: IndexPath) {}
    open func tableView(_: UITableView, accessoryButtonTappedForRowWith: IndexPath) {}
    open func tableView(_: UITableView, editActionsForRowAt: IndexPath) -> [UITableViewRowAction]? { nil }
    open func tableView(_: UITableView, leadingSwipeActionsConfigurationForRowAt: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    open func tableView(_: UITableView, trailingSwipeActionsConfigurationForRowAt: IndexPath)
        -> UISwipeActionsConfiguration?
    { nil }
    open func tableView(_: UITableView, contextMenuConfigurationForRowAt: IndexPath, point: CGPoint)
        -> UIContextMenuConfiguration?
    { nil }
    open func tableView(_: UITableView, shouldShowMenuForRowAt: IndexPath) -> Bool { false }
    open func tableView(_: UITableView, canPerformAction: Selector, forRowAt: IndexPath, withSender: Any?)
        -> Bool
    { false }
    open func tableView(_: UITableView, performAction: Selector, forRowAt: IndexPath, withSender: Any?) {}

    open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
    open func scrollViewWillBeginDragging(_ scrollView: UIScrollView) {}
    open func scrollViewDidEndDragging(_ scrollView: UIScrollView, willDecelerate decelerate: Bool) {}
    open func scrollViewDidEndDecelerating(_ scrollView: UIScrollView) {}
    open func scrollViewDidEndScrollingAnimation(_ scrollView: UIScrollView) {}
    open func scrollViewWillEndDragging(
        _: UIScrollView, withVelocity: CGPoint, targetContentOffset: UnsafeMutablePointer<CGPoint>
    ) {}
}
