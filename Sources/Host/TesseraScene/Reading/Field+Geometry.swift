import TesseraLayout

extension Field {
    /// `[width, height]`, `{width:, height:}` or `390x844`.
    func size(_ quantity: Quantity = .length, expected: String = "[width, height]") -> Size? {
        if let (width, height) = node.scalar.flatMap({ Numeral.pair($0, separators: "x×") }) {
            guard let width = checked(width, as: quantity), let height = checked(height, as: quantity) else {
                return nil
            }
            return Size(width: width, height: height)
        }
        guard node.entries != nil else {
            return tuple(of: 2, expected) { $0.number(quantity) }.map { Size(width: $0[0], height: $0[1]) }
        }
        return map("a size") { fields in
            let width = fields.required("width", as: "100")?.number(quantity)
            let height = fields.required("height", as: "100")?.number(quantity)
            guard let width, let height else { return nil }
            return Size(width: width, height: height)
        }
    }

    /// `[x, y]` or `{x:, y:}`.
    func point(_ quantity: Quantity = .offset) -> Point? {
        guard node.entries != nil else {
            return tuple(of: 2, "[x, y]") { $0.number(quantity) }.map { Point(x: $0[0], y: $0[1]) }
        }
        return map("a point") { Point(x: $0["x"]?.number(quantity) ?? 0, y: $0["y"]?.number(quantity) ?? 0) }
    }

    /// `[x, y, width, height]`, or a map of those.
    func rect(origin: Quantity, size: Quantity) -> Rect? {
        if node.entries != nil {
            return map("a frame") { fields in
                Rect(
                    x: fields["x"]?.number(origin) ?? 0, y: fields["y"]?.number(origin) ?? 0,
                    width: fields.required("width", as: "100")?.number(size) ?? 0,
                    height: fields.required("height", as: "100")?.number(size) ?? 0)
            }
        }
        var index = 0
        let numbers = tuple(of: 4, "[x, y, width, height]") { field in
            index += 1
            return field.number(index <= 2 ? origin : size)
        }
        return numbers.map { Rect(x: $0[0], y: $0[1], width: $0[2], height: $0[3]) }
    }

    func insets(_ quantity: Quantity = .offset) -> Insets? {
        edges { $0.number(quantity) }.map {
            Insets(top: $0[0] ?? 0, left: $0[1] ?? 0, bottom: $0[2] ?? 0, right: $0[3] ?? 0)
        }
    }

    /// The values for top, left, bottom and right: one for all, a list of four, or a map of some.
    func edges<Edge>(_ read: (Field) -> Edge?) -> [Edge?]? {
        if node.scalar != nil { return read(self).map { Array(repeating: $0, count: 4) } }
        guard node.entries != nil else {
            return tuple(of: 4, "one number, [top, left, bottom, right] or a map of edges", read)
        }
        return map("a map of edges") { fields in
            [
                fields["top"], fields.either("left", "leading"), fields["bottom"],
                fields.either("right", "trailing"),
            ]
            .map { $0.flatMap(read) }
        }
    }
}
