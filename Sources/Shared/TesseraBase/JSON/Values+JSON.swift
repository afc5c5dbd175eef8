extension Point: JSONWritable {
    package func write(to json: inout JSONWriter) { [x, y].write(to: &json) }
}

extension Size: JSONWritable {
    package func write(to json: inout JSONWriter) { [width, height].write(to: &json) }
}

extension Rect: JSONWritable {
    package func write(to json: inout JSONWriter) { [x, y, width, height].write(to: &json) }
}

extension Insets: JSONWritable {
    package func write(to json: inout JSONWriter) { [top, left, bottom, right].write(to: &json) }
}

extension Transform: JSONWritable {
    package func write(to json: inout JSONWriter) { [a, b, c, d, tx, ty].write(to: &json) }
}

extension Color: JSONWritable {
    package func write(to json: inout JSONWriter) { description.write(to: &json) }
}

extension Value: JSONWritable {
    package func write(to json: inout JSONWriter) {
        switch self {
        case .null: json.literal("null")
        case .bool(let value): value.write(to: &json)
        case .number(let value): value.write(to: &json)
        case .string(let value): value.write(to: &json)
        case .list(let values): values.write(to: &json)
        case .map(let values): json.object { for key in values.keys.sorted() { $0.field(key, values[key]) } }
        }
    }
}

extension Style: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object {
            $0.field("theme", theme?.name)
            $0.field("background", background)
            $0.field("cornerRadius", cornerRadius)
            $0.field("labels", labels)
            $0.field("palette", palette)
            $0.field("font", font)
            $0.field("fontSize", fontSize)
            $0.field("text", text?.rawValue)
            $0.field("cell", cell?.name)
        }
    }
}

extension SectionAttributes: JSONWritable {
    package func write(to json: inout JSONWriter) {
        json.object {
            $0.field("id", id)
            $0.field("frame", frame)
            $0.field("insets", insets, unless: 0)
            $0.field("itemCount", itemCount)
            $0.field("contentLength", contentLength)
            $0.field("offset", offset)
            $0.field("minimumInteritemSpacing", minimumInteritemSpacing)
            $0.field("style", style)
        }
    }
}
