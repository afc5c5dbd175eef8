import TesseraBuild
import TesseraLayout
import TesseraProject
import TesseraSystem

extension Cache {
    /// Where the answers about projects are kept.
    static func forProjects() throws -> Cache { Cache(folder: Path.join(try standard().folder, "projects")) }

    /// What `compute` gives, which is remembered from run to run. `state` must hold all that it depends on.
    /// The answers about one state share an entry, so that an edit adds few entries however many scenes there are.
    func answer<Answer: Codable>(to question: String, in state: [String], compute: () throws -> Answer) throws
        -> Answer
    {
        let entry = try entry(for: ([tesseraVersion] + state).map { Array($0.utf8) }) { _ in }
        let path = Path.join(entry, fingerprint([Array(question.utf8)]) + ".json")
        if let known: Answer = try? BuildFile.decode(line: Files.read(path)) { return known }
        let answer = try compute()
        try Files.write(BuildFile.encode([answer]), to: path)
        return answer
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
