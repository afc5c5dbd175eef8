/// What TesseraHost asks for, with what its scan of the app's text has found.
struct Request: Decodable {
    /// A Swift file, by the names that it declares.
    struct Source: Decodable {
        /// The path that is compiled in, so that the program does not depend on the working directory.
        var absolutePath: String
        /// Its top-level types, functions, variables and operators.
        var names: [String] = []
        /// The type that each top-level alias stands for.
        var aliases: [String: String] = [:]
        var extensions: [Extension] = []
        /// Whether it may declare or use what was asked for: a layout, the named function or the preview.
        var mayHoldEntry: Bool = true
        /// Whether it imports a framework that iOS does not have, so that its types are the last choice.
        var isForAnotherSystem: Bool = false
    }

    struct Extension: Decodable {
        var type: String
        var members: [String]
        var adopts: [String]
    }

    /// A type and a literal, both in Swift.
    struct HeaderConstant: Decodable {
        var type: String
        var value: String
    }

    /// A xib, or one scene of a storyboard.
    struct InterfaceScene: Decodable {
        /// The name by which code loads it: a xib's file name, or a scene's storyboard identifier.
        var name: String?
        /// The file's name without its folder or ending.
        var fileName: String
        var isStoryboard: Bool
        /// The class of a scene's controller; or that of a xib's owner, which may be empty, and its top-level views.
        var rootClasses: [String]
        /// Every custom class in it, and in the scenes that it embeds.
        var classes: [String]
        /// The names of its user-defined attributes.
        var keys: [String] = []
    }

    var screen: String?
    var className: String?
    var function: String?
    /// The screen's methods that steps will call.
    var calls: [String] = []
    var sources: [Source]
    /// The classes that own a collection view, and the previews of them.
    var screens: [String] = []
    /// The screen to take if nothing is named and there is no layout.
    var onlyScreen: String?
    var interfaceScenes: [InterfaceScene] = []
    /// The superclass of each class that a header declares.
    var objectiveCSuperclasses: [String: String] = [:]
    /// The plain constants that headers define, by name.
    var headerConstants: [String: HeaderConstant] = [:]
    /// The folders of the colour, image and symbol sets in asset catalogs, such as "Brand Blue.colorset".
    var assetSets: [String] = []
    /// Whether any code calls `register(defaults:)`.
    var registersDefaults: Bool = false
    /// The Swift files of the headless UIKit and the driver.
    var runtimeSources: [String] = []
    var compilerCommand: [String] = []
    var linkerArguments: [String] = []
    /// Where results are kept between runs. Everything in it was made with the same runtime.
    var cacheFolder: String = ""
    /// Where `program` and `sites.json` go.
    var outputFolder: String = ""
}

/// A reason that the files cannot be run, worded for the user.
struct Refusal: Error, CustomStringConvertible {
    var description: String

    init(_ message: String, at place: String) { description = "\(place): error: \(message)" }
    init(all refusals: [Refusal]) { description = refusals.map(\.description).joined(separator: "\n") }
}
