// A request has thousands of sources and groups. As arrays they have no keys to write and to read.

extension BuildRequest.Source: Codable {
    package init(from decoder: any Decoder) throws {
        var values = try decoder.unkeyedContainer()
        self.init(absolutePath: try values.decode(String.self))
        module = try values.decode(String.self)
        for flag in Self.flags { self[keyPath: flag] = try values.decode(Bool.self) }
        for list in Self.lists { self[keyPath: list] = try values.decodeNames() }
        groups = try values.decode([BuildRequest.Group].self)
        if !values.isAtEnd { aliases = try values.decode([String: String].self) }
    }

    package func encode(to encoder: any Encoder) throws {
        var values = encoder.unkeyedContainer()
        try values.encode(absolutePath)
        try values.encode(module)
        for flag in Self.flags { try values.encode(self[keyPath: flag]) }
        for list in Self.lists { try values.encode(names: self[keyPath: list]) }
        try values.encode(groups)
        if !aliases.isEmpty { try values.encode(aliases) }
    }

    private static let flags: [any WritableKeyPath<Self, Bool> & Sendable] = [
        \.isOutsideTarget, \.isTestCode, \.hasCodeForLinux, \.mayHoldEntry, \.isForAnotherSystem,
    ]
    private static let lists: [any WritableKeyPath<Self, [String]> & Sendable] = [
        \.imports, \.reexports, \.names,
    ]
}

extension BuildRequest.Group: Codable {
    package init(from decoder: any Decoder) throws {
        var values = try decoder.unkeyedContainer()
        try self.init(
            type: values.decode(String.self), isExtension: values.decode(Bool.self),
            members: values.decodeNames(),
            inherited: values.decodeNames())
    }

    package func encode(to encoder: any Encoder) throws {
        var values = encoder.unkeyedContainer()
        try values.encode(type)
        try values.encode(isExtension)
        try values.encode(names: members)
        try values.encode(names: inherited)
    }
}

// A name from `SwiftTokens` has no space in it.

extension UnkeyedEncodingContainer {
    fileprivate mutating func encode(names: [String]) throws { try encode(names.joined(separator: " ")) }
}

extension UnkeyedDecodingContainer {
    fileprivate mutating func decodeNames() throws -> [String] {
        try decode(String.self).utf8.split(separator: UInt8(ascii: " ")).map { String(Substring($0)) }
    }
}
