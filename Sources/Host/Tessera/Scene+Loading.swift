import TesseraScene
import TesseraSystem

extension Scene {
    /// Reads a scene file, in YAML or JSON.
    ///
    /// - Parameters:
    ///   - path: The file. The paths inside it start from its folder.
    ///   - variant: One of the file's `variants` or `matrix` combinations, in place of the scene itself.
    ///   - allowSwift: Whether the file may name a Swift layout, whose code would then be run.
    /// - Throws: `TesseraError`, with every fault in the file and its place.
    public init(contentsOf path: String, variant: String? = nil, allowSwift: Bool = false) throws {
        self = try SceneFile(path: path, checkPhoto: checkPhoto).scene(variant: variant)
        try requireConsent(allowSwift, by: "allowSwift: true")
    }

    /// Reads a scene from YAML or JSON text. The paths inside it start from the working directory.
    ///
    /// - Throws: `TesseraError`, with every fault in the text and its place.
    public init(yaml text: String, variant: String? = nil, allowSwift: Bool = false) throws {
        let file = try SceneFile(text: text, name: "<text>", directory: ".", checkPhoto: checkPhoto)
        self = try file.scene(variant: variant)
        try requireConsent(allowSwift, by: "allowSwift: true")
    }

    /// A scene file is data, so it may run code only if the user says so.
    func requireConsent(_ isGiven: Bool, by means: String) throws {
        guard swiftLayout == nil || isGiven else {
            throw TesseraError(
                "'layout' has type swift, which compiles and runs the code in its sources; pass \(means) if you trust it",
                at: position)
        }
    }
}

extension AttributeList {
    /// Reads an attribute list from a JSON file. Its photos' paths start from the file's folder.
    ///
    /// - Throws: `TesseraError`, with every fault in the file and its place.
    public init(contentsOf path: String) throws {
        try self.init(json: Files.read(path), name: path, directory: Path.directory(path))
    }
}

/// Reads just enough of a photo to know that it can be drawn.
package func checkPhoto(at path: String) throws { _ = try Photo(path: path) }
