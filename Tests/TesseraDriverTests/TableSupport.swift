import TesseraLayout
import TesseraUIKit

@testable import TesseraDriver

/// A table of rows that each hold a box of a given height, by section.
class RowsController: UITableViewController {
    var heights: [[CGFloat]] = []
    var headerTitle: String?
    var madeCount = 0

    convenience init(_ style: UITableView.Style = .plain, heights: [[CGFloat]], title: String? = nil) {
        self.init(style: style)
        self.heights = heights
        headerTitle = title
    }

    override func viewDidLoad() { tableView.register(BoxRow.self, forCellReuseIdentifier: "box") }
    override func numberOfSections(in tableView: UITableView) -> Int { heights.count }
    override func tableView(_: UITableView, numberOfRowsInSection section: Int) -> Int {
        heights[section].count
    }
    override func tableView(_: UITableView, titleForHeaderInSection section: Int) -> String? { headerTitle }

    override func tableView(_ tableView: UITableView, cellForRowAt place: IndexPath) -> UITableViewCell {
        madeCount += 1
        let cell = tableView.dequeueReusableCell(withIdentifier: "box", for: place)
        (cell as? BoxRow)?.height?.constant = heights[place.section].dropFirst(place.row).first ?? 33
        return cell
    }
}

final class BoxRow: UITableViewCell {
    var reuseCount = 0
    private(set) var height: NSLayoutConstraint?

    override init(style: CellStyle, reuseIdentifier: String?) {
        super.init(style: style, reuseIdentifier: reuseIdentifier)
        let box = UIView()
        box.translatesAutoresizingMaskIntoConstraints = false
        contentView.addSubview(box)
        height = box.heightAnchor.constraint(equalToConstant: 10)
        height?.isActive = true
        NSLayoutConstraint.activate([
            box.topAnchor.constraint(equalTo: contentView.topAnchor),
            box.bottomAnchor.constraint(equalTo: contentView.bottomAnchor),
            box.leadingAnchor.constraint(equalTo: contentView.leadingAnchor),
            box.trailingAnchor.constraint(equalTo: contentView.trailingAnchor),
        ])
    }

    required init?(coder: NSCoder) { nil }
    override func prepareForReuse() { reuseCount += 1 }
}

/// Shows a table of 300 × 400 on a fresh platform.
@MainActor func openTable(_ scene: Scene = Scene(), _ make: () -> UITableViewController)
    -> (probe: ListProbe, table: UITableView, platform: DetachedPlatform)
{
    let (probe, platform) = open(scene, list: { $0.tableView }, make)
    return (probe, probe.list as! UITableView, platform)
}

extension ListProbe {
    /// The y and the height of every element.
    var spans: [[Double]] { frames.map { [$0[1], $0[3]] } }
}
