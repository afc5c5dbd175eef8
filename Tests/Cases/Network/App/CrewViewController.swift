import Rosters
import UIKit

/// Its rows would come from a module that is not here.
final class CrewViewController: UITableViewController {
    private var names: [String] = []

    override func viewDidLoad() {
        super.viewDidLoad()
        URLSession.shared.dataTask(with: URL(string: "https://example.com/banner.jpg")!).resume()
        names = Roster.names()
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        names.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        UITableViewCell()
    }
}
