import TesseraSystem

extension Output {
    /// A picture whose name follows from its scene's. It replaces only a picture that Tessera drew.
    package static func picture(derivedFromScene path: String, format: PictureFormat) -> Output {
        .derived(path) { realPath in
            Path.fileExtension(realPath) == format.rawValue && format.isOwnPicture(at: realPath)
                ? nil : "Tessera did not draw it as a picture; to replace it, name it with -o"
        }
    }
}

extension PictureFormat {
    /// Pictures carry no mark of their maker, so each format is known by the habits of its writer.
    fileprivate func isOwnPicture(at path: String) -> Bool {
        guard let bytes = try? Files.read(path, limit: PNGFile.byteLimit) else { return false }
        func holds(_ text: String, in part: ArraySlice<UInt8>) -> Bool {
            part.indices.contains { part[$0...].starts(with: text.utf8) }
        }
        switch self {
        case .png:
            guard let file = try? PNGFile(bytes: bytes, path: path) else { return false }
            return file.isFromOwnEncoder && !file.chunks.contains { $0.type == "iTXt" }
        case .svg:
            let opening = bytes.prefix(400).filter { $0 != UInt8(ascii: "\r") }[...]
            return holds(#"1999/xlink" width=""#, in: opening)
                && holds("\" role=\"img\">\n<title>", in: opening)
        case .pdf:
            // Other programs that use Cairo leave in the date. Newer versions of it compress both keys.
            let isCairo = bytes.dropFirst(9).starts(with: [0x25, 0xB5, 0xED, 0xAE, 0xFB])
            return isCairo && !holds("/CreationDate", in: bytes.suffix(1 << 20))
        }
    }
}
