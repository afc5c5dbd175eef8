open class UITableViewController: UIViewController, UITableViewDataSource, UITableViewDelegate,
    ScrollViewDidScrollCallback, TableSectionCountCallback, TableRowCountCallback, TableCellCallback,
    TableHeaderTitleCallback, TableFooterTitleCallback, TableRowHeightCallback, TableHeaderHeightCallback,
    TableFooterHeightCallback, TableHeaderViewCallback, TableFooterViewCallback, TableWillDisplayCellCallback,
    TableWillDisplayHeaderCallback
{
    /// A section whose cells a storyboard gives.
    struct StaticSection {
        let header: String?
        let footer: String?
        let cells: [UITableViewCell]
    }

    open var clearsSelectionOnViewWillAppear: Bool = true
    open var refreshControl: UIRefreshControl?
    open var tableView: UITableView! {
        get { view as? UITableView }
        set { view = newValue }
    }

    var staticSections: [StaticSection] = []
    private var style: UITableView.Style = .plain

    public init(style: UITableView.Style) {
        self.style = style
        super.init(nibName: nil, bundle: nil)
    }

    public override init(nibName nibNameOrNil: String?, bundle nibBundleOrNil: Bundle?) {
        super.init(nibName: nibNameOrNil, bundle: nibBundleOrNil)
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }

    override func makeDefaultView() -> UIView {
        let table = UITableView(frame: platform.window.bounds, style: style)
        (table.dataSource, table.delegate) = (self, self)
        return table
    }

    private func staticSection(_ index: Int) -> StaticSection? {
        staticSections.dropFirst(max(0, index)).first
    }

    private func staticCell(at indexPath: IndexPath) -> UITableViewCell? {
        staticSection(indexPath.section)?.cells.dropFirst(max(0, indexPath.row)).first
    }

    // MARK: What a subclass overrides

    open func numberOfSections(in tableView: UITableView) -> Int { max(1, staticSections.count) }

    open func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        staticSection(section)?.cells.count ?? 0
    }

    open func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        staticCell(at: indexPath) ?? UITableViewCell()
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

    open func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat {
        UITableView.automaticDimension
    }

    open func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat {
        UITableView.automaticDimension
    }

    open func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView? { nil }

    open func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView? { nil }

    open func tableView(
        _ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath
    ) {}

    open func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)
    {}

    open func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {}
    open func scrollViewDidScroll(_ scrollView: UIScrollView) {}
}
