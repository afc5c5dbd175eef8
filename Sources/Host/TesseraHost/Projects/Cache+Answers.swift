import TesseraBuild
import TesseraLayout
import TesseraProject
import TesseraSystem

extension Cache {
    /// Where the answers about projects are kept.
    static func forProjects() throws -> Cache { Cache(folder: Path.join(try standard().folder, "projects")) }

    /// What `compute` gives, which is remembered from run to run. `inputs` must hold all that it depends on.
    func answer<Answer: Codable>(for inputs: [String], compute: () throws -> Answer) throws -> Answer {
        let name = "answer.json"
        let entry = try entry(for: ([tesseraVersion] + inputs).map { Array($0.utf8) }) { entry in
            try Files.write(BuildFile.encode([compute()]), to: Path.join(entry, name))
        }
        return try BuildFile.decode(line: Files.read(Path.join(entry, name)))
    }
}

extension [SourceFile] {
    /// Text that changes when any of the files does.
    var fingerprintOfStamps: String {
        var bytes: [UInt8] = []
        for file in self {
            // The stamp holds the inode, so of the path only the name, which can name a preview, is needed.
            bytes += file.name.utf8
            file.stamp.withUnsafeBytes { bytes += $0 }
        }
        return fingerprint([bytes])
    }
}

extension AppModule {
    /// All that decides its `#if`s.
    var conditionInputs: [String] {
        [[name, languageVersion], conditions, features, dependencies, missingPackages.keys.sorted()].map(
            \.description)
    }
}
