import UIKit

/// A form with no list: a stack of controls in a scroll view.
final class ComposeViewController: UIViewController {
    var place: Place = Place.all[0]

    private let photo: UIImageView = UIImageView()
    private let recipient: UITextField = UITextField()
    private let message: UITextView = UITextView()
    private let postage: UISegmentedControl = UISegmentedControl(items: ["Standard", "Airmail", "Express"])
    private let keepsCopy: UISwitch = UISwitch()
    private let send: UIButton = UIButton(configuration: .filled())

    override func viewDidLoad() {
        super.viewDidLoad()
        view.backgroundColor = .systemBackground
        fillControls()

        let copyRow = UIStackView(arrangedSubviews: [label("Keep a copy", style: .body), keepsCopy])
        let form = UIStackView(arrangedSubviews: [
            label(place.name, style: .largeTitle), photo, label("To", style: .headline), recipient,
            label("Message", style: .headline), message, postage, copyRow, send,
        ])
        form.axis = .vertical
        form.spacing = 12

        let scrollView = UIScrollView(frame: view.bounds)
        scrollView.autoresizingMask = [.flexibleWidth, .flexibleHeight]
        view.addSubview(scrollView)
        form.translatesAutoresizingMaskIntoConstraints = false
        scrollView.addSubview(form)
        let content = scrollView.contentLayoutGuide
        NSLayoutConstraint.activate([
            content.widthAnchor.constraint(equalTo: scrollView.frameLayoutGuide.widthAnchor),
            form.topAnchor.constraint(equalTo: content.topAnchor, constant: 16),
            form.bottomAnchor.constraint(equalTo: content.bottomAnchor, constant: -16),
            form.leadingAnchor.constraint(equalTo: content.leadingAnchor, constant: 20),
            form.trailingAnchor.constraint(equalTo: content.trailingAnchor, constant: -20),
            photo.heightAnchor.constraint(equalToConstant: 220),
            message.heightAnchor.constraint(equalToConstant: 120),
        ])
    }

    private func fillControls() {
        photo.image = place.image
        photo.contentMode = .scaleAspectFill
        photo.clipsToBounds = true
        photo.layer.cornerRadius = 12
        recipient.placeholder = "Name and address"
        recipient.accessibilityIdentifier = "recipient"
        recipient.borderStyle = .roundedRect
        message.text = place.note
        message.font = .preferredFont(forTextStyle: .body)
        message.backgroundColor = .secondarySystemBackground
        message.layer.cornerRadius = 8
        postage.selectedSegmentIndex = 1
        keepsCopy.isOn = true
        send.configuration?.title = "Send"
        send.addTarget(self, action: #selector(post), for: .touchUpInside)
    }

    @objc private func post() {
        let delivery = DeliveryViewController()
        delivery.model.recipient = recipient.text ?? ""
        navigationController?.pushViewController(delivery, animated: true)
    }

    private func label(_ text: String, style: UIFont.TextStyle) -> UILabel {
        let label = UILabel()
        label.text = text
        label.font = .preferredFont(forTextStyle: style)
        return label
    }
}
