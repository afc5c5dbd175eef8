import TesseraLayout

// For the JSON that this module wrote itself. Whatever has another type reads as absent.
extension Value {
    subscript(key: String) -> Value? { fields?[key] }

    var fields: [String: Value]? { if case .map(let fields) = self { fields } else { nil } }
    var elements: [Value]? { if case .list(let elements) = self { elements } else { nil } }
    var text: String? { if case .string(let text) = self { text } else { nil } }
    var texts: [String] { elements?.compactMap(\.text) ?? [] }
    var real: Double? { if case .number(let number) = self { number } else { nil } }
    var integer: Int? { real.flatMap { Int(exactly: $0) } }
}
