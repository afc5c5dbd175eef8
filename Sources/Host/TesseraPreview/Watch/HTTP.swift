/// The head of a request. The preview takes none with a body.
struct HTTPRequest {
    let method: String
    let path: String
    private(set) var query: [String: String] = [:]
    /// By their names in lower case. The values of a repeated one are joined by commas.
    private(set) var headers: [String: String] = [:]

    /// Whether `bytes` reach the empty line that ends a head.
    static func isComplete(_ bytes: [UInt8]) -> Bool {
        bytes.indices.contains { bytes[$0...].starts(with: "\r\n\r\n".utf8) }
    }

    init?(_ bytes: [UInt8]) {
        let lines = String(decoding: bytes, as: UTF8.self)
            .split(separator: "\r\n" as Character, omittingEmptySubsequences: false).prefix { !$0.isEmpty }
        guard let words = lines.first?.split(separator: " "), words.count == 3, words[2].hasPrefix("HTTP/1.")
        else { return nil }
        method = String(words[0])
        let (path, parameters) = words[1].cut(at: "?")
        self.path = path
        for parameter in parameters.split(separator: "&") {
            let (name, value) = parameter.cut(at: "=")
            query[name] = String(value.map { $0 == "+" ? " " : $0 }).percentDecoded
        }
        for line in lines.dropFirst() {
            let (name, value) = line.cut(at: ":")
            headers.merge([name.lowercased(): value.trimmed]) { $0 + "," + $1 }
        }
    }

    /// Whether it was addressed to this machine by name. A site that has pointed its own name at the
    /// loopback address sends that name. Any port will do, since a tunnel may change it.
    var isForLoopback: Bool {
        guard let host = headers["host"]?.lowercased() else { return false }
        return ["127.0.0.1", "localhost", "[::1]"].contains { name in
            host == name || (host.hasPrefix(name + ":") && UInt16(host.dropFirst(name.count + 1)) != nil)
        }
    }

    /// Whether a browser says that another site's page sent it.
    var isFromAnotherSite: Bool { !["same-origin", "none"].contains(headers["sec-fetch-site"] ?? "none") }
}

struct HTTPResponse {
    var status: String = "200 OK"
    var type: String = "text/plain"
    var body: [UInt8]

    /// The page may load its own parts and nothing else, and no other page may frame it.
    private static let policy: String =
        "default-src 'none'; script-src 'self'; style-src 'self'; connect-src 'self'; img-src data:; "
        + "frame-ancestors 'none'"

    static func refusal(_ status: String, _ reason: String) -> HTTPResponse {
        HTTPResponse(status: status, body: Array((reason + "\n").utf8))
    }

    var head: [UInt8] {
        let lines = [
            "HTTP/1.1 \(status)", "Content-Type: \(type)\(type.hasPrefix("text/") ? "; charset=utf-8" : "")",
            "Content-Length: \(body.count)", "Allow: GET, HEAD", "Cache-Control: no-store",
            "Connection: close",
            "Content-Security-Policy: \(Self.policy)", "Cross-Origin-Resource-Policy: same-origin",
            "X-Content-Type-Options: nosniff", "", "",
        ]
        return Array(lines.joined(separator: "\r\n").utf8)
    }
}

extension StringProtocol {
    /// What lies before and after the first `separator`.
    func cut(at separator: Character) -> (String, String) {
        let before = prefix { $0 != separator }
        return (String(before), String(self[before.endIndex...].dropFirst()))
    }
}
