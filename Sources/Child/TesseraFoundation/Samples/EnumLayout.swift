/// The cases of an enum that need not be `CaseIterable`, read from the metadata that Swift's stable ABI defines.
package struct EnumLayout {
    /// Those with payloads come first.
    package let caseNames: [String]
    package let hasPayloads: Bool

    package init?(of type: Any.Type) {
        let enumKind = 0x201
        let metadata = unsafeBitCast(type, to: UnsafeRawPointer.self)
        guard metadata.load(as: Int.self) == enumKind else { return nil }
        let descriptor = metadata.load(fromByteOffset: MemoryLayout<Int>.size, as: UnsafeRawPointer.self)
        func target(of offset: UnsafeRawPointer) -> UnsafeRawPointer? {
            offset.load(as: Int32.self) == 0 ? nil : offset + Int(offset.load(as: Int32.self))
        }
        guard let fields = target(of: descriptor + 16) else { return nil }
        hasPayloads = descriptor.load(fromByteOffset: 20, as: UInt32.self) & 0xFF_FFFF > 0
        let recordSize = Int(fields.load(fromByteOffset: 10, as: UInt16.self))
        caseNames = (0..<Int(fields.load(fromByteOffset: 12, as: UInt32.self))).map { index in
            target(of: fields + 16 + index * recordSize + 8)
                .map { String(cString: $0.assumingMemoryBound(to: CChar.self)) } ?? ""
        }
    }

    /// Every case of an enum without payloads, each of which is stored as its number; otherwise none.
    package static func cases<Value>(of type: Value.Type) -> [Value] {
        guard let layout = EnumLayout(of: type), !layout.hasPayloads, MemoryLayout<Value>.size <= 2 else {
            return []
        }
        return layout.caseNames.indices.map { number in
            withUnsafeBytes(of: number.littleEndian) { $0.load(as: Value.self) }
        }
    }

    /// The number of the case that a sample takes: one that means success, or else any that shows content.
    package func sampleCase(index: Int) -> Int? {
        let names = caseNames.map(SampleName.init)
        let best = names.indices.filter { names[$0].has("success ok loaded content") }
        let fair = names.indices.filter { number in
            let name = names[number]
            return !name.isBetterAbsent
                && !name.has(
                    "unknown none other undefined unsupported invalid failed empty loading idle deleted")
        }
        let choices = [best, fair, Array(names.indices)].first { !$0.isEmpty }
        return choices.map { SampleValues.pick($0, index) }
    }
}
