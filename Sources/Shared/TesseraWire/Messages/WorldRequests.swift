import TesseraLayout

// The child can read no response's file, and nothing that it writes outlasts it, so it asks the host.

/// Asks what the network answers. The answer has its body read, and is `nil` if no response matches.
package struct NetworkRequest: Request {
    package typealias Answer = NetworkResponse?
    package static var kind: MessageKind { .network }
    package let method: String
    package let url: String

    package init(method: String, url: String) {
        self.method = method
        self.url = url
    }

    package init(from wire: inout Wire) throws { try self.init(method: wire.read(), url: wire.read()) }
    package func write(to wire: inout Wire) { wire.write(method, url) }
}

/// Asks for the path of a file that holds a picture's bytes, from which it can be drawn.
package struct PictureFileRequest: Request {
    package typealias Answer = AssetAnswer<String>
    package static var kind: MessageKind { .pictureFile }
    package let bytes: [UInt8]
    package let fileExtension: String

    package init(bytes: [UInt8], fileExtension: String) {
        self.bytes = bytes
        self.fileExtension = fileExtension
    }

    package init(from wire: inout Wire) throws {
        try self.init(bytes: wire.readBytes(), fileExtension: wire.read())
    }

    package func write(to wire: inout Wire) {
        wire.write(bytes: bytes)
        wire.write(fileExtension)
    }
}

extension NetworkResponse.Failure: ListedWireValue {}

// What a response matches stays behind.
extension NetworkResponse: WireValue {
    package init(from wire: inout Wire) throws {
        try self.init(
            url: "", status: wire.read(), headers: wire.read(), delay: wire.read(), error: wire.read())
        body = try wire.readBytes()
    }

    package func write(to wire: inout Wire) {
        wire.write(status, headers, delay, error)
        wire.write(bytes: body ?? [])
    }
}

extension Wire {
    fileprivate mutating func readBytes() throws -> [UInt8] {
        let count: Int = try read()
        return try take(count) { Array($0) }
    }

    fileprivate mutating func write(bytes: [UInt8]) {
        write(bytes.count)
        bytes.withUnsafeBytes { append($0) }
    }
}
