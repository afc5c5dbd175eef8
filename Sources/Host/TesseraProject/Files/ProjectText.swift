import TesseraBase
import TesseraSystem

/// The contents of one of a project's own files, which hold no merge conflict.
package struct ProjectText: Sendable {
    /// UTF-8, unless the file is a binary property list.
    package let bytes: [UInt8]
    /// The path as the user would write it.
    package let name: String

    package init(_ file: [UInt8], name: String) throws {
        bytes = TextEncoding(of: file).utf8(from: file) ?? file
        self.name = name
        let marker = "<<<<<<< "
        if let start = bytes.starts(with: marker.utf8) ? 0 : offset(of: "\n" + marker).map({ $0 + 1 }) {
            throw error("the file holds a merge conflict; resolve it first", line: line(at: start))
        }
    }

    package var lines: [Substring] {
        String(decoding: bytes, as: UTF8.self).split(omittingEmptySubsequences: false) {
            $0 == "\n" || $0 == "\r\n"
        }
    }

    package func error(_ message: String, line: Int = 1) -> TesseraError {
        TesseraError(message, at: FilePosition(file: name, line: line))
    }

    package func offset(of text: String, from start: Int = 0) -> Int? {
        bytes.withUnsafeBytes { buffer in
            UnsafeRawBufferPointer(rebasing: buffer.dropFirst(start)).offset(of: text).map { start + $0 }
        }
    }

    func line(at offset: Int) -> Int { 1 + bytes.prefix(max(0, offset)).count { $0 == UInt8(ascii: "\n") } }
}
