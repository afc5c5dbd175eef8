// Each container's one generic `decode` also stands for the protocol's methods for numbers, text and flags.

struct SampleKey: CodingKey {
    let stringValue: String
    let intValue: Int?

    init(stringValue: String) {
        self.stringValue = stringValue
        intValue = nil
    }

    init(intValue: Int) {
        stringValue = "Index \(intValue)"
        self.intValue = intValue
    }
}

struct KeyedSamples<Key: CodingKey>: KeyedDecodingContainerProtocol {
    let decoder: SampleDecoder

    var codingPath: [any CodingKey] { decoder.codingPath }

    var allKeys: [Key] {
        guard let layout = EnumLayout(of: Key.self), !layout.hasPayloads else {
            // Digits serve a dictionary whose keys are numbers as well as one whose keys are text.
            return (0..<decoder.elementCount).compactMap { Key(stringValue: String($0 + 1)) }
        }
        let keys = EnumLayout.cases(of: Key.self)
        guard decoder.isChoice else { return keys.filter(contains) }
        return layout.sampleCase(index: decoder.index).map { Array(keys.dropFirst($0).prefix(1)) } ?? []
    }

    func contains(_ key: Key) -> Bool { !child(for: key).isAbsent }
    func decodeNil(forKey key: Key) -> Bool { child(for: key).isAbsent }

    func decode<Value: Decodable>(_ type: Value.Type, forKey key: Key) throws -> Value {
        try child(for: key).decode(type)
    }

    func decodeIfPresent<Value: Decodable>(_ type: Value.Type, forKey key: Key) -> Value? {
        child(for: key).decodeIfPresent(type)
    }

    func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type, forKey key: Key)
        -> KeyedDecodingContainer<Nested>
    {
        child(for: key).container(keyedBy: type)
    }

    func nestedUnkeyedContainer(forKey key: Key) -> any UnkeyedDecodingContainer {
        child(for: key).unkeyedContainer()
    }
    func superDecoder() -> any Decoder { decoder }
    func superDecoder(forKey key: Key) -> any Decoder { child(for: key) }

    /// A dictionary's values are its elements.
    private func child(for key: Key) -> SampleDecoder {
        Int(key.stringValue).map { decoder.element(at: $0 - 1) } ?? decoder.child(for: key)
    }
}

struct UnkeyedSamples: UnkeyedDecodingContainer {
    let decoder: SampleDecoder
    let count: Int?
    private(set) var currentIndex: Int = 0

    init(decoder: SampleDecoder) {
        self.decoder = decoder
        count = decoder.elementCount
    }

    var codingPath: [any CodingKey] { decoder.codingPath }
    var isAtEnd: Bool { currentIndex >= count ?? 0 }

    func decodeNil() -> Bool { false }
    mutating func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try next().decode(type) }

    mutating func nestedContainer<Nested: CodingKey>(keyedBy type: Nested.Type) -> KeyedDecodingContainer<
        Nested
    > {
        next().container(keyedBy: type)
    }

    mutating func nestedUnkeyedContainer() -> any UnkeyedDecodingContainer { next().unkeyedContainer() }
    mutating func superDecoder() -> any Decoder { next() }

    private mutating func next() -> SampleDecoder {
        currentIndex += 1
        return decoder.element(at: currentIndex - 1)
    }
}

struct SingleSample: SingleValueDecodingContainer {
    let decoder: SampleDecoder

    var codingPath: [any CodingKey] { decoder.codingPath }

    func decodeNil() -> Bool { decoder.isAbsent }
    func decode<Value: Decodable>(_ type: Value.Type) throws -> Value { try decoder.decode(type) }
}
