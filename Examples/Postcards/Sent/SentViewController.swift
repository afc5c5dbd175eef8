import UIKit

/// A table whose rows size themselves, in two titled sections.
final class SentViewController: UITableViewController {
    private let groups: [(title: String, places: [Place])] = [
        ("recent", Array(Place.all[..<3])), ("all", Array(Place.all[3...])),
    ]

    init() { super.init(style: .insetGrouped) }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Sent"
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Place")
    }

    override func numberOfSections(in tableView: UITableView) -> Int { groups.count }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        NSLocalizedString(groups[section].title, comment: "")
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        groups[section].places.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let place = groups[indexPath.section].places[indexPath.row]
        var content = UIListContentConfiguration.subtitleCell()
        content.text = place.name
        content.secondaryText = place.note
        content.image = place.image
        content.imageProperties.maximumSize = CGSize(width: 56, height: 56)
        content.imageProperties.reservedLayoutSize = CGSize(width: 56, height: 56)
        content.imageProperties.cornerRadius = 6
        let cell = tableView.dequeueReusableCell(withIdentifier: "Place", for: indexPath)
        cell.contentConfiguration = content
        cell.accessoryType = .disclosureIndicator
        return cell
    }

    override func tableView(_ tableView: UITableView, didSelectRowAt indexPath: IndexPath) {
        let form = ComposeViewController()
        form.place = groups[indexPath.section].places[indexPath.row]
        form.navigationItem.largeTitleDisplayMode = .never
        navigationController?.pushViewController(form, animated: true)
    }
}

#Preview("Sending") { UINavigationController(rootViewController: SentViewController()) }
