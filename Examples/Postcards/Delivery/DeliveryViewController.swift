import Combine
import UIKit

/// A table that a view model fills from the network, through Combine.
final class DeliveryViewController: UITableViewController {
    let model: DeliveryModel = DeliveryModel()

    private var stops: [Stop] = []
    private var photos: [URL: UIImage] = [:]
    private var status: String = ""
    private var subscriptions: Set<AnyCancellable> = []

    init() { super.init(style: .insetGrouped) }

    required init?(coder: NSCoder) { fatalError("init(coder:) has not been implemented") }

    override func viewDidLoad() {
        super.viewDidLoad()
        title = "Delivery"
        tableView.register(UITableViewCell.self, forCellReuseIdentifier: "Stop")
        model.$state.combineLatest(model.$recipient)
            .sink { [weak self] state, recipient in self?.show(state, for: recipient) }
            .store(in: &subscriptions)
    }

    private func show(_ state: DeliveryModel.State, for recipient: String) {
        stops = []
        switch state {
        case .loading: status = "Looking for your card…"
        case .failed(let reason): status = reason
        case .loaded(let journey):
            status = "On its way to \(recipient)"
            stops = journey
        }
        tableView.reloadData()
        for stop in stops { loadPhoto(at: stop.photoURL) }
    }

    private func loadPhoto(at url: URL) {
        URLSession.shared.dataTaskPublisher(for: url)
            .map { UIImage(data: $0.data) }
            .replaceError(with: nil)
            .receive(on: DispatchQueue.main)
            .sink { [weak self] photo in
                self?.photos[url] = photo
                self?.tableView.reloadData()
            }
            .store(in: &subscriptions)
    }

    override func tableView(_ tableView: UITableView, titleForHeaderInSection section: Int) -> String? {
        status
    }

    override func tableView(_ tableView: UITableView, numberOfRowsInSection section: Int) -> Int {
        stops.count
    }

    override func tableView(_ tableView: UITableView, cellForRowAt indexPath: IndexPath) -> UITableViewCell {
        let stop = stops[indexPath.row]
        var content = UIListContentConfiguration.subtitleCell()
        content.text = stop.title
        content.secondaryText = "\(stop.city), \(stop.date.formatted(.relative(presentation: .named)))"
        content.image = photos[stop.photoURL]
        content.imageProperties.maximumSize = CGSize(width: 56, height: 56)
        content.imageProperties.reservedLayoutSize = CGSize(width: 56, height: 56)
        content.imageProperties.cornerRadius = 6
        let cell = tableView.dequeueReusableCell(withIdentifier: "Stop", for: indexPath)
        cell.contentConfiguration = content
        return cell
    }
}
