import TesseraBase
import TesseraScene
import TesseraSystem

/// The outputs of swiftgen.yml that are not there, for the default templates.
struct SwiftGen: Generator {
    /// One output, with the module's resources that it is made from.
    private struct Job {
        let parser: String
        let template: String
        let parameters: [String: String]
        let separator: String
        let files: [String]
    }

    static let fileNames: [String] = ["swiftgen.yml", "swiftgen.yaml", ".swiftgen.yml"]

    let settingsFiles: [String]
    private let request: AccessorRequest
    private var jobs: [Job] = []

    init?(for request: AccessorRequest) throws {
        self.request = request
        let beside = Self.fileNames.map { Path.join(request.folder, $0) }.filter(Files.exists)
        let listed = request.otherFiles.filter { path in Self.fileNames.contains { path.hasSuffix("/" + $0) }
        }
        settingsFiles = Set(beside + listed).sorted()
        for path in settingsFiles { jobs += try jobs(inFile: path) }
        if jobs.isEmpty { return nil }
    }

    func sources(for code: ModuleCode) throws -> [GeneratedSource] {
        try jobs.flatMap { job -> [GeneratedSource] in
            let templates = Templates(
                parameters: job.parameters, bundle: job.parameters["bundle"] ?? request.bundleExpression)
            switch job.parser {
            case "strings":
                let separator = job.template.hasPrefix("flat") ? nil : job.separator
                return [
                    templates.strings(try StringTable.tables(among: job.files), separator: separator).source
                ]
            case "xcassets":
                let sources = templates.assets(AssetGroup.catalogs(among: job.files)).sources
                return code.declares(sources[0].typeName) ? [] : sources
            default: return [templates.fonts(FontNames.fonts(among: job.files)).source]
            }
        }
    }

    private func jobs(inFile path: String) throws -> [Job] {
        let settings = try Value(yamlFile: path)
        func resolved(_ text: String?, from folder: String) -> String {
            Path.normalized(Path.join(folder, expanded(text ?? ".")))
        }
        let inputFolder = resolved(settings["input_dir"].text, from: Path.directory(path))
        let outputFolder = resolved(settings["output_dir"].text, from: Path.directory(path))
        var jobs: [Job] = []
        for parser in ["strings", "xcassets", "fonts"] {
            for entry in settings[parser].elements {
                let inputs = entry["inputs"].elements.compactMap(\.text).map {
                    resolved($0, from: inputFolder)
                }
                for output in entry["outputs"].elements {
                    guard let template = output["templateName"].text, template.contains("swift"),
                        isMissing(resolved(output["output"].text, from: outputFolder))
                    else { continue }
                    let files = resources(under: inputs, filter: entry["filter"].text)
                    guard !files.isEmpty else { continue }
                    jobs.append(
                        Job(
                            parser: parser, template: template, parameters: output["params"].texts,
                            separator: entry["options"]["separator"].text.flatMap { $0.isEmpty ? nil : $0 }
                                ?? ".",
                            files: files))
                }
            }
        }
        return jobs
    }

    /// Some projects commit an empty file, so that Xcode finds one.
    private func isMissing(_ output: String) -> Bool { (Files.status(of: output)?.st_size ?? 0) <= 1 }

    /// SwiftGen runs on a Mac, where letter case does not count.
    private func resources(under inputs: [String], filter: String?) -> [String] {
        let folders = inputs.map { $0.lowercased() + "/" }
        let pattern = filter.flatMap { try? Regex($0) }
        return request.resources.filter { path in
            guard folders.contains(where: (path.lowercased() + "/").hasPrefix) else { return false }
            // A filter picks files, or whole catalogs.
            let subject = path.firstRange(of: ".xcassets").map { path[..<$0.upperBound] } ?? path[...]
            return pattern.map { subject.contains($0) } ?? true
        }
    }

    /// The text with the variables that Xcode and SwiftGen's plugin set.
    private func expanded(_ text: String) -> String {
        let values = [
            "PROJECT_DIR": request.folder, "SRCROOT": request.folder, "SOURCE_ROOT": request.folder,
            "TARGET_NAME": request.moduleName, "PRODUCT_MODULE_NAME": request.moduleName,
        ]
        return values.reduce(text) { $0.replacing("${\($1.key)}", with: $1.value) }
    }
}

extension Value {
    fileprivate subscript(key: String) -> Value {
        if case .map(let values) = self { values[key] ?? .null } else { .null }
    }
    fileprivate var text: String? { if case .string(let text) = self { text } else { nil } }

    fileprivate var texts: [String: String] {
        if case .map(let values) = self { values.compactMapValues(\.text) } else { [:] }
    }

    /// SwiftGen takes one value wherever it takes a list.
    fileprivate var elements: [Value] {
        switch self {
        case .null: []
        case .list(let values): values
        default: [self]
        }
    }
}
