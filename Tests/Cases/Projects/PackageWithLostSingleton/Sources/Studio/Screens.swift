import Tuner
import UIKit

class Captioned: UIViewController {
    func show(_ text: String) {
        let label = UILabel(frame: CGRect(x: 0, y: 30 * view.subviews.count, width: 200, height: 30))
        label.text = text
        view.addSubview(label)
    }
}

final class ReadsSingletonTwice: Captioned {
    override func viewDidLoad() {
        show(Tuner.shared.station)
        show(Tuner.shared.station)
        show("After both")
    }
}

var attempts = 0

let station: String = {
    attempts += 1
    return Tuner.shared.station
}()

final class ReadsGlobalTwice: Captioned {
    override func viewDidLoad() {
        show(station)
        show(station)
        show("Tried \(attempts)")
    }
}

final class Library {
    static let shared = Library()
    let title: String

    init() { title = Library.titleOfShared() }

    static func titleOfShared() -> String { shared.title }
}

final class ReadsCircularValue: Captioned {
    override func viewDidLoad() { show(Library.shared.title) }
}
