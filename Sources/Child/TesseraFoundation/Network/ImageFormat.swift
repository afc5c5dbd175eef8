/// The kinds of picture that a phone can read from data, told by their first bytes.
package enum ImageFormat: String {
    case png, jpeg, webp, gif, heic, tiff, bmp

    package init?(of data: Data) {
        func has(_ mark: some Collection<UInt8>, at offset: Int = 0) -> Bool {
            data.dropFirst(offset).starts(with: mark)
        }
        if has([0x89, 0x50, 0x4E, 0x47]) {
            self = .png
        } else if has([0xFF, 0xD8, 0xFF]) {
            self = .jpeg
        } else if has("RIFF".utf8), has("WEBP".utf8, at: 8) {
            self = .webp
        } else if has("GIF8".utf8) {
            self = .gif
        } else if has("ftyp".utf8, at: 4) {
            self = .heic
        } else if has("II*\0".utf8) || has("MM\0*".utf8) {
            self = .tiff
        } else if has("BM".utf8), has([0, 0, 0, 0], at: 6) {
            self = .bmp
        } else {
            return nil
        }
    }

    var mimeType: String { "image/" + rawValue }
}
