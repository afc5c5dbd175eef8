import TesseraBase
import TesseraSystem

/// A kind of picture file that can be read.
package enum ImageFormat: String, Sendable {
    case png = "PNG"
    case jpeg = "JPEG"
    case webP = "WebP"

    /// The format that a file's first bytes announce, whatever its name says.
    package init?(of bytes: [UInt8]) {
        // Only the letters: a file whose line ends were converted is a damaged PNG, not something else.
        if bytes.dropFirst().starts(with: "PNG".utf8), bytes.first == 0x89 {
            self = .png
        } else if bytes.starts(with: [0xFF, 0xD8]) {
            self = .jpeg
        } else if bytes.starts(with: "RIFF".utf8), bytes.dropFirst(8).starts(with: "WEBP".utf8) {
            self = .webP
        } else {
            return nil
        }
    }

    /// The error for a file that is not `wanted`, which says what it is instead.
    package static func mismatch(_ bytes: [UInt8], path: String, wanted: String) -> TesseraError {
        TesseraError(describe(bytes, path: path, wanted: wanted), at: FilePosition(file: path))
    }

    package static func isGitLFSPointer(_ bytes: [UInt8]) -> Bool {
        bytes.starts(with: "version https://git-lfs".utf8)
    }

    func truncation(path: String) -> TesseraError {
        TesseraError(
            "this \(rawValue) is truncated: the file ends before the picture does",
            at: FilePosition(file: path))
    }

    func damage(_ cause: String, path: String) -> TesseraError {
        TesseraError("this \(rawValue) is damaged: \(cause)", at: FilePosition(file: path))
    }

    private static func describe(_ bytes: [UInt8], path: String, wanted: String) -> String {
        func has(_ mark: String, at offset: Int) -> Bool { bytes.dropFirst(offset).starts(with: mark.utf8) }
        if bytes.isEmpty { return "this file is empty, not \(wanted)" }
        if isGitLFSPointer(bytes) {
            return "this is a Git LFS pointer, not \(wanted); run `git lfs pull` to fetch the file itself"
        }
        if ["heic", "heix", "hevc", "heim", "heis", "mif1", "msf1"].contains(where: {
            has("ftyp" + $0, at: 4)
        }) {
            let source = path.quotedForShell
            let target = Path.join(Path.directory(path), Path.stem(path) + ".jpg").quotedForShell
            return "this is a HEIC photo, not \(wanted); convert it with `sips -s format jpeg \(source) "
                + "--out \(target)` on a Mac, or `heif-convert \(source) \(target)` on Linux"
        }
        let others = [
            ("a GIF", "GIF8", 0), ("an AVIF", "ftypavif", 4), ("a PDF", "%PDF", 0),
            ("an SVG", "<svg", 0), ("a TIFF", "II*\0", 0), ("a TIFF", "MM\0*", 0),
        ]
        let name = ImageFormat(of: bytes).map { "a " + $0.rawValue } ?? others.first { has($1, at: $2) }?.0
        return name.map { "this is \($0), not \(wanted)" } ?? "this is not \(wanted)"
    }
}
