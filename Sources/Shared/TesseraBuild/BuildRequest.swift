/// What the host asks the rewriter to build, with what its scan of the app's text has found.
package struct BuildRequest: Codable {
    /// A Swift file, by the names that it declares.
    package struct Source {
        /// The path that is compiled in, so that the program does not depend on the working directory.
        package var absolutePath: String
        package var module: String = "App"
        /// Whether it belongs to no target, so that it can only be preview code.
        package var isOutsideTarget: Bool = false
        /// Whether it holds tests or their helpers, none of which may be skipped.
        package var isTestCode: Bool = false
        package var imports: [String] = []
        /// Those of `imports` that are `@_exported`.
        package var reexports: [String] = []
        /// Whether any of its `#if`s asks for Linux.
        package var hasCodeForLinux: Bool = false
        /// Its top-level types, functions, variables and operators.
        package var names: [String] = []
        /// The type that each top-level alias stands for.
        package var aliases: [String: String] = [:]
        package var groups: [Group] = []
        /// Whether it may declare or use what was asked for: a layout, the named function or the preview.
        package var mayHoldEntry: Bool = true
        /// Whether it imports a framework that iOS does not have, so that its types are the last choice.
        package var isForAnotherSystem: Bool = false

        package init(absolutePath: String) { self.absolutePath = absolutePath }
    }

    /// A type or an extension.
    package struct Group {
        /// With the names of the types around it.
        package var type: String
        package var isExtension: Bool
        package var members: [String]
        /// Its superclass and protocols.
        package var inherited: [String]

        package init(type: String, isExtension: Bool, members: [String], inherited: [String]) {
            self.type = type
            self.isExtension = isExtension
            self.members = members
            self.inherited = inherited
        }
    }

    /// A type and a literal, both in Swift.
    package struct HeaderConstant: Codable {
        package var type: String
        package var value: String

        package init(type: String, value: String) {
            self.type = type
            self.value = value
        }
    }

    /// A xib, or one scene of a storyboard.
    package struct InterfaceScene: Codable {
        /// The name by which code loads it: a xib's file name, or a scene's storyboard identifier.
        package var name: String?
        /// The file's name without its folder or ending.
        package var fileName: String
        package var isStoryboard: Bool
        /// The class of a scene's controller; or that of a xib's owner, which may be empty, and its top-level views.
        package var rootClasses: [String] = []
        /// Every custom class in it, and in the scenes that it embeds.
        package var classes: [String] = []
        /// The names of its user-defined attributes.
        package var keys: [String] = []

        package init(name: String?, fileName: String, isStoryboard: Bool) {
            self.name = name
            self.fileName = fileName
            self.isStoryboard = isStoryboard
        }
    }

    /// Stands among `screens` for all the tests of the target.
    package static let suiteName: String = "@tests"

    /// The screens that the program is to hold. With none, it holds a layout alone.
    package var screens: [String] = []
    package var className: String?
    package var function: String?
    /// The screens' methods that steps will call.
    package var calls: [String] = []
    /// Each comes after those that it depends on, and the target is the last.
    package var modules: [AppModule] = [AppModule(name: "App")]
    package var sources: [Source]
    /// The app delegate's class.
    package var mainClass: String?
    /// The `deferredCode` of the sites that earlier runs have reached.
    package var reachedCode: [String] = []
    /// All the app's screens, by name.
    package var screenNames: [String] = []
    /// The screen to take if nothing is named and there is no layout.
    package var onlyScreen: String?
    package var interfaceScenes: [InterfaceScene] = []
    /// The superclass of each class that a header declares.
    package var objectiveCSuperclasses: [String: String] = [:]
    /// The plain constants that headers define, by name.
    package var headerConstants: [String: HeaderConstant] = [:]
    /// By module, the folders of the colour, image and symbol sets in asset catalogs, such as "Brand Blue.colorset".
    package var assetSets: [String: [String]] = [:]
    /// The runtime's module for each library that Tessera supplies, by the name that apps import.
    package var suppliedModules: [String: String] = [:]

    /// The Swift files of the headless UIKit, the driver and the supplied libraries.
    package var runtimeSources: [String] = []
    package var compilerCommand: [String] = []
    package var linkerArguments: [String] = []
    /// Where results are kept between runs. Everything in it was made with the same runtime.
    package var cacheFolder: String = ""
    /// Where the target is compiled, so that a build compiles only what differs from the last one.
    package var workFolder: String = ""
    /// Where each `BuildFile` goes.
    package var outputFolder: String = ""

    package init(sources: [Source]) { self.sources = sources }
}
