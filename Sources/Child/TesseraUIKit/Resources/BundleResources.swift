import TesseraLayout

/// The files of one bundle, and what has been read from them.
final class BundleResources {
    let description: AppBundle
    /// The main bundle, unless this is it.
    let host: BundleResources?
    let files: BundleFiles
    private(set) lazy var catalog: AssetCatalog = AssetCatalog(paths: files.catalogPaths) { [unowned self] in
        localizations.wanted
    }
    private(set) lazy var localizations: Localizations = Localizations(of: self)
    private(set) lazy var strings: LocalizedStrings = LocalizedStrings(of: self)
    private(set) lazy var info: [String: Any] = readInfo()
    private var images: [String: UIImage] = [:]
    private var isInstalled: Bool = false
    private lazy var allPaths: Set<String> = Set(description.files)

    init(_ description: AppBundle, inside host: BundleResources?) {
        self.description = description
        self.host = host
        files = BundleFiles(of: description)
    }

    var name: String { description.name }

    func holds(_ path: String) -> Bool { allPaths.contains(path) }

    /// The file of this name, in the language that the app runs in unless another is given.
    func path(ofFile name: String, language: String? = nil) -> String? {
        let candidates = files.paths(named: name)
        guard candidates.contains(where: { $0.languageOfFolder != nil }) else { return candidates.first }
        return localizations.best(of: candidates, for: language)
            ?? (files.isInferred ? candidates.first : nil)
    }

    /// A `.bundle` folder that was copied into this bundle, as a bundle.
    func copiedBundle(named name: String) -> AppBundle? {
        let mark = "/\(name)/"
        guard let inner = description.files.first(where: { $0.containsBytes(mark) }),
            let end = inner.range(of: mark)?.upperBound
        else { return nil }
        let root = String(inner[..<end])
        var bundle = AppBundle(name: name)
        bundle.files = description.files.filter { $0.hasPrefix(root) }
        let children = bundle.files.compactMap {
            $0.dropFirst(root.count).split(separator: "/").dropLast().first
        }
        bundle.folders = Set(children).filter { !$0.hasSuffix(".lproj") && !$0.hasSuffix(".xcassets") }
            .sorted().map { root + $0 }
        return bundle
    }

    // MARK: Info.plist

    /// A sample for a key of the app's own whose value a fresh clone lacks, as it lacks a server's address or an API key.
    func sampleSetting(for key: String) -> String? {
        let isApples = ["UI", "NS", "CF", "LS"].contains(where: key.hasPrefix)
        let isUnexpanded =
            (info[key] as? String).map { $0.isEmpty || $0.contains("$(") || $0.contains("${") } ?? false
        let isUnknown = info[key] == nil && description.isInferred && files.paths(named: "Info.plist").isEmpty
        guard !isApples, isUnexpanded || isUnknown, platform.scene.samples else { return nil }
        reportStandIn(
            .sample, for: "Info.plist \(key)", affects: .look,
            "the sources give '\(key)' in Info.plist no value, so it is a sample")
        return key.lowercased().contains("url") ? "https://example.com" : "sample"
    }

    private func readInfo() -> [String: Any] {
        let stem = name.split(separator: ".").dropLast().joined(separator: ".")
        let samples: [String: Any] = [
            "CFBundleIdentifier": "com.example." + stem.lowercased(), "CFBundleName": stem,
            "CFBundleExecutable": stem, "CFBundleShortVersionString": "1.0", "CFBundleVersion": "1",
        ]
        guard description.isInferred else {
            return description.info.compactMapValues(\.foundationValue).merging(samples) { own, _ in own }
        }
        let list = files.paths(named: "Info.plist").first.flatMap { try? ResourceFile.propertyList(at: $0) }
        // Only a project says what `$(PRODUCT_NAME)` stands for.
        return (list ?? [:]).merging(samples.merging(["CFBundleDisplayName": stem]) { $1 }) { own, sample in
            (own as? String)?.contains("$") == true ? sample : own
        }
    }

    // MARK: The bundle's own folder

    /// Where the bundle lies in the installed app.
    var location: String {
        guard let host else { return (AppResources.installationFolder ?? "/Bundle") + "/" + name }
        return host.location + (name.hasSuffix(".framework") ? "/Frameworks/" : "/") + name
    }

    /// Gives `location`, once it holds a link to each file. Apps list that folder, and add names to its path.
    func install() -> String {
        guard !isInstalled, AppResources.installationFolder != nil else { return location }
        isInstalled = true
        do {
            try files.link(into: location)
            if !description.isInferred {
                try PropertyListSerialization.data(fromPropertyList: info, format: .xml, options: 0)
                    .write(to: URL(fileURLWithPath: location + "/Info.plist"))
            }
        } catch {
            reportStandIn(
                .unsupported, for: "Bundle.bundlePath", affects: .look,
                "the folder of \(name) is not whole: \(error.firstMessage)")
        }
        return location
    }

    // MARK: Colours and images

    var accentColor: UIColor? {
        guard !description.isInferred else { return catalog.conventionalAccentColor }
        return description.accentColorName.flatMap { try? catalog.color(named: $0) }
    }

    /// A name that no bundle has gives grey, since apps force-unwrap these.
    func color(named name: String, askedAt position: FilePosition? = nil) -> UIColor {
        do {
            return try catalog.color(named: name)
        } catch {
            if !catalog.hasColor(named: name) {
                AppResources.failIfMisspelt(
                    "colour", name, spelling: catalog.otherSpelling(of: name, kinds: ["color"]), at: position)
            }
            reportStandIn(
                .placeholder, for: "colour \(name)", affects: .look,
                "the colour \"\(name)\" is drawn as grey: \(error.firstMessage)")
            return .gray
        }
    }

    func hasImage(named name: String) -> Bool {
        images[name] != nil || catalog.hasImage(named: name) || loosePicture(named: name) != nil
    }

    /// A name that the bundle lacks gives a placeholder.
    func image(named name: String, askedAt position: FilePosition? = nil) -> UIImage {
        if let known = images[name] { return known }
        do {
            let image = try findImage(named: name, askedAt: position)
            images[name] = image
            return image
        } catch {
            return UIImage(Picture(missing: name, because: error.firstMessage))
        }
    }

    private func findImage(named name: String, askedAt position: FilePosition?) throws -> UIImage {
        if let image = try catalog.image(named: name) { return image }
        if let path = loosePicture(named: name) { return UIImage(Picture(looseFile: path)) }
        // Apps keep the ending in their code after moving a picture into a catalog.
        let stem = Self.split(name).stem
        if stem != name, let image = try catalog.image(named: stem) { return image }
        let spelling =
            [name, stem].lazy.compactMap { self.catalog.otherSpelling(of: $0, kinds: ["image", "symbol"]) }
            .first
            ?? Self.fileNames(ofImage: name).lazy.compactMap(files.otherSpelling).first
        AppResources.failIfMisspelt("image", name, spelling: spelling, at: position)
        throw TesseraError("no asset or file among the sources has that name")
    }

    private func loosePicture(named name: String) -> String? {
        Self.fileNames(ofImage: name).lazy.compactMap { self.path(ofFile: $0) }.first
    }

    private static func split(_ name: String) -> (stem: String, endings: [String]) {
        guard let dot = name.lastIndex(of: "."),
            [".png", ".jpg", ".jpeg"].contains(name[dot...].lowercased())
        else { return (name, [".png", ".jpg"]) }
        return (String(name[..<dot]), [String(name[dot...])])
    }

    private static func fileNames(ofImage name: String) -> [String] {
        let (stem, endings) = split(name)
        let scales = platform.scene.scale > 2 ? ["@3x", "@2x", ""] : ["@2x", "@3x", ""]
        // A file of another format is found too, so that the stand-in can say that it cannot be read.
        return scales.flatMap { scale in endings.map { stem + scale + $0 } }
            + (name.contains(".") ? [name] : [])
    }
}
