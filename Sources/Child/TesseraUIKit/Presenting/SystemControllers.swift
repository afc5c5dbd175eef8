/// A controller whose content another process draws.
open class UISystemViewController: UIViewController {
    open override func loadView() {
        view = SystemContent(frame: platform.window.bounds)
        view.backgroundColor = .systemBackground
        view.placeholderReason = "the system draws \(type(of: self))"
    }
}

private final class SystemContent: UIView {}

open class UIActivity: NSObject {
    public struct ActivityType: Hashable, Sendable, RawRepresentable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }
        public init(_ rawValue: String) { self.rawValue = rawValue }
    }
}

open class UIActivityViewController: UISystemViewController {
    public typealias CompletionWithItemsHandler = (UIActivity.ActivityType?, Bool, [Any]?, (any Error)?) ->
        Void

    open var completionWithItemsHandler: CompletionWithItemsHandler?
    open var excludedActivityTypes: [UIActivity.ActivityType]?

    public init(activityItems: [Any], applicationActivities: [UIActivity]?) {
        super.init(nibName: nil, bundle: nil)
        modalPresentationStyle = .popover
        ownSheet.detents = [.medium(), .large()]
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
}

@preconcurrency @MainActor public protocol SFSafariViewControllerDelegate: NSObjectProtocol {}

open class SFSafariViewController: UISystemViewController {
    open weak var delegate: (any SFSafariViewControllerDelegate)?
    open var preferredControlTintColor: UIColor?

    public init(url: URL) {
        super.init(nibName: nil, bundle: nil)
        modalPresentationStyle = .fullScreen
    }

    public required init?(coder: NSCoder) { super.init(coder: coder) }
}

@preconcurrency @MainActor public protocol UIImagePickerControllerDelegate: NSObjectProtocol {}

open class UIImagePickerController: UISystemViewController {
    public enum SourceType: Int, Sendable { case photoLibrary, camera, savedPhotosAlbum }

    public struct InfoKey: Hashable, Sendable, RawRepresentable {
        public let rawValue: String
        public init(rawValue: String) { self.rawValue = rawValue }

        public static var originalImage: Self { Self(rawValue: #function) }
        public static var editedImage: Self { Self(rawValue: #function) }
    }

    open weak var delegate: (any UIImagePickerControllerDelegate)?
    open var sourceType: SourceType = .photoLibrary
    open var allowsEditing: Bool = false

    open class func isSourceTypeAvailable(_ sourceType: SourceType) -> Bool { true }
}

@preconcurrency @MainActor public protocol UIDocumentPickerDelegate: NSObjectProtocol {}

open class UIDocumentPickerViewController: UISystemViewController {
    open weak var delegate: (any UIDocumentPickerDelegate)?
}

public enum MFMailComposeResult: Int, Sendable { case cancelled, saved, sent, failed }

@preconcurrency @MainActor public protocol MFMailComposeViewControllerDelegate: NSObjectProtocol {}

open class MFMailComposeViewController: UISystemViewController {
    open weak var mailComposeDelegate: (any MFMailComposeViewControllerDelegate)?

    open class func canSendMail() -> Bool { true }
    open func setSubject(_ subject: String) {}
    open func setToRecipients(_ toRecipients: [String]?) {}
    open func setMessageBody(_ body: String, isHTML: Bool) {}
}
