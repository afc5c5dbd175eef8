import TesseraBase
import TesseraScene

#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

extension ProjectText {
    func propertyList<Contents: Decodable>() throws -> Contents {
        do {
            return try PropertyListDecoder().decode(Contents.self, from: Data(bytes))
        } catch {
            // Foundation gives every fault of XML as on the first line.
            if bytes.starts(with: "<".utf8) { _ = try XMLTag.all(in: self) }
            throw explanation(of: error)
        }
    }

    func json<Contents: Decodable>() throws -> Contents {
        do {
            return try JSONDecoder().decode(Contents.self, from: Data(bytes))
        } catch {
            try requireJSONSyntax(of: bytes, name: name)
            throw explanation(of: error)
        }
    }

    private func explanation(of fault: any Error) -> TesseraError {
        switch fault as? DecodingError {
        case .keyNotFound(let key, let context):
            return error("the file is malformed: '\(key.stringValue)' is missing", line: line(of: context))
        case .typeMismatch(_, let context), .valueNotFound(_, let context):
            let subject = context.codingPath.last.map { "'\($0.stringValue)'" } ?? "it"
            return error(
                "the file is malformed: \(subject) has the wrong kind of value", line: line(of: context))
        case .dataCorrupted(let context):
            // Foundation tells the line only in these words.
            let cause = context.underlyingError.flatMap(Self.details) ?? context.debugDescription
            let number = cause.ranges(of: "line ").last.flatMap {
                Int(cause[$0.upperBound...].prefix(while: \.isNumber))
            }
            return error("the file is malformed: \(cause)", line: max(1, number ?? line(at: bytes.count - 1)))
        default: return error("the file is malformed: \(fault)")
        }
    }

    private static func details(of error: any Error) -> String? {
        (error as? CocoaError)?.userInfo["NSDebugDescription"] as? String
    }

    /// Follows the keys of a value through the text.
    private func line(of context: DecodingError.Context) -> Int {
        var position = 0
        for key in context.codingPath.filter({ $0.intValue == nil }).map(\.stringValue) where !key.isEmpty {
            position =
                offset(of: "\n\t\t" + key, from: position).map { $0 + 1 } ?? offset(of: key, from: position)
                ?? position
        }
        return line(at: position)
    }
}
