extension AttributeList {
    /// The version of the attribute list's JSON that this release writes, and the newest that it reads.
    package static let format: Int = 1

    /// The list as JSON, one section or element a line. Numbers read back exactly.
    ///
    /// - Parameter imagePath: Turns a photo's path into the one to write.
    package func json(imagePath: (String) -> String = { $0 }) -> [UInt8] {
        var writer = JSONWriter()
        writer.object { json in
            writeScreen(to: &json)
            if let window {
                json.newLine(indent: 1)
                json.field("window") { window.write(to: &$0, imagePath: imagePath) }
            }
            if !standIns.isEmpty {
                json.newLine(indent: 1)
                json.field("standIns") { $0.lines(standIns) { $1.write(to: &$0) } }
            }
            json.newLine(indent: 1)
            json.field("sections") { $0.lines(sections) { $1.write(to: &$0) } }
            json.newLine(indent: 1)
            json.field("elements") {
                $0.lines(elements) { $1.write(to: &$0, indent: 2, imagePath: imagePath) }
            }
        }
        return writer.bytes + [UInt8(ascii: "\n")]
    }

    private func writeScreen(to json: inout JSONWriter) {
        json.field("format", Self.format)
        json.field("viewport", viewport)
        json.field("scale", scale)
        json.field("contentOffset", contentOffset)
        json.field("contentSize", contentSize)
        json.newLine(indent: 1)
        json.field("contentInset", contentInset)
        json.field("safeArea", safeArea)
        json.newLine(indent: 1)
        json.field("scrollDirection", scrollDirection.rawValue)
        json.field("layoutDirection", layoutDirection.rawValue)
        json.field("appearance", appearance.rawValue)
        json.field("style", style)
        json.field("textSize", style.textSize?.rawValue)
        if !disabledChecks.isEmpty {
            json.field("checks", Value.map(Dictionary(disabledChecks.map { ($0.name, false) }) { $1 }))
        }
    }
}

extension Attributes {
    package func write(to json: inout JSONWriter, indent: Int, imagePath: (String) -> String) {
        json.object { json in
            json.field("kind", kind.rawValue)
            json.field("elementKind", elementKind)
            json.field("section", section)
            json.field("item", item)
            json.field("frame", frame)
            json.field("alpha", alpha, unless: 1)
            json.field("transform", transform, unless: .identity)
            json.field("zIndex", zIndex, unless: 0)
            json.field("hidden", isHidden, unless: false)
            json.field("pinned", isPinned, unless: false)
            json.field("color", color)
            json.field("label", label)
            json.field("text", text)
            json.field("subtitle", subtitle)
            json.field("image", image.map(imagePath))
            json.field("style", style)
            if !values.isEmpty { json.field("values", Value.map(values)) }
            if let ownView {
                json.field("class", ownView.className)
                if ownView.layer != ViewLayer() {
                    json.field("layer") {
                        $0.object { ownView.layer.writeFields(to: &$0, indent: indent, path: imagePath) }
                    }
                }
                json.field("views", views: ownView.views, indent: indent, path: imagePath)
            }
            guard !children.isEmpty else { return }
            json.field("children") {
                $0.lines(children, indent: indent + 2) {
                    $1.write(to: &$0, indent: indent + 2, imagePath: imagePath)
                }
            }
        }
    }
}

extension JSONWriter {
    /// Writes an array with each element on a line of its own, which reads well in a diff.
    package mutating func lines<Element>(
        _ elements: [Element], indent: Int = 2, write: (inout JSONWriter, Element) -> Void
    ) {
        array { json in
            for element in elements {
                json.newLine(indent: indent)
                write(&json, element)
            }
            if !elements.isEmpty { json.newLine(indent: indent - 1) }
        }
    }
}
