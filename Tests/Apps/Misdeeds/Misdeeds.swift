import Analytics
import UIKit

/// Nothing in a structure is guarded, so only the debug information has its lines.
struct Stock {
    var counts = [1, 2]

    func total(with extra: Int) -> Int {
        counts[0] + extra  // overflow
    }

    func count(at index: Int) -> Int {
        counts[index]  // index
    }

    func depth(_ level: Int) -> Int { level < 0 ? 0 : 1 + depth(level + 1) }  // recursion
}

final class Misdeeds: UIViewController {
    var album: [String: String]!
    var tracks: [String]?
    weak var listener: UIView?
    private var prices: [Int] = []
    private var names: [String] = []
    private let misdeed = UserDefaults.standard.string(forKey: "misdeed") ?? ""
    private let label = UILabel(frame: CGRect(x: 0, y: 0, width: 200, height: 20))

    override func viewDidLoad() {
        view.addSubview(label)
        crash()
        trap()
    }

    private func crash() {
        switch misdeed {
        case "overflow": view.tag = Stock().total(with: .max)
        case "index": view.tag = Stock().count(at: 2)
        case "recursion": view.tag = Stock().depth(0)
        case "unwrap": view.tag = Int(misdeed)!  // unwrap
        case "precondition": precondition(misdeed.isEmpty, "no stock")  // precondition
        case "exception":
            label.topAnchor.constraint(equalTo: UIView().topAnchor).isActive = true  // exception
        case "queued": DispatchQueue.main.async { self.view.tag = 1 / self.view.tag }  // queued
        case "cast": view.tag = (misdeed as Any as! UIView).tag  // cast
        case "afterLogging":
            Analytics.track("opened")
            view.tag = Int(misdeed)!  // afterLogging
        default: break
        }
    }

    private func trap() {
        switch misdeed {
        case "afterSkip":
            prices = Analytics.prices()
            view.tag = prices[0]
        case "afterHandingOver":
            Analytics.watch(self)
            view.tag = Int(misdeed)!
        case "noOwner":
            label.text = album["name"]
            title = album["artist"]
        case "noOwnerEarlier":
            names = tracks ?? []
            label.text = names[0]
        case "noNavigation": view.tag = navigationController!.view.tag
        case "lostLocal":
            let user = Analytics.user
            label.text = user.name
            title = user.email
        case "weak":
            var other: UIView? = UIView()
            listener = other
            label.text = listener == nil ? "lost" : "held"
            other = nil
            label.text?.append(listener == nil ? " released" : " kept")
        default: break
        }
    }
}

final class Profile: UIViewController {
    private let name: String
    private let town: String
    private var greeting: String { "Hello, " + name }

    init(name: String, town: String) {
        self.name = name
        self.town = town
        super.init(nibName: nil, bundle: nil)
    }

    required init?(coder: NSCoder) { nil }

    override func viewDidLoad() {
        title = name
        navigationItem.prompt = town
        view.accessibilityLabel = greeting
    }
}

final class Receipt: UIViewController {
    var total: String?

    override func viewDidLoad() { title = total }
}

func blankReceipt() -> UIViewController { Receipt() }
