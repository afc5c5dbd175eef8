import TesseraLayout

/// The app's bundles, and what they share, for as long as one platform lasts.
package final class AppResources {
    /// Where a bundle gets a folder once the app asks for its path. With none, such a path leads nowhere.
    nonisolated(unsafe) package static var installationFolder: String?

    /// The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var last: (platform: any Platform, resources: AppResources)?

    static var current: AppResources {
        if let last, last.platform === platform { return last.resources }
        let resources = AppResources(bundles: platform.bundles)
        last = (platform, resources)
        return resources
    }

    let main: BundleResources
    /// The bundles that the project describes, the main one first.
    let bundles: [BundleResources]
    /// The forms of each plural that has been looked up. A format refers to one by its place here, as `%#@3@`.
    var plurals: [PluralForms] = []
    private(set) lazy var fonts: AppFonts = AppFonts(bundles: bundles)
    private(set) lazy var accentColor: UIColor = main.accentColor ?? .systemBlue
    /// The `.bundle` folders that were copied as they are, once they have been opened.
    private var copiedBundles: [String: BundleResources] = [:]

    private init(bundles: [AppBundle]) {
        let main = BundleResources(bundles.first ?? AppBundle(inferredFrom: []), inside: nil)
        self.main = main
        self.bundles = [main] + bundles.dropFirst().map { BundleResources($0, inside: main) }
    }

    /// The bundle whose folder has this name, such as "Kit.framework", wherever it lies.
    func bundle(named name: String) -> BundleResources? {
        if let known = bundles.first(where: { $0.name == name }) ?? copiedBundles[name] { return known }
        guard name.hasSuffix(".bundle") else { return nil }
        let copied = bundles.lazy.compactMap { $0.copiedBundle(named: name) }.first
        copiedBundles[name] = copied.map { BundleResources($0, inside: main) }
        return copiedBundles[name]
    }

    /// The bundle that holds a module's code.
    func bundle(ofModule module: String) -> BundleResources {
        bundles.first { $0.description.modules.contains(module) } ?? main
    }

    func bundle(holding path: String) -> BundleResources {
        guard bundles.count > 1 else { return main }
        return bundles.first { $0.holds(path) } ?? main
    }

    /// Whether a bundle that the app did not ask has the thing. Its absence from the one asked is then certain.
    func isElsewhere(than asked: BundleResources, _ has: (BundleResources) -> Bool) -> Bool {
        bundles.contains { $0 !== asked && has($0) }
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
