extension NSAttributedString {
    public enum DocumentType: String, Sendable { case plain, rtf, rtfd, html }
    public enum DocumentReadingOptionKey: String, Sendable {
        case documentType, characterEncoding, defaultAttributes
    }

    public convenience init(
        data: Data, options: [DocumentReadingOptionKey: Any] = [:],
        documentAttributes: UnsafeMutablePointer<NSDictionary?>?
    ) throws {
        let type = options[.documentType] as? DocumentType ?? .plain
        let named = CGFloat(anyNumber: options[.characterEncoding]).map {
            String.Encoding(rawValue: UInt($0))
        }
        // With nothing to name the encoding, a phone reads HTML as Latin 1, and garbles what is not.
        let isUTF16 = data.starts(with: [0xFF, 0xFE]) || data.starts(with: [0xFE, 0xFF])
        let declaresUTF8 =
            type != .html || String(decoding: data, as: UTF8.self).lowercased().contains("charset")
        guard
            let text = String(
                data: data, encoding: isUTF16 ? .utf16 : named ?? (declaresUTF8 ? .utf8 : .isoLatin1))
        else {
            throw CocoaError(.fileReadInapplicableStringEncoding)
        }
        if type == .rtf || type == .rtfd {
            reportStandIn(.unsupported, for: "RTF", affects: .frames, "RTF is shown as its source")
        }
        self.init(attributedString: type == .html ? HTMLReader.read(text) : NSAttributedString(string: text))
    }
}
