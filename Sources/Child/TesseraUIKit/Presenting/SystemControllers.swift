/// A controller whose content another process draws.
open class UISystemViewController: UIViewController {
    open override func loadView() {
        view = makeDefaultView()
        view.backgroundColor = .systemBackground
        view.placeholderReason = "the system draws \(type(of: self))"
    }
}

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
