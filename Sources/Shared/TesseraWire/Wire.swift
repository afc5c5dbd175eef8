import TesseraLayout

/// Bytes on their way between Tessera and the process that runs the app's code.
///
/// Both ends are built from these same sources for one machine, so numbers go as they lie in memory.
package struct Wire {
    package private(set) var bytes: [UInt8]
    private var position: Int = 0

    package init(_ bytes: [UInt8] = []) { self.bytes = bytes }

    package mutating func write<each Part: WireValue>(_ part: repeat each Part) {
        repeat (each part).write(to: &self)
    }

    package mutating func read<Part: WireValue>() throws -> Part { try Part(from: &self) }

    mutating func append(_ buffer: UnsafeRawBufferPointer) { bytes.append(contentsOf: buffer) }

    mutating func take<Result>(_ count: Int, _ body: (UnsafeRawBufferPointer) -> Result) throws -> Result {
        guard (0...bytes.count - position).contains(count) else { throw Self.garbled }
        defer { position += count }
        return bytes.withUnsafeBytes {
            body(UnsafeRawBufferPointer(rebasing: $0[position..<position + count]))
        }
    }

    package static let garbled: TesseraError = TesseraError("the app's process sent a garbled message")
}

/// A value that can cross the wire.
package protocol WireValue {
    init(from wire: inout Wire) throws
    func write(to wire: inout Wire)
}

/// A value made of numbers alone, which goes as its bytes.
package protocol PlainWireValue: WireValue {}

extension PlainWireValue {
    package init(from wire: inout Wire) throws {
        self = try wire.take(MemoryLayout<Self>.size) { $0.loadUnaligned(as: Self.self) }
    }

    package func write(to wire: inout Wire) { withUnsafeBytes(of: self) { wire.append($0) } }
}

extension Int: PlainWireValue {}
extension Double: PlainWireValue {}
extension Point: PlainWireValue {}
extension Size: PlainWireValue {}
extension Rect: PlainWireValue {}
extension Insets: PlainWireValue {}
extension Transform: PlainWireValue {}
extension Color: PlainWireValue {}

/// One of a few fixed values, which goes as its place among them.
package protocol ListedWireValue: WireValue, CaseIterable, Equatable where AllCases == [Self] {}

extension ListedWireValue {
    package init(from wire: inout Wire) throws {
        let index: Int = try wire.read()
        guard Self.allCases.indices.contains(index) else { throw Wire.garbled }
        self = Self.allCases[index]
    }

    package func write(to wire: inout Wire) { wire.write(Self.allCases.firstIndex(of: self) ?? 0) }
}

extension Bool: WireValue {
    package init(from wire: inout Wire) throws { self = try wire.take(1) { $0[0] != 0 } }
    package func write(to wire: inout Wire) { withUnsafeBytes(of: self) { wire.append($0) } }
}

extension String: WireValue {
    package init(from wire: inout Wire) throws {
        let count: Int = try wire.read()
        self = try wire.take(count) { String(decoding: $0, as: UTF8.self) }
    }

    package func write(to wire: inout Wire) {
        wire.write(utf8.count)
        Array(utf8).withUnsafeBytes { wire.append($0) }
    }
}

extension Optional: WireValue where Wrapped: WireValue {
    package init(from wire: inout Wire) throws {
        self = try Bool(from: &wire) ? try Wrapped(from: &wire) : nil
    }

    package func write(to wire: inout Wire) {
        (self != nil).write(to: &wire)
        self?.write(to: &wire)
    }
}

extension Array: WireValue where Element: WireValue {
    package init(from wire: inout Wire) throws {
        let count: Int = try wire.read()
        guard (0...wire.bytes.count).contains(count) else { throw Wire.garbled }
        self = try (0..<count).map { _ in try Element(from: &wire) }
    }

    package func write(to wire: inout Wire) {
        count.write(to: &wire)
        for element in self { element.write(to: &wire) }
    }
}

extension Dictionary: WireValue where Key: WireValue, Value: WireValue {
    package init(from wire: inout Wire) throws {
        self = [:]
        for _ in 0..<Swift.max(0, try Int(from: &wire)) {
            let key = try Key(from: &wire)
            self[key] = try Value(from: &wire)
        }
    }

    package func write(to wire: inout Wire) {
        count.write(to: &wire)
        for (key, value) in self { wire.write(key, value) }
    }
}
