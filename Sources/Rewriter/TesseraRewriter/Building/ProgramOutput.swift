import TesseraBuild
import TesseraSystem

/// The folder in which a build leaves its `BuildFile`s.
struct ProgramOutput {
    let folder: String
    let screenNames: [String]

    func write(_ refusals: [String: Refusal]) throws {
        let byPlace = screenNames.enumerated().compactMap { place, name in refusals[name].map { (place, $0) }
        }
        if !byPlace.isEmpty { try write([Dictionary(uniqueKeysWithValues: byPlace)], to: .screenRefusals) }
    }

    func link(_ objects: [String], by request: BuildRequest) throws {
        let run = try ToolRun(
            request.compilerCommand + objects + ["-o", BuildFile.program.path(in: folder)]
                + request.linkerArguments, writingIn: folder)
        guard run.succeeded else {
            throw Refusal("the linker failed:\n" + run.output.prefix(4000), kind: .cannotRun, at: nil)
        }
    }

    func write(sites: [Int: Site], routines: [Routine], facts: [ScreenFacts], deferredClasses: [String])
        throws
    {
        let numbers = sites.keys.sorted()
        try write(numbers.compactMap { sites[$0] }, to: .sites)
        try write([SiteIndex(of: numbers)], to: .siteIndex)
        try write(routines, to: .routines)
        try write(facts, to: .screens)
        try write([deferredClasses], to: .deferredClasses)
    }

    private func write(_ values: [some Encodable], to file: BuildFile) throws {
        try Files.write(BuildFile.encode(values), to: file.path(in: folder))
    }
}
