#if !canImport(Darwin)
    /// Finds web and mail addresses by a pattern, which is simpler than a phone's detector.
    open class NSDataDetector: NSObject {
        private static let pattern: String =
            #"(?:https?://|www\.)[^\s<>"]*[^\s<>".,;:!?')]|[\w.+-]+@[\w-]+(?:\.[\w-]+)+"#

        private let links: NSRegularExpression?

        public init(types: UInt64) throws {
            let link = NSTextCheckingResult.CheckingType.link.rawValue
            links =
                types & link == 0
                ? nil : try NSRegularExpression(pattern: Self.pattern, options: .caseInsensitive)
            reportStandIn(
                .estimate, for: "NSDataDetector", affects: .look,
                "only mail addresses, and web addresses that start with http or www, are detected")
        }

        open func matches(
            in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange
        ) -> [NSTextCheckingResult] {
            let found = links?.matches(in: string, options: options, range: range) ?? []
            for match in found {
                let text = NSString(string: string).substring(with: match.range)
                let scheme = text.contains("://") ? "" : text.contains("@") ? "mailto:" : "http://"
                objc_setAssociatedObject(match, urlKey, URL(string: scheme + text), .OBJC_ASSOCIATION_RETAIN)
            }
            return found
        }

        open func firstMatch(
            in string: String, options: NSRegularExpression.MatchingOptions = [], range: NSRange
        ) -> NSTextCheckingResult? {
            matches(in: string, options: options, range: range).first
        }
    }

    nonisolated(unsafe) private let urlKey: UnsafeMutableRawPointer = .allocate(byteCount: 1, alignment: 1)

    extension NSTextCheckingResult {
        public var url: URL? { objc_getAssociatedObject(self, urlKey) as? URL }
    }

    extension NSTextCheckingResult.CheckingType {
        public static var link: Self { Self(rawValue: 1 << 5) }
        public static var phoneNumber: Self { Self(rawValue: 1 << 11) }
    }
#endif
