import UIKit

extension UIView {
    @objc func tableView(_ view: UITableView, heightForRowAt path: NSIndexPath) -> CGFloat { 70 }
}

final class Ledger: UIView, UITableViewDataSource, UITableViewDelegate {
    override init(frame: CGRect) {
        super.init(frame: frame)
        let table = UITableView(frame: CGRect(x: 0, y: 0, width: 390, height: 400))
        table.dataSource = self
        table.delegate = self
        addSubview(table)
    }

    required init?(coder: NSCoder) { fatalError() }

    func tableView(_ view: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
    func tableView(_ view: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell { UITableViewCell() }
}
