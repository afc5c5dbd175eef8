import HouseStyleKit
import UIKit

class CaptionedViewController: UIViewController {
    func show(_ text: String) {
        let label = UILabel(frame: CGRect(x: 0, y: 30 * view.subviews.count, width: 200, height: 30))
        label.text = text
        view.addSubview(label)
    }
}

final class LedgerViewController: CaptionedViewController {
    let lock = NSLock()
    let condition = NSCondition()

    override func viewDidLoad() {
        show(lock.withLock { HouseStyle.currency })
        show(lock.withLock { "Lock" })
        show(condition.withLock { HouseStyle.currency })
        show(condition.withLock { "Condition" })
    }
}

final class MutexViewController: CaptionedViewController {
    var mutex = pthread_mutex_t()

    override func viewDidLoad() {
        pthread_mutex_init(&mutex, nil)
        show("First \(pthread_mutex_lock(&mutex))")
        show("Second \(pthread_mutex_lock(&mutex))")
        pthread_mutex_unlock(&mutex)
        show("Third \(pthread_mutex_lock(&mutex))")
    }
}

final class SlowSettings {
    static let shared = SlowSettings()
    let title = "Settings"

    init() { Thread.sleep(forTimeInterval: 0.1) }
}

final class SlowSettingsViewController: CaptionedViewController {
    override func viewDidLoad() {
        DispatchQueue.global().async { _ = SlowSettings.shared }
        show(SlowSettings.shared.title)
    }
}
