import UIKit

class Shelf: UIViewController, UICollectionViewDataSource {
    override func viewDidLoad() {
        let list = UICollectionView(frame: view.bounds, collectionViewLayout: UICollectionViewFlowLayout())
        list.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "cell")
        list.dataSource = self
        list.delegate = self
        view.addSubview(list)
    }

    func collectionView(_ view: UICollectionView, numberOfItemsInSection section: Int) -> Int { 4 }

    func collectionView(_ view: UICollectionView, cellForItemAt path: IndexPath) -> UICollectionViewCell {
        view.dequeueReusableCell(withReuseIdentifier: "cell", for: path)
    }

    func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, minimumLineSpacingForSectionAt section: Int
    ) -> CGFloat { 30 }
}

final class LowShelf: Shelf {
    override func collectionView(
        _ view: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt path: IndexPath
    ) -> CGSize {
        let usual = super.collectionView(view, layout: layout, sizeForItemAt: path)
        return CGSize(width: usual.width, height: usual.height / 2)
    }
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

final class Toggle: UIViewController {
    override func viewDidLoad() { view.addSubview(UISwitch()) }
}
