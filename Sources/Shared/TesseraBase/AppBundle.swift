/// One bundle of the built app: the app's own, a framework's, or the resources of a package or pod.
package struct AppBundle: Hashable, Sendable {
    /// The name of its folder, such as "Shop.app", "Kit.framework" or "Package_Target.bundle".
    package var name: String
    /// The modules whose classes `Bundle(for:)` finds here. A module that no bundle names is in the main one.
    package var modules: [String] = []
    /// The module whose `Bundle.module` it is.
    package var resourceModule: String?
    /// The absolute paths of its files, those inside catalogs and `folders` too.
    package var files: [String] = []
    /// The absolute paths of the folders that are copied whole. Every other file loses its folder.
    package var folders: [String] = []
    /// Its Info.plist, as the build writes it.
    package var info: [String: Value] = [:]
    /// The colour set that is the app's default tint.
    package var accentColorName: String?
    /// Whether no project describes it. It then stands for every bundle, and its files say what `info` would.
    package var isInferred: Bool = false

    package init(name: String) { self.name = name }

    /// The one bundle of sources that have no project.
    package init(inferredFrom files: [String]) {
        name = "App.app"
        self.files = files
        isInferred = true
    }
}
