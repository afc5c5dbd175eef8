import TesseraLayout
import TesseraScene
import TesseraSystem
import TestSupport

func sceneFile(_ text: String, name: String = "s.yaml", in directory: String = ".") throws -> SceneFile {
    try SceneFile(text: text, name: name, directory: directory) { path in
        if path.hasSuffix(".heic") { throw TesseraError("this is HEIC", at: FilePosition(file: path)) }
    }
}

func scene(_ text: String, variant: String? = nil, in directory: String = ".") throws -> Scene {
    try sceneFile(text, in: directory).scene(variant: variant)
}

/// The errors of a scene, a line each and without their excerpts.
func errors(_ text: String, name: String = "s.yaml", in directory: String = ".") -> String {
    errorMessage { try sceneFile(text, name: name, in: directory).scene() }
        .split(separator: "\n").filter { !$0.hasPrefix("  ") }.joined(separator: "\n")
}

/// Runs `body` in a new folder that holds `files`.
func withFiles(_ files: [String: String], _ body: (String) throws -> Void) throws {
    try withTemporaryDirectory { directory in
        for (name, text) in files { try Files.write(text, to: Path.join(directory, name)) }
        try body(directory)
    }
}

/// Everything in a value but its places in files, since a scene holds closures and has no `==`.
func contents(of value: Any) -> String {
    let mirror = Mirror(reflecting: value)
    let parts = mirror.children.filter { $0.label != "position" }.map {
        ($0.label ?? "") + ":" + contents(of: $0.value)
    }
    guard !parts.isEmpty else { return "\(value)" }
    let isUnordered = mirror.displayStyle == .dictionary || mirror.displayStyle == .set
    return "\(mirror.subjectType)(" + (isUnordered ? parts.sorted() : parts).joined(separator: ",") + ")"
}
