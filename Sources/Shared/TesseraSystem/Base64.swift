#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// The bytes that `text` spells, or `nil` if it is not base64. It may be broken into lines.
package func bytes(fromBase64 text: String) -> [UInt8]? {
    Data(base64Encoded: Data(text.utf8.filter { $0 > UInt8(ascii: " ") })).map(Array.init)
}
