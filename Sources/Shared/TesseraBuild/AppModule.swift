/// One module of the app, with the settings that its project compiles it with.
package struct AppModule: Codable, Hashable, Sendable {
    /// The name that `import` takes.
    package var name: String
    /// The modules that it may import, directly or through another.
    package var dependencies: [String] = []
    /// The name under which a module is built, by the name that this one's code has for it, where the two differ.
    package var aliases: [String: String] = [:]
    /// The names that `#if` finds set, such as `DEBUG` and `SWIFT_PACKAGE`.
    package var conditions: [String] = []
    /// Such as "4.2", "5" or "6".
    package var languageVersion: String = "5"
    /// The upcoming and experimental features of Swift that it turns on.
    package var features: [String] = []
    /// The package within which `package` access holds.
    package var packageName: String?
    /// Whether it is someone else's code, such as a pod or a checked-out package. It is then compiled whole, once.
    package var isLibrary: Bool = false
    /// Whether it is a test target's.
    package var holdsTests: Bool = false
    /// Whether it is the app in which a test target runs, and which is launched before each test.
    package var isTestHost: Bool = false
    /// By each module that it should be able to import and that is not here, a sentence that names the package and
    /// says what to do.
    package var missingPackages: [String: String] = [:]

    package init(name: String) { self.name = name }
}
