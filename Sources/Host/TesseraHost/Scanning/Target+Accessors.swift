import TesseraAccessors
import TesseraProject
import TesseraSystem

extension Target {
    /// The Swift files, in the cache, that stand for those which a generator of accessors has not written.
    func generatedFiles(in project: Project) throws -> [String] {
        // A library that is published holds its generated code, unless a plugin writes it.
        guard !missingFiles.isEmpty || !plugins.isEmpty || (!module.isLibrary && !resources.isEmpty) else {
            return []
        }
        var request = AccessorRequest(moduleName: module.name, folder: folder)
        request.swiftFiles = swiftFiles.map(\.path)
        request.resources = resources.map(\.path)
        request.missingFiles = missingFiles
        request.plugins = plugins
        request.otherFiles = project.otherFiles.filter { AccessorRequest.settingsNames.contains($0.name) }
            .map(\.path)
        guard let plan = try AccessorPlan(for: request) else { return [] }

        let cache = Cache(folder: Path.join(try Cache.standard().folder, "accessors"))
        let generated = try cache.entry(for: plan.inputs.map { Array($0.utf8) }) { folder in
            for source in try plan.sources() {
                try Files.write(source.text, to: Path.join(folder, source.typeName + ".generated.swift"))
            }
        }
        // Each file is then kept by its text, so that an edit which leaves it as it was compiles it no more.
        return try Files.names(in: generated).filter { $0.hasSuffix(".swift") }.map { name in
            let key = [Array(module.name.utf8), try Files.read(Path.join(generated, name))]
            return Path.join(
                try cache.entry(for: key) { try Files.copy(name, from: generated, to: $0) }, name)
        }
    }
}
