@preconcurrency @MainActor public protocol UITableViewDataSource: NSObjectProtocol {}
@preconcurrency @MainActor public protocol UITableViewDelegate: UIScrollViewDelegate {}

// One protocol for each method that a table view really sends.

public protocol TableSectionCountCallback: Callback {
    func numberOfSections(in tableView: UITableView) -> Int
}

public protocol TableRowCountCallback: Callback {
    func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int
}

public protocol TableCellCallback: Callback {
    func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell
}

public protocol TableHeaderTitleCallback: Callback {
    func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String?
}

public protocol TableFooterTitleCallback: Callback {
    func tableView(_ tableView: UITableView, titleForFooterInSection section: Int) -> String?
}

public protocol TableRowHeightCallback: Callback {
    func tableView(_ tableView: UITableView, heightForRowAt indexPath: IndexPath) -> CGFloat
}

public protocol TableHeaderHeightCallback: Callback {
    func tableView(_ tableView: UITableView, heightForHeaderInSection section: Int) -> CGFloat
}

public protocol TableFooterHeightCallback: Callback {
    func tableView(_ tableView: UITableView, heightForFooterInSection section: Int) -> CGFloat
}

public protocol TableHeaderViewCallback: Callback {
    func tableView(_ tableView: UITableView, viewForHeaderInSection section: Int) -> UIView?
}

public protocol TableFooterViewCallback: Callback {
    func tableView(_ tableView: UITableView, viewForFooterInSection section: Int) -> UIView?
}

public protocol TableWillDisplayCellCallback: Callback {
    func tableView(_ tableView: UITableView, willDisplay cell: UITableViewCell, forRowAt indexPath: IndexPath)
}

public protocol TableWillDisplayHeaderCallback: Callback {
    func tableView(_ tableView: UITableView, willDisplayHeaderView view: UIView, forSection section: Int)
}
