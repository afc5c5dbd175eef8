/// Nothing is swiped, so this only holds what it is given.
@preconcurrency @MainActor open class UITableViewRowAction: NSObject {
    public enum Style: Int, Sendable {
        case destructive, normal

        public static let `default`: Style = .destructive
    }

    public let style: Style
    open var title: String?
    open var backgroundColor: UIColor?

    public init(style: Style, title: String?, handler: @escaping (UITableViewRowAction, IndexPath) -> Void) {
        self.style = style
        self.title = title
    }
}
