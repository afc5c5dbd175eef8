extension NetworkResponse {
    /// Whether this answers a request.
    package func matches(method asked: String, url address: String) -> Bool {
        guard method.map({ $0.uppercased() == asked.uppercased() }) ?? true else { return false }
        let address = Array(address.utf8).prefix { $0 != UInt8(ascii: "#") }
        guard !isRecorded else { return Self.parts(of: ArraySlice(url.utf8)) == Self.parts(of: address) }
        // People write a space or an umlaut in a pattern as they would in the app's code.
        return Self.fits(Self.unescaped(address), pattern: Self.unescaped(ArraySlice(url.utf8)))
    }

    /// The address, and then the items of its query in order, since apps build those from dictionaries.
    private static func parts(of address: ArraySlice<UInt8>) -> [[UInt8]] {
        let halves = address.split(separator: UInt8(ascii: "?"), maxSplits: 1)
        let items = halves.dropFirst().flatMap { $0.split(separator: UInt8(ascii: "&")) }
        return halves.prefix(1).map(unescaped)
            + items.map(unescaped).sorted { $0.lexicographicallyPrecedes($1) }
    }

    private static func unescaped(_ text: ArraySlice<UInt8>) -> [UInt8] {
        var bytes: [UInt8] = []
        var rest = text
        while let byte = rest.popFirst() {
            let isEscape = byte == UInt8(ascii: "%") && rest.prefix(2).count == 2
            guard isEscape, let meant = UInt8(String(decoding: rest.prefix(2), as: UTF8.self), radix: 16)
            else {
                bytes.append(byte)
                continue
            }
            bytes.append(meant)
            rest = rest.dropFirst(2)
        }
        return bytes
    }

    /// `fnmatch` would give `?` and `[` a meaning too, and both are common in addresses.
    private static func fits(_ text: [UInt8], pattern: [UInt8]) -> Bool {
        let pieces = pattern.split(separator: UInt8(ascii: "*"), omittingEmptySubsequences: false)
        guard pieces.count > 1, let last = pieces.last else { return text == pattern }
        guard text.starts(with: pieces[0]) else { return false }
        var rest = text.dropFirst(pieces[0].count)
        for piece in pieces.dropFirst().dropLast() {
            while !rest.starts(with: piece) {
                guard rest.popFirst() != nil else { return false }
            }
            rest = rest.dropFirst(piece.count)
        }
        return rest.suffix(last.count).elementsEqual(last)
    }
}
