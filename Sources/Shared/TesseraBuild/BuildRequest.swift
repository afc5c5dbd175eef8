/// What the host asks the rewriter to build, with what its scan of the app's text has found.
package struct BuildRequest: Codable {
    /// A Swift file, by the names that it declares.
    package struct Source: Codable {
        /// The path that is compiled in, so that the program does not depend on the working directory.
        package var absolutePath: String
        /// Its top-level types, functions, variables and operators.
        package var names: [String] = []
        /// The type that each top-level alias stands for.
        package var aliases: [String: String] = [:]
        package var extensions: [Extension] = []
        /// Whether it may declare or use what was asked for: a layout, the named function or the preview.
        package var mayHoldEntry: Bool = true
        /// Whether it imports a framework that iOS does not have, so that its types are the last choice.
        package var isForAnotherSystem: Bool = false

        package init(absolutePath: String) { self.absolutePath = absolutePath }
    }

    package struct Extension: Codable {
        package var type: String
        package var members: [String]
        package var adopts: [String]

        package init(type: String, members: [String], adopts: [String]) {
            self.type = type
            self.members = members
            self.adopts = adopts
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

    package var screen: String?
    package var className: String?
    package var function: String?
    /// The screen's methods that steps will call.
    package var calls: [String] = []
    package var sources: [Source]
    /// The app's screens, by the names that `screen` may have.
    package var screens: [String] = []
    /// The screen to take if nothing is named and there is no layout.
    package var onlyScreen: String?
    package var interfaceScenes: [InterfaceScene] = []
    /// The superclass of each class that a header declares.
    package var objectiveCSuperclasses: [String: String] = [:]
    /// The plain constants that headers define, by name.
    package var headerConstants: [String: HeaderConstant] = [:]
    /// The folders of the colour, image and symbol sets in asset catalogs, such as "Brand Blue.colorset".
    package var assetSets: [String] = []
    /// Whether any code calls `register(defaults:)`.
    package var registersDefaults: Bool = false

    /// The Swift files of the headless UIKit and the driver.
    package var runtimeSources: [String] = []
    package var compilerCommand: [String] = []
    package var linkerArguments: [String] = []
    /// Where results are kept between runs. Everything in it was made with the same runtime.
    package var cacheFolder: String = ""
    /// Where each `BuildFile` goes.
    package var outputFolder: String = ""

    package init(sources: [Source]) { self.sources = sources }
}
