import Cards
import Dice
import UIKit
import Utils

final class Hall: UIViewController {
    let label = UILabel(frame: CGRect(x: 0, y: 100, width: 390, height: 20))

    override func viewDidLoad() {
        label.text = "\(Metrics.side) \(cardSide()) \(dieSide()) \(cardName()) \(bothSides)"
        view.addSubview(label)
    }
}
