import TesseraLayout

/// The app's files other than code, and what has been read from them, for as long as one platform lasts.
final class AppResources {
    /// The most that is read of a catalog's entry, a strings file or a property list.
    static let byteLimit: Int = 32 << 20

    /// The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var last: (platform: any Platform, resources: AppResources)?

    static var current: AppResources {
        if let last, last.platform === platform { return last.resources }
        let resources = AppResources(paths: platform.resources)
        last = (platform, resources)
        return resources
    }

    /// The files outside asset catalogs.
    let paths: [String]
    private(set) lazy var catalog: AssetCatalog = AssetCatalog(paths: catalogPaths)
    private(set) lazy var fonts: AppFonts = AppFonts(paths: paths)
    private(set) lazy var strings: LocalizedStrings = LocalizedStrings(paths: paths)
    private(set) lazy var accentColor: UIColor = catalog.accentColor ?? .systemBlue
    private let catalogPaths: [String]
    private lazy var pathsByName: [Substring: [String]] = Dictionary(grouping: paths, by: \.fileName)
    private lazy var namesByLowercase: [String: Substring] = Dictionary(
        paths.map { ($0.fileName.lowercased(), $0.fileName) }
    ) { nearer, _ in nearer }
    private var images: [String: UIImage] = [:]

    private init(paths all: [String]) {
        var (paths, catalogPaths) = ([String](), [String]())
        for path in all {
            let isInCatalog = path.withCString { strstr($0, ".xcassets/") != nil }
            if isInCatalog { catalogPaths.append(path) } else { paths.append(path) }
        }
        (self.paths, self.catalogPaths) = (paths, catalogPaths)
    }

    /// The file of this name, in the scene's language if there are several.
    func path(ofFile name: String) -> String? {
        let candidates = pathsByName[name.fileName] ?? []
        let matching = candidates.filter { $0.hasSuffix("/" + name) }
        return strings.bestLocalization(among: matching.isEmpty ? candidates : matching)
    }

    /// The name of a file that differs from `name` only in letter case.
    func otherSpelling(ofFile name: String) -> String? {
        namesByLowercase[name.fileName.lowercased()].flatMap { $0 == name.fileName ? nil : String($0) }
    }

    /// Ends the run if what the app asked for in vain has another `spelling`. A phone would find nothing.
    static func failIfMisspelt(
        _ noun: String, _ name: String, spelling: String?, at position: FilePosition? = nil
    ) {
        guard let spelling else { return }
        fail(
            .badInput,
            "there is no \(noun) \"\(name)\", since letter case counts; it is spelt \"\(spelling)\"",
            at: position)
    }

    func image(named name: String, askedAt position: FilePosition? = nil) -> UIImage {
        if let known = images[name] { return known }
        let image: UIImage
        do {
            image = try findImage(named: name, askedAt: position)
        } catch {
            image = UIImage(Picture(missing: name, because: error.firstMessage))
        }
        images[name] = image
        return image
    }

    static func picture(inFile path: String) -> Picture {
        let name = String(path.fileName)
        do {
            return try Picture(
                file: path, scale: name.contains("@3x") ? 3 : name.contains("@2x") ? 2 : 1, name: name)
        } catch {
            return Picture(missing: name, because: error.firstMessage)
        }
    }

    static func contents(of path: String) throws -> Data {
        let attributes = try? FileManager.default.attributesOfItem(
            atPath: URL(fileURLWithPath: path).resolvingSymlinksInPath().path)
        guard attributes?[.type] as? FileAttributeType == .typeRegular else {
            throw TesseraError("\(path.fileName) is not a file")
        }
        guard (attributes?[.size] as? NSNumber)?.intValue ?? 0 <= byteLimit else {
            throw TesseraError("\(path.fileName) is over the limit of \(byteLimit >> 20) MB")
        }
        guard let data = FileManager.default.contents(atPath: path) else {
            throw TesseraError("\(path.fileName) cannot be read")
        }
        return data
    }

    static func json(at path: String) throws -> [String: Any] {
        guard let object = try? JSONSerialization.jsonObject(with: try contents(of: path)) as? [String: Any]
        else {
            _ = try contents(of: path)
            throw TesseraError(
                "\(path.split(separator: "/").suffix(2).joined(separator: "/")) is not a JSON object")
        }
        return object
    }

    /// A property list, which a `.strings` file also is.
    static func propertyList(at path: String) throws -> [String: Any] {
        let data = try contents(of: path)
        guard !data.isEmpty else { return [:] }
        guard
            let list = try? PropertyListSerialization.propertyList(from: data, format: nil) as? [String: Any]
        else {
            throw TesseraError("\(path.fileName) is malformed")
        }
        return list
    }

    private func findImage(named name: String, askedAt position: FilePosition?) throws -> UIImage {
        if let image = try catalog.image(named: name) { return image }
        let dot = name.lastIndex(of: ".").flatMap {
            ["png", "jpg", "jpeg"].contains(name[$0...].dropFirst().lowercased()) ? $0 : nil
        }
        let (stem, endings) =
            dot.map { (String(name[..<$0]), [String(name[$0...])]) } ?? (name, [".png", ".jpg"])
        let scales = platform.scene.scale > 2 ? ["@3x", "@2x", ""] : ["@2x", "@3x", ""]
        // A file of another format is found too, so that the stand-in can say that it cannot be read.
        let files =
            scales.flatMap { scale in endings.map { stem + scale + $0 } } + (name.contains(".") ? [name] : [])
        if let path = files.lazy.compactMap({ self.path(ofFile: $0) }).first {
            return UIImage(Self.picture(inFile: path))
        }
        // Apps keep the ending in their code after moving a picture into a catalog.
        if dot != nil, let image = try catalog.image(named: stem) { return image }
        let spelling =
            [name, stem].lazy.compactMap { self.catalog.otherSpelling(of: $0, kinds: ["image", "symbol"]) }
            .first
            ?? files.lazy.compactMap(otherSpelling(ofFile:)).first
        Self.failIfMisspelt("image", name, spelling: spelling, at: position)
        throw TesseraError("no asset or file among the sources has that name")
    }
}

extension String {
    var fileName: Substring { self[(utf8.lastIndex(of: 0x2F).map(utf8.index(after:)) ?? startIndex)...] }
    var folder: String { String(self[..<(utf8.lastIndex(of: 0x2F) ?? startIndex)]) }
}

extension Error {
    var firstMessage: String { (self as? TesseraError)?.diagnostics.first?.message ?? "\(self)" }
}

extension Platform {
    var assetMeasurer: any AssetMeasuring {
        get throws {
            guard let measurer = measurer as? any AssetMeasuring else {
                throw TesseraError("there is no host to measure with")
            }
            return measurer
        }
    }
}
