import Tessera
import TesseraArguments
import TesseraSystem

extension Option {
    static let format: Option = Option(
        "format", choices: PictureFormat.allCases.map(\.rawValue),
        help: "The format, where no extension gives it (png).")
}

/// Where one picture goes, and in which format.
struct Destination {
    /// A file, or `-` for standard output.
    let path: String
    let format: PictureFormat
    /// Whether the user gave the file's name, and not just its folder.
    private var isNamed: Bool = true
    private var writer: OutputWriter = OutputWriter()

    /// A file whose extension names the format, unless `format` does.
    init(path: String, format: PictureFormat?) throws {
        let isNameless = path == "-" || Path.fileExtension(path).isEmpty
        let named = PictureFormat(rawValue: Path.fileExtension(path))
        if let named, let format, named != format {
            throw TesseraError(
                "--format is \(format.rawValue), but \(path) ends in .\(named.rawValue); make them agree")
        }
        guard path != "-" || isatty(STDOUT_FILENO) == 0 || format == .svg else {
            throw TesseraError("a picture is not written to a terminal; redirect the output, or give -o FILE")
        }
        self.path = path
        self.format = try format ?? (isNameless ? .png : PictureFormat(path: path))
    }

    /// One destination for each of `names`. All are settled first, so that no picture replaces another, or a
    /// file that any of `inputs` reads.
    static func plan(
        for names: [String], reading inputs: [Input], variant: String?, output: String?,
        format: PictureFormat?
    ) throws -> [Destination] {
        var destinations = try places(for: names, variant: variant, output: output, format: format)
        let writer = OutputWriter(protecting: inputs)
        // A broken input writes nothing, and so is no reason to stop the others.
        let sound = Set(inputs.filter(\.isSound).map(\.name))
        try writer.check(
            zip(names, destinations).filter { sound.contains($0) && $1.path != "-" }.map(\.1.output))
        for index in destinations.indices { destinations[index].writer = writer }
        return destinations
    }

    private var output: Output {
        isNamed
            ? .named(path, as: Path.fileExtension(path) == "webp" ? "webp" : format.rawValue)
            : .picture(derivedFromScene: path, format: format)
    }

    private static func places(
        for inputs: [String], variant: String?, output: String?, format: PictureFormat?
    ) throws
        -> [Destination]
    {
        if let output, !isFolder(output, inputCount: inputs.count, format: format) {
            guard inputs.count == 1 else {
                throw TesseraError(
                    "-o \(output) holds one picture, but \(inputs.count) inputs were given; name a folder")
            }
            return [try Destination(path: output, format: format)]
        }
        var owners: [String: String] = [:]
        return try inputs.map { input in
            guard input != "-" else {
                throw TesseraError("standard input has no name to give a picture; add -o FILE or -o -")
            }
            let name = [Path.stem(Path.absolute(input)), variant, (format ?? .png).rawValue].compactMap { $0 }
            let path = Path.join(output ?? ".", name.joined(separator: "."))
            if let other = owners.updateValue(input, forKey: path) {
                throw TesseraError(
                    "\(other) and \(input) would both be drawn to \(path); draw them one at a time")
            }
            var destination = try Destination(path: path, format: format)
            destination.isNamed = false
            return destination
        }
    }

    func write(_ drawing: Drawing, of input: Input) throws {
        warn(drawing.warnings, about: input.name)
        try write(drawing.encoded(as: format), of: input)
    }

    func write(_ bytes: [UInt8], of input: Input) throws {
        warn(input.warnings, about: input.name)
        guard path != "-" else { return try Console.output(bytes) }
        try writer.write(bytes, to: output)
    }

    private static func isFolder(_ output: String, inputCount: Int, format: PictureFormat?) -> Bool {
        guard output != "-" else { return false }
        if output.hasSuffix("/") || Files.isDirectory(output) { return true }
        return !Files.exists(output) && Path.fileExtension(output).isEmpty
            && (inputCount > 1 || format == nil)
    }
}
