import TesseraLayout
import TesseraSystem

extension Field {
    /// Other formats count too, so that a folder of them is an error and not a gap.
    private static let photoExtensions: Set<String> = [
        "png", "jpg", "jpeg", "heic", "heif", "avif", "webp", "gif", "tif", "tiff", "bmp",
    ]

    /// The photos that a pattern such as `Photos/*.jpg`, or a folder, names; sorted by name.
    func photos() -> [String]? {
        guard let literal = path(), let pattern = node.scalar else { return nil }
        var paths = [Path.isAbsolute(pattern) ? "/" : source.directory]
        if Files.exists(literal) {
            paths = Files.isDirectory(literal) ? matches(of: "*", in: literal) : [literal]
        } else {
            for component in Path.normalized(pattern).split(separator: "/").map(String.init) {
                paths = paths.flatMap { matches(of: component, in: $0) }
            }
        }
        let photos = paths.filter {
            Self.photoExtensions.contains(Path.fileExtension($0)) && Files.exists($0)
        }
        guard !photos.isEmpty else {
            return fail(
                "finds no PNG, JPEG or WebP at \(literal.printable); paths start from this file's folder")
        }
        let usable = photos.compactMap(photo(at:))
        return usable.count == photos.count ? usable : nil
    }

    private func matches(of component: String, in folder: String) -> [String] {
        let literal = Path.join(folder, component)
        guard component.contains(where: "*?[".contains), !Files.exists(literal) else { return [literal] }
        reader.files.note(folder)
        // Cameras write .JPG, and a Mac finds it as .jpg.
        let pattern = component.lowercased()
        let names = (try? Files.names(in: folder)) ?? []
        return names.filter { fnmatch(pattern, $0.lowercased(), FNM_PERIOD) == 0 }.map {
            Path.join(folder, $0)
        }
    }
}
