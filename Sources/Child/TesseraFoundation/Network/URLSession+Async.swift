extension URLSession {
    public struct AsyncBytes: AsyncSequence, Sendable {
        public struct Iterator: AsyncIteratorProtocol {
            fileprivate var rest: Data

            public mutating func next() async throws -> UInt8? { rest.popFirst() }
        }

        fileprivate let data: Data

        public func makeAsyncIterator() -> Iterator { Iterator(rest: data) }

        /// As on a phone, empty lines are left out.
        public var lines: AsyncThrowingStream<String, any Error> {
            AsyncThrowingStream { continuation in
                for line in String(decoding: data, as: UTF8.self).split(whereSeparator: \.isNewline) {
                    continuation.yield(String(line))
                }
                continuation.finish()
            }
        }
    }

    // The forms without a delegate are methods of their own, since apps' protocols require them.

    public func data(from url: URL) async throws -> (Data, URLResponse) {
        try await data(from: url, delegate: nil)
    }

    public func data(for request: URLRequest) async throws -> (Data, URLResponse) {
        try await data(for: request, delegate: nil)
    }

    public func data(from url: URL, delegate: (any URLSessionTaskDelegate)?) async throws -> (
        Data, URLResponse
    ) {
        try await data(for: request(for: url), delegate: delegate)
    }

    public func data(for request: URLRequest, delegate: (any URLSessionTaskDelegate)?) async throws
        -> (Data, URLResponse)
    {
        try await result(telling: delegate) { dataTask(with: request, completionHandler: $0) }
    }

    public func upload(for request: URLRequest, from body: Data) async throws -> (Data, URLResponse) {
        try await upload(for: request, from: body, delegate: nil)
    }

    public func upload(for request: URLRequest, from body: Data, delegate: (any URLSessionTaskDelegate)?)
        async throws -> (Data, URLResponse)
    {
        try await result(telling: delegate) { uploadTask(with: request, from: body, completionHandler: $0) }
    }

    public func upload(
        for request: URLRequest, fromFile file: URL, delegate: (any URLSessionTaskDelegate)? = nil
    )
        async throws -> (Data, URLResponse)
    {
        try await upload(for: request, from: Data(contentsOf: file), delegate: delegate)
    }

    public func download(from url: URL, delegate: (any URLSessionTaskDelegate)? = nil) async throws
        -> (URL, URLResponse)
    {
        try await download(for: request(for: url), delegate: delegate)
    }

    public func download(for request: URLRequest, delegate: (any URLSessionTaskDelegate)? = nil) async throws
        -> (URL, URLResponse)
    {
        try await result(telling: delegate) { downloadTask(with: request, completionHandler: $0) }
    }

    public func bytes(from url: URL, delegate: (any URLSessionTaskDelegate)? = nil) async throws
        -> (AsyncBytes, URLResponse)
    {
        try await bytes(for: request(for: url), delegate: delegate)
    }

    public func bytes(for request: URLRequest, delegate: (any URLSessionTaskDelegate)? = nil) async throws
        -> (AsyncBytes, URLResponse)
    {
        let (data, response) = try await data(for: request, delegate: delegate)
        return (AsyncBytes(data: data), response)
    }

    private func result<Body: Sendable>(
        telling delegate: (any URLSessionTaskDelegate)?,
        of makeTask: (@escaping (Body?, URLResponse?, (any Error)?) -> Void) -> URLSessionTask
    ) async throws -> (Body, URLResponse) {
        var waiting: UnsafeContinuation<(Body, URLResponse), any Error>?
        let task = makeTask { body, response, error in
            guard let body, let response else {
                return waiting?.resume(throwing: error ?? URLError(.badServerResponse)) ?? ()
            }
            waiting?.resume(returning: (body, response))
        }
        task.delegate = delegate
        return try await withTaskCancellationHandler {
            try await withUnsafeThrowingContinuation { continuation in
                waiting = continuation
                task.resume()
            }
        } onCancel: {
            task.cancel()
        }
    }
}
