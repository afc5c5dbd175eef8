// No server is reached, so no challenge is ever made. These types let the code that would meet one compile.

public let NSURLAuthenticationMethodDefault: String = "NSURLAuthenticationMethodDefault"
public let NSURLAuthenticationMethodHTTPBasic: String = "NSURLAuthenticationMethodHTTPBasic"
public let NSURLAuthenticationMethodHTTPDigest: String = "NSURLAuthenticationMethodHTTPDigest"
public let NSURLAuthenticationMethodNTLM: String = "NSURLAuthenticationMethodNTLM"
public let NSURLAuthenticationMethodNegotiate: String = "NSURLAuthenticationMethodNegotiate"
public let NSURLAuthenticationMethodClientCertificate: String = "NSURLAuthenticationMethodClientCertificate"
public let NSURLAuthenticationMethodServerTrust: String = "NSURLAuthenticationMethodServerTrust"

open class URLCredential: NSObject, @unchecked Sendable {
    public enum Persistence: UInt, Sendable { case none, forSession, permanent, synchronizable }

    public let user: String?
    public let password: String?
    public let persistence: Persistence

    public init(user: String, password: String, persistence: Persistence) {
        self.user = user
        self.password = password
        self.persistence = persistence
    }

    open var hasPassword: Bool { password != nil }
}

open class URLProtectionSpace: NSObject, @unchecked Sendable {
    public let host: String
    public let port: Int
    public let `protocol`: String?
    public let realm: String?
    public let authenticationMethod: String

    public init(host: String, port: Int, protocol: String?, realm: String?, authenticationMethod: String?) {
        self.host = host
        self.port = port
        self.protocol = `protocol`
        self.realm = realm
        self.authenticationMethod = authenticationMethod ?? NSURLAuthenticationMethodDefault
    }

    fileprivate var key: String {
        "\(self.protocol ?? "") \(host) \(port) \(realm ?? "") \(authenticationMethod)"
    }
}

open class URLAuthenticationChallenge: NSObject, @unchecked Sendable {
    public let protectionSpace: URLProtectionSpace
    open var proposedCredential: URLCredential? { nil }
    open var previousFailureCount: Int { 0 }
    open var failureResponse: URLResponse? { nil }
    open var error: (any Error)? { nil }

    private init(protectionSpace: URLProtectionSpace) { self.protectionSpace = protectionSpace }
}

/// Starts empty, and is never saved.
open class URLCredentialStorage: NSObject, @unchecked Sendable {
    private static let common: URLCredentialStorage = URLCredentialStorage()
    private var stored: [String: [String: URLCredential]] = [:]
    private var defaults: [String: URLCredential] = [:]

    public override init() {}

    open class var shared: URLCredentialStorage { common }

    open func credentials(for space: URLProtectionSpace) -> [String: URLCredential]? { stored[space.key] }
    open func defaultCredential(for space: URLProtectionSpace) -> URLCredential? { defaults[space.key] }

    open func set(_ credential: URLCredential, for space: URLProtectionSpace) {
        stored[space.key, default: [:]][credential.user ?? ""] = credential
    }

    open func setDefaultCredential(_ credential: URLCredential, for space: URLProtectionSpace) {
        set(credential, for: space)
        defaults[space.key] = credential
    }

    open func remove(_ credential: URLCredential, for space: URLProtectionSpace) {
        stored[space.key]?[credential.user ?? ""] = nil
        if defaults[space.key]?.user == credential.user { defaults[space.key] = nil }
    }
}
