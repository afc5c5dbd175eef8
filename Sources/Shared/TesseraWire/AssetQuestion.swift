import TesseraLayout

/// What follows `Reply.measureAsset`. The answer is a `String?` that says what went wrong, then any result,
/// so that a broken file ends nothing.
package enum AssetQuestion: CaseIterable, ListedWireValue {
    /// A `[String]` and a `ViewFont`, for a `[Double]`.
    case widths
    /// A path, for a `FontFile`.
    case fontFile
    /// A path, for a `Size`.
    case size

    /// The host's answer to the question in `wire`.
    package static func answer(_ wire: inout Wire, with measurer: (any AssetMeasuring)?) -> Wire {
        var answer = Wire()
        do {
            guard let measurer else { throw TesseraError("this measurer reads no fonts or images") }
            let noProblem: String? = nil
            switch try wire.read() as AssetQuestion {
            case .widths: answer.write(noProblem, try measurer.widths(of: wire.read(), in: wire.read()))
            case .fontFile: answer.write(noProblem, try measurer.fontFile(at: wire.read()))
            case .size: answer.write(noProblem, try measurer.sizeOfAsset(at: wire.read()))
            }
        } catch {
            answer.write(Optional((error as? TesseraError)?.diagnostics.first?.message ?? "\(error)"))
        }
        return answer
    }
}

extension FontFile: WireValue {
    package init(from wire: inout Wire) throws {
        self.init()
        (postScriptName, familyName, styleName) = try (wire.read(), wire.read(), wire.read())
        (ascender, descender, leading) = try (wire.read(), wire.read(), wire.read())
        (capHeight, xHeight) = try (wire.read(), wire.read())
    }

    package func write(to wire: inout Wire) {
        wire.write(postScriptName, familyName, styleName, ascender, descender, leading, capHeight, xHeight)
    }
}
