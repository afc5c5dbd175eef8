import Synchronization
import TesseraLayout
import TesseraSystem
import TesseraWire

/// Answers one run of an app from a scene's responses, and keeps the pictures that it makes from data.
final class SceneNetwork: Sendable {
    private let responses: [NetworkResponse]
    /// The files that have been sent, by their length.
    private let sentFiles: Mutex<[Int: Set<String>]> = Mutex([:])
    private let storedBytes: Atomic<Int> = Atomic(0)

    private static let mostStoredBytes: Int = 512 << 20

    /// Refuses a response whose file is missing, whether or not the app asks for it.
    init(responses: [NetworkResponse]) throws {
        for file in responses.compactMap(\.file) where !Files.exists(file) {
            throw Files.failure(to: "read", file)
        }
        self.responses = responses
    }

    func response(to request: NetworkRequest) throws -> NetworkResponse? {
        guard var response = responses.first(where: { $0.matches(method: request.method, url: request.url) })
        else {
            UnansweredRequests.note(request)
            return nil
        }
        if let file = response.file {
            let body = try Files.read(file, limit: Limits.sceneBytes)
            sentFiles.withLock { _ = $0[body.count, default: []].insert(file) }
            response.body = body
        }
        return response
    }

    /// The response's own file, if the bytes are those of one, and otherwise a file in the cache named after them.
    func file(for request: PictureFileRequest) throws -> String {
        guard ["png", "jpeg", "webp"].contains(request.fileExtension) else { throw Wire.garbled }
        let candidates = sentFiles.withLock { $0[request.bytes.count] ?? [] }.sorted()
        if let own = candidates.first(where: { (try? Files.read($0)) == request.bytes }) {
            return Path.absolute(own)
        }
        guard storedBytes.add(request.bytes.count, ordering: .relaxed).newValue <= Self.mostStoredBytes else {
            throw TesseraError("the app's pictures are over the limit of \(Self.mostStoredBytes >> 20) MB")
        }
        func path(in entry: String) -> String {
            Path.join(entry, "data-\(Path.name(entry).prefix(12)).\(request.fileExtension)")
        }
        let pictures = Cache(folder: Path.join(try Cache.standard().folder, "pictures"))
        return path(
            in: try pictures.entry(for: [request.bytes]) { try Files.write(request.bytes, to: path(in: $0)) })
    }
}
