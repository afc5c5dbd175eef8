import UIKit

final class Page: UIViewController {
    private let scroller = UIScrollView(frame: CGRect(x: 0, y: 100, width: 390, height: 700))
    private let mark = UIView(frame: CGRect(x: 0, y: 900, width: 10, height: 10))

    override func viewDidLoad() {
        scroller.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        scroller.contentSize = CGSize(width: 390, height: 1000)
        scroller.addSubview(mark)
        view.addSubview(UIScrollView(frame: CGRect(x: 0, y: 0, width: 390, height: 50)))
        view.addSubview(scroller)
    }
}

final class Card: UIView {
    override init(frame: CGRect) {
        super.init(frame: frame)
        accessibilityIdentifier = "screen \(Int(UIScreen.main.bounds.width))"
        let box = UIView()
        box.translatesAutoresizingMaskIntoConstraints = false
        addSubview(box)
        NSLayoutConstraint.activate([
            box.widthAnchor.constraint(equalToConstant: 60), box.heightAnchor.constraint(equalToConstant: 30),
            box.topAnchor.constraint(equalTo: topAnchor, constant: 10),
            box.leftAnchor.constraint(equalTo: leftAnchor, constant: 10),
            box.rightAnchor.constraint(lessThanOrEqualTo: rightAnchor, constant: -10),
            box.bottomAnchor.constraint(lessThanOrEqualTo: bottomAnchor, constant: -10),
        ])
    }

    required init?(coder: NSCoder) { nil }
}
