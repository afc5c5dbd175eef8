import TesseraBase

/// Why the rewriter could not build a program, worded for the user.
package struct Refusal: Error, Codable {
    package struct Reason: Codable, Hashable, Sendable {
        package var kind: Diagnostic.Kind
        package var message: String
        /// `path:line:column`, with an absolute path.
        package var place: String?
    }

    package var reasons: [Reason]

    package init(_ message: String, kind: Diagnostic.Kind = .badInput, at place: String?) {
        reasons = [Reason(kind: kind, message: message, place: place)]
    }

    package init(all refusals: [Refusal]) { reasons = refusals.flatMap(\.reasons) }
}
