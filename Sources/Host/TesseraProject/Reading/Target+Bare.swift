import TesseraBase
import TesseraSystem

extension Target {
    /// The one target of sources that have no project.
    init(bare files: [SourceFile], configuration: String, tree: FileTree) {
        self.init(name: "App", kind: .app, origin: .folder, folder: tree.paths.commonFolder)
        bundleName = "App.app"
        module.conditions = configuration.namesDebugBuild ? ["DEBUG"] : []
        for file in files { add(file) }
        resources.sort { $0.path.utf8.lexicographicallyPrecedes($1.path.utf8) }

        let given = [
            "PRODUCT_NAME": name, "PRODUCT_MODULE_NAME": name, "TARGET_NAME": name, "EXECUTABLE_NAME": name,
            "DEVELOPMENT_LANGUAGE": "en",
        ]
        let settings = BuildSettings(given.map { .init(key: $0, value: $1) }, configuration: configuration)
        // Nothing says that such a file is the app's, so one that cannot be read is no error.
        let lists = resources.filter { $0.name.hasSuffix("Info.plist") }.compactMap {
            try? InfoList.entries(of: tree.text(at: $0.path), settings: settings)
        }
        let ofApps = lists.filter { $0["NSExtension"] == nil && $0.keys.contains { $0.hasPrefix("UI") } }
        if ofApps.count == 1 { info = ofApps[0] }
    }
}
