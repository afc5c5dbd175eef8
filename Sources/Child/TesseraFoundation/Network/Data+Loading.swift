// These hide Foundation's initializers, which would need FoundationNetworking for a web address.

extension Data {
    public init(contentsOf url: URL) throws {
        guard !url.isFileURL else {
            try self.init(contentsOf: url, options: [])
            return
        }
        var outcome: Data??
        let task = URLSession.shared.dataTask(with: url) { data, response, _ in
            let status = (response as? HTTPURLResponse)?.statusCode ?? 200
            outcome = .some(status < 400 ? data : nil)
        }
        task.resume()
        WorkQueue.wait { outcome != nil }
        guard let data = outcome ?? nil else { throw CocoaError(.fileReadUnknown) }
        self = data
    }
}
