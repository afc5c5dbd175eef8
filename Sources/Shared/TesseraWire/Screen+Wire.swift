import TesseraLayout

extension StandIn.Effect: ListedWireValue {}
extension TextSize: ListedWireValue {}

extension StandIn: WireValue {
    package init(from wire: inout Wire) throws {
        try self.init(affects: wire.read(), message: wire.read(), file: wire.read(), line: wire.read())
    }

    package func write(to wire: inout Wire) { wire.write(affects, message, file, line) }
}

extension WindowAttributes: WireValue {
    package init(from wire: inout Wire) throws {
        try self.init(size: wire.read(), origin: wire.read())
        (safeArea, views) = try (wire.read(), wire.read())
    }

    package func write(to wire: inout Wire) { wire.write(size, origin, safeArea, views) }
}
