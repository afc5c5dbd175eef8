import TesseraLayout

// What YAML and JSON can both get wrong.
extension Fault {
    static func tooDeep(at place: Place) -> Fault {
        Fault("this is nested past the limit of \(Limits.nesting) levels", at: place)
    }

    static func tooLong(at place: Place) -> Fault {
        Fault("this list goes past the limit of \(Limits.items.grouped) items", at: place)
    }

    static func notUTF8(at place: Place) -> Fault {
        Fault("this text is not UTF-8; save the file as UTF-8", at: place)
    }

    static func decimalComma(at place: Place) -> Fault {
        Fault("this number has a decimal comma or a thousands separator; write 1.5 or 1500", at: place)
    }

    static func controlCharacter(_ byte: UInt8, at place: Place) -> Fault {
        Fault(
            byte == 0
                ? "the file has a NUL byte, so it is not UTF-8 text; save it as UTF-8"
                : "the file has a control character here; delete it", at: place)
    }

    /// The fault for a character that came along when the text was copied or saved, if one is at `place`.
    static func strayCharacter(in text: SourceText, at place: Place) -> Fault? {
        let rest = text.bytes[place.offset...]
        if rest.starts(with: "```".utf8) {
            return Fault("this is a Markdown code fence; delete the lines of backticks", at: place)
        }
        if rest.starts(with: "\u{A0}".utf8) {
            return Fault("this is a no-break space; type an ordinary one", at: place)
        }
        if rest.starts(with: "“".utf8) || rest.starts(with: "”".utf8) {
            return Fault("this is a curly quote; type a straight one", at: place)
        }
        return rest.first == 0 ? .controlCharacter(0, at: place) : nil
    }
}

extension Int {
    /// The number with commas between its thousands.
    var grouped: String {
        self < 1000 ? String(self) : (self / 1000).grouped + "," + String(1000 + self % 1000).dropFirst()
    }
}
