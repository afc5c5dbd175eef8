public struct HTTPCookiePropertyKey: RawRepresentable, Hashable, Sendable {
    public let rawValue: String
    public init(rawValue: String) { self.rawValue = rawValue }
    public init(_ rawValue: String) { self.rawValue = rawValue }

    public static let name: Self = Self("Name")
    public static let value: Self = Self("Value")
    public static let domain: Self = Self("Domain")
    public static let originURL: Self = Self("OriginURL")
    public static let path: Self = Self("Path")
    public static let secure: Self = Self("Secure")
    public static let expires: Self = Self("Expires")
    public static let maximumAge: Self = Self("Max-Age")
    public static let version: Self = Self("Version")
    public static let discard: Self = Self("Discard")
}

open class HTTPCookie: NSObject, @unchecked Sendable {
    public enum AcceptPolicy: UInt, Sendable { case always, never, onlyFromMainDocumentDomain }

    public let properties: [HTTPCookiePropertyKey: Any]?
    public let name: String
    public let value: String
    public let domain: String
    public let path: String
    public let expiresDate: Date?

    public init?(properties: [HTTPCookiePropertyKey: Any]) {
        let origin = properties[.originURL].flatMap { $0 as? URL ?? URL(string: "\($0)") }
        guard let name = properties[.name] as? String, let value = properties[.value] as? String,
            let domain = properties[.domain] as? String ?? origin?.host,
            let path = properties[.path] as? String
        else { return nil }
        self.properties = properties
        self.name = name
        self.value = value
        self.domain = domain
        self.path = path
        let age = properties[.maximumAge].flatMap { Double("\($0)") }
        expiresDate = age.map { VirtualClock.date + $0 } ?? properties[.expires] as? Date
    }

    open var isSecure: Bool { properties?[.secure] != nil }
    open var isSessionOnly: Bool { expiresDate == nil }

    open class func requestHeaderFields(with cookies: [HTTPCookie]) -> [String: String] {
        cookies.isEmpty ? [:] : ["Cookie": cookies.map { "\($0.name)=\($0.value)" }.joined(separator: "; ")]
    }

    /// `Expires` is not read, so a cookie that has only that lasts for the scene.
    open class func cookies(withResponseHeaderFields fields: [String: String], for url: URL) -> [HTTPCookie] {
        // A comma parts two cookies, and also follows the weekday in a date, where no name comes after it.
        var texts: [String] = []
        for part in (fields.header("Set-Cookie")?.value ?? "").split(separator: ",") {
            let startsCookie = texts.isEmpty || part.prefix { $0 != ";" }.contains("=")
            if startsCookie { texts.append(String(part)) } else { texts[texts.count - 1] += "," + part }
        }
        return texts.compactMap { text in
            let pairs = text.split(separator: ";").map { pair in
                (
                    name: pair.prefix { $0 != "=" }.filter { $0 != " " },
                    value: pair.drop { $0 != "=" }.dropFirst()
                )
            }
            guard let first = pairs.first else { return nil }
            var properties: [HTTPCookiePropertyKey: Any] = [
                .name: first.name, .value: String(first.value), .originURL: url, .path: "/",
            ]
            for key in [HTTPCookiePropertyKey.domain, .path, .secure, .maximumAge] {
                let pair = pairs.dropFirst().first { $0.name.lowercased() == key.rawValue.lowercased() }
                if let pair { properties[key] = String(pair.value) }
            }
            return HTTPCookie(properties: properties)
        }
    }
}

/// Starts empty, and is never saved.
open class HTTPCookieStorage: NSObject, @unchecked Sendable {
    private static let common: HTTPCookieStorage = HTTPCookieStorage()

    open var cookieAcceptPolicy: HTTPCookie.AcceptPolicy = .always
    private var stored: [HTTPCookie] = []

    public override init() {}

    open class var shared: HTTPCookieStorage { common }
    open class func sharedCookieStorage(forGroupContainerIdentifier: String) -> HTTPCookieStorage { common }

    open var cookies: [HTTPCookie]? {
        stored.filter { $0.expiresDate.map { $0 > VirtualClock.date } ?? true }
    }

    open func cookies(for url: URL) -> [HTTPCookie]? {
        cookies?.filter { cookie in
            ("." + (url.host ?? "")).hasSuffix("." + cookie.domain.drop { $0 == "." })
                && (url.path + "/").hasPrefix(cookie.path)
        }
    }

    open func setCookie(_ cookie: HTTPCookie) {
        guard cookieAcceptPolicy != .never else { return }
        deleteCookie(cookie)
        stored.append(cookie)
    }

    open func setCookies(_ cookies: [HTTPCookie], for url: URL?, mainDocumentURL: URL?) {
        for cookie in cookies { setCookie(cookie) }
    }

    open func deleteCookie(_ cookie: HTTPCookie) {
        stored.removeAll { $0.name == cookie.name && $0.domain == cookie.domain && $0.path == cookie.path }
    }

    open func removeCookies(since date: Date) { stored = [] }
}
