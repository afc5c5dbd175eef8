import TesseraHost
import TesseraScene
import TesseraSystem

/// Whatever a command can be given: a scene, an attribute list, or the Swift files of a layout.
package struct Input: Sendable {
    package enum Contents: Sendable {
        case scene(SceneFile)
        case attributeList(AttributeList)
        case swift(sources: [String])
    }

    /// The path as the user gave it, or `<stdin>`.
    package let name: String
    package let contents: Contents

    package static let standardInputName: String = "<stdin>"

    /// Sorts operands into inputs: all Swift files and folders form one, and each other file is its own.
    package static func groups(of operands: [String]) -> [[String]] {
        let sources = operands.filter(isSwiftSource)
        return (sources.isEmpty ? [] : [sources]) + operands.filter { !isSwiftSource($0) }.map { [$0] }
    }

    /// Reads operands that form one input. `-` is standard input.
    package init(_ operands: [String]) throws {
        guard Self.groups(of: operands).count == 1, let path = operands.first else {
            throw TesseraError(
                "\(operands.count) inputs were given, but one is needed here; only Swift files combine")
        }
        if Self.isSwiftSource(path) {
            for source in operands { try Self.requireSwift(at: source) }
            self.init(name: path, contents: .swift(sources: operands))
        } else if path == "-" {
            let name = Self.standardInputName
            let bytes = try Files.read(descriptor: STDIN_FILENO, name: name, limit: Limits.attributeListBytes)
            try self.init(bytes: bytes, name: name, directory: ".")
        } else {
            self.init(name: path, file: try InputFile(path: path, checkPhoto: checkPhoto))
        }
    }

    /// Reads text that begins on `firstLine` of the file `name`, and whose paths start from `directory`.
    package init(bytes: [UInt8], name: String, directory: String, firstLine: Int = 1) throws {
        let file = try InputFile(
            bytes: bytes, name: name, directory: directory, firstLine: firstLine, checkPhoto: checkPhoto)
        self.init(name: name, file: file)
    }

    private init(name: String, file: InputFile) {
        switch file {
        case .scene(let scene): self.init(name: name, contents: .scene(scene))
        case .attributeList(let list): self.init(name: name, contents: .attributeList(list))
        }
    }

    private init(name: String, contents: Contents) {
        self.name = name
        self.contents = contents
    }

    package var variantNames: [String] {
        if case .scene(let file) = contents { file.variantNames } else { [] }
    }

    /// Whether it was read without a fault. A scene with one can still say which files it needs.
    package var isSound: Bool {
        if case .scene(let file) = contents { (try? file.scene()) != nil } else { true }
    }

    /// The input's own file, and every file and folder that it refers to.
    package var files: [String] {
        switch contents {
        case .scene(let file): [name] + file.referencedFiles
        case .attributeList(let list): [name] + list.photos
        case .swift(let sources): sources
        }
    }

    /// The scene as `view` has it, or `nil` for an attribute list.
    package func scene(_ view: ViewOptions) throws -> Scene? {
        switch contents {
        case .attributeList:
            return nil
        case .scene(let file):
            let scene = try file.scene(variant: view.variant)
            try scene.requireConsent(view.allowsSwift, by: "--allow-swift")
            return view.applied(to: scene)
        case .swift(let sources):
            guard view.variant == nil else {
                throw TesseraError(
                    "a Swift file has no variants; name it in a scene that has", at: FilePosition(file: name))
            }
            return view.applied(to: Scene.sample(for: SwiftLayout(sources: sources)))
        }
    }

    /// Has the screens of these inputs, each as its view has it, built together. The user may not edit them meanwhile.
    package static func buildTogether(_ inputs: [(input: Input, view: ViewOptions)]) {
        shareBuilds(between: inputs.compactMap { try? $0.input.scene($0.view) })
    }

    package func prepare(_ view: ViewOptions) throws -> any PreparedLayout {
        guard case .attributeList(let list) = contents else { return try (scene(view) ?? Scene()).prepare() }
        return StoredLayout(try view.applied(to: list, from: name))
    }

    /// The picture that `view` asks for, ready to encode.
    package func drawing(_ view: ViewOptions) throws -> Drawing {
        try Drawing(prepare(view).attributeList(for: view.picture), options: view.picture)
    }

    /// What the user should know of the input, however it is shown.
    package var warnings: [String] {
        let remote = files.filter(Path.isURL)
        guard let first = remote.first else { return [] }
        let shown = first.prefix(80).filter { $0.asciiValue.map { $0 >= 0x20 && $0 < 0x7F } ?? $0.isLetter }
        let others = remote.count > 1 ? " and \(remote.count - 1) more" : ""
        return ["images given by URL are not fetched, and are drawn as placeholders: \(shown)\(others)"]
    }

    private static func isSwiftSource(_ path: String) -> Bool {
        Path.fileExtension(path) == "swift" || (path != "-" && Files.isDirectory(path))
    }

    private static func requireSwift(at path: String) throws {
        guard Files.exists(path) else { throw Files.failure(to: "read", path) }
        guard Files.isDirectory(path), try !Files.files(under: path).contains(where: isSwiftSource) else {
            return
        }
        throw TesseraError(
            "\(path) is a folder with no Swift files; to give its scenes, write \(path.quotedForShell)/*.yaml"
        )
    }
}

extension OutputWriter {
    /// A writer that harms nothing which `inputs` read.
    package init(protecting inputs: [Input]) {
        self.init()
        for input in inputs { protect(input.files, neededBy: input.name) }
    }
}

extension AttributeList {
    /// The image files that a picture of the list reads.
    package var photos: [String] {
        Set(elements.flatMap(\.photos) + windowViews.compactMap(\.layer.image?.file)).sorted()
    }
}

extension Attributes {
    fileprivate var photos: [String] {
        (image.map { [$0] } ?? []) + views.flattened().compactMap(\.layer.image?.file)
            + children.flatMap(\.photos)
    }
}
