#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// How a text file is stored, as its byte order mark says.
package enum TextEncoding: CaseIterable, Sendable {
    case markedUTF8, littleEndianUTF16, bigEndianUTF16, utf8

    package init(of file: [UInt8]) { self = Self.allCases.first { file.starts(with: $0.mark) } ?? .utf8 }

    /// The file's text as UTF-8 with no mark, or `nil` if it is faulty UTF-16.
    ///
    /// UTF-8 is passed on unchecked, so that a reader can say where it is faulty, or keep those bytes.
    package func utf8(from file: [UInt8]) -> [UInt8]? {
        guard let utf16 else { return mark.isEmpty ? file : Array(file.dropFirst(mark.count)) }
        guard file.count.isMultiple(of: 2) else { return nil }
        return String(bytes: file.dropFirst(mark.count), encoding: utf16).map { Array($0.utf8) }
    }

    /// The file for some text, with its mark.
    package func file(fromUTF8 text: [UInt8]) -> [UInt8] {
        mark
            + (utf16.flatMap { String(decoding: text, as: UTF8.self).data(using: $0) }.map(Array.init) ?? text)
    }

    private var mark: [UInt8] {
        switch self {
        case .markedUTF8: [0xEF, 0xBB, 0xBF]
        case .littleEndianUTF16: [0xFF, 0xFE]
        case .bigEndianUTF16: [0xFE, 0xFF]
        case .utf8: []
        }
    }

    private var utf16: String.Encoding? {
        self == .littleEndianUTF16 ? .utf16LittleEndian : self == .bigEndianUTF16 ? .utf16BigEndian : nil
    }
}
