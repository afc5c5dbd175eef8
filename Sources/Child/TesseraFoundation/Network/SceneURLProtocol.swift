import TesseraLayout

/// Stands for the network: it answers from the scene's responses, and otherwise with a sample or as if offline.
final class SceneURLProtocol: URLProtocol {
    private var answer: WorkQueue.Piece?
    /// Whether the app waits here for something other than a picture.
    private var isWaitingForData: Bool = false

    override class func canInit(with request: URLRequest) -> Bool { true }

    override func startLoading() {
        guard let url = request.url else { return fail(.badURL) }
        switch url.scheme?.lowercased() {
        case "http", "https": loadFromScene(url)
        case "file": finish(url, with: FileManager.default.contents(atPath: url.path), or: .fileDoesNotExist)
        case "data": finish(url, with: Self.contents(ofDataURL: url), or: .badURL)
        // The app may put a sample's path after a base that is a sample too.
        case _ where SampleValues.number(ofAddress: url.absoluteString) != nil: loadFromScene(url)
        default: fail(.unsupportedURL)
        }
    }

    override func stopLoading() {
        answer?.cancel()
        endWaiting()
    }

    private func endWaiting() {
        if isWaitingForData { StagedNetwork.noteEndOfWaiting() }
        isWaitingForData = false
    }

    private func loadFromScene(_ url: URL) {
        let method = request.httpMethod ?? "GET"
        guard let response = World.current.response(to: method, url: url.absoluteString) else {
            guard World.hasSamples else { return fail(.notConnectedToInternet) }
            return send(
                NetworkResponse(url: ""), body: SampleReply(answering: method, url: url).data, from: url)
        }
        let isLate = request.timeoutInterval > 0 && response.delay > request.timeoutInterval
        let delay = Nanoseconds(seconds: isLate ? request.timeoutInterval : response.delay)
        let body = Data(response.body ?? [])
        // A picture that is late, or fails, keeps no rows from a list.
        isWaitingForData = ImageFormat(of: body) == nil && !asksForPicture(at: url)
        if isWaitingForData { StagedNetwork.noteWaiting() }
        answer = WorkQueue.add(on: .global(), after: delay) { [self] in
            let error = isLate ? .timeout : response.error
            if isWaitingForData {
                if error != nil || response.status >= 400 {
                    StagedNetwork.noteRefusal()
                } else {
                    StagedNetwork.noteData()
                }
            }
            endWaiting()
            switch error {
            case .offline: fail(.notConnectedToInternet)
            case .timeout: fail(.timedOut)
            case nil: send(response, body: body, from: url)
            }
        }
    }

    private func asksForPicture(at url: URL) -> Bool {
        let ending = url.pathExtension.lowercased()
        return ending == "jpg" || ImageFormat(rawValue: ending) != nil
            || request.value(forHTTPHeaderField: "Accept")?.hasPrefix("image/") == true
    }

    private func send(_ given: NetworkResponse, body: Data, from url: URL) {
        var headers = given.headers
        if headers.header("Content-Length") == nil { headers["Content-Length"] = String(body.count) }
        if headers.header("Content-Type") == nil { headers["Content-Type"] = likelyType(of: body) }
        guard
            let response = HTTPURLResponse(
                url: url, statusCode: given.status, httpVersion: "HTTP/1.1", headerFields: headers)
        else { return fail(.badServerResponse) }

        let isRedirect = [301, 302, 303, 307, 308].contains(given.status)
        if isRedirect, let location = headers.header("Location")?.value {
            var next = request
            next.url = URL(string: location, relativeTo: url)?.absoluteURL
            if given.status == 303 || (given.status < 303 && next.httpMethod == "POST") {
                next.httpMethod = "GET"
                next.httpBody = nil
            }
            client?.urlProtocol(self, wasRedirectedTo: next, redirectResponse: response)
        }
        finish(with: response, body: request.httpMethod == "HEAD" ? Data() : body)
    }

    /// Libraries refuse an answer whose type is not one that they asked for.
    private func likelyType(of body: Data) -> String? {
        guard let first = body.first(where: { $0 > UInt8(ascii: " ") }) else { return nil }
        if SampleReply(data: body) != nil {
            let accepted = request.value(forHTTPHeaderField: "Accept")?.prefix { $0 != "," && $0 != ";" }
            if let accepted, !accepted.contains("*") { return String(accepted) }
        }
        if first == UInt8(ascii: "{") || first == UInt8(ascii: "[") { return "application/json" }
        return ImageFormat(of: body)?.mimeType ?? "text/plain"
    }

    private func finish(_ url: URL, with contents: Data?, or code: URLError.Code) {
        guard let contents else { return fail(code) }
        let response = URLResponse(
            url: url, mimeType: likelyType(of: contents), expectedContentLength: contents.count,
            textEncodingName: nil)
        finish(with: response, body: contents)
    }

    private func finish(with response: URLResponse, body: Data) {
        client?.urlProtocol(self, didReceive: response, cacheStoragePolicy: .allowed)
        if !body.isEmpty { client?.urlProtocol(self, didLoad: body) }
        client?.urlProtocolDidFinishLoading(self)
    }

    private func fail(_ code: URLError.Code) {
        client?.urlProtocol(self, didFailWithError: URLError(code, for: request.url))
    }

    private static func contents(ofDataURL url: URL) -> Data? {
        let halves = url.absoluteString.split(separator: ",", maxSplits: 1)
        guard halves.count == 2, let text = String(halves[1]).removingPercentEncoding else { return nil }
        return halves[0].hasSuffix(";base64") ? Data(base64Encoded: text) : Data(text.utf8)
    }
}

extension URLError {
    /// An error with the words that a phone gives it, since apps show them.
    init(_ code: Code, for url: URL?) {
        let words: [Code: String] = [
            .notConnectedToInternet: "The Internet connection appears to be offline.",
            .timedOut: "The request timed out.", .cancelled: "cancelled", .badURL: "bad URL",
            .unsupportedURL: "unsupported URL", .httpTooManyRedirects: "too many HTTP redirects",
            .fileDoesNotExist: "The requested URL was not found on this server.",
            .resourceUnavailable: "resource unavailable",
        ]
        var userInfo: [String: Any] = [:]
        userInfo[NSLocalizedDescriptionKey] = words[code]
        userInfo[NSURLErrorFailingURLErrorKey] = url
        self.init(code, userInfo: userInfo)
    }
}
