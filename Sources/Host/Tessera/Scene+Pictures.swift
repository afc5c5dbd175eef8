import TesseraHost
import TesseraSystem

extension Scene {
    /// Lays the scene out with real text and photos, scrolls it to its offset, and plays its steps.
    ///
    /// - Throws: `TesseraError` if a length is invalid, a group holds nothing, or a Swift layout fails.
    public func prepare() throws -> any PreparedLayout {
        var player = try stepPlayer()
        return try player.layout(at: step ?? Double(steps.count))
    }

    /// The scene's attribute list: by default every element, on screen or not.
    public func attributeList(_ coverage: Coverage = .all) throws -> AttributeList {
        try prepare().attributeList(coverage)
    }

    /// The bytes of a picture of the scene.
    public func render(_ format: PictureFormat, options: RenderOptions = RenderOptions()) throws -> [UInt8] {
        try prepare().attributeList(for: options).render(format, options: options)
    }

    /// The pixels that a PNG of the scene would hold.
    public func bitmap(options: RenderOptions = RenderOptions()) throws -> Bitmap {
        try prepare().attributeList(for: options).bitmap(options: options)
    }

    /// Writes a picture (`.png`, `.svg` or `.pdf`) or the attribute list (`.json`), whole or not at all.
    public func write(to path: String, options: RenderOptions = RenderOptions()) throws {
        let layout = try prepare()
        let list =
            Path.fileExtension(path) == "json"
            ? try layout.attributeList(.all) : try layout.attributeList(for: options)
        try list.write(to: path, options: options)
    }
}

extension AttributeList {
    /// Writes a picture (`.png`, `.svg` or `.pdf`) or the list itself (`.json`), whole or not at all.
    public func write(to path: String, options: RenderOptions = RenderOptions()) throws {
        let bytes =
            Path.fileExtension(path) == "json"
            ? json { Path.relative($0, from: Path.directory(path)) }
            : try render(PictureFormat(path: path), options: options)
        var writer = OutputWriter()
        writer.protect(photos, neededBy: "the picture")
        try writer.write(bytes, to: .named(path, as: Path.fileExtension(path)))
    }
}

extension PreparedLayout {
    /// Just the elements that a picture with these options can show.
    package func attributeList(for options: RenderOptions) throws -> AttributeList {
        guard options.full else { return try attributeList(.visible) }
        // A picture over the limit is refused before millions of attributes are built for it.
        let outline = try attributeList(.outline)
        _ = try Drawing(outline, options: options)
        if let screen = self as? HostedScene, outline.isScreenWithoutList,
            outline.maximumOffset > 0
        {
            return try screen.showingAllContent.attributeList(.all)
        }
        return try attributeList(.all)
    }
}

extension PictureFormat {
    /// The format that a file's extension names, in any letter case.
    package init(path: String) throws {
        guard let format = PictureFormat(rawValue: Path.fileExtension(path)) else {
            throw TesseraError("cannot tell the format of \(path); end its name with .png, .svg or .pdf")
        }
        self = format
    }
}
