import TesseraBase

@testable import TesseraProject

extension FuzzInput {
    /// The input is read as each of a project's files. No path in it is followed.
    func readAsProjectFiles() throws {
        let file = try ProjectText(bytes, name: "input")
        let assignments = try allowingError { try ConfigurationFile(file).lines }?.compactMap { line in
            if case .assignment(let assignment) = line { assignment } else { nil }
        }
        let settings = BuildSettings(assignments ?? [], configuration: "Debug")
        for name in settings.names(startingWith: "") { _ = settings.words(of: name) }
        if let project = try allowingError({ try XcodeProject(file, at: "/App/App.xcodeproj") }) {
            let requirements = XcodeRequirements(project: project, localPackages: project.possiblePackages)
            for target in project[project.root.targets] {
                _ = requirements.all(of: target, settings: settings)
            }
        }
        _ = try allowingError { try InfoList.entries(of: file, settings: settings) }
        _ = try allowingError { try Workspace(file, in: "/App") }
        for pin in try allowingError({ try Pin.all(in: file) }) ?? [] {
            _ = PackageCloner.isSafe(pin.location)
            precondition(
                pin.folder(in: "/cache")?.utf8.count { $0 == 0x2F } ?? 2 == 2, "a pin leaves the cache")
        }
        _ = ManifestFile(file, named: "Package.swift", in: "/App")?.portedSource
        _ = try allowingError { try PodLock(file) }
        _ = PodLock(podfile: file)
        _ = Podspec(file).lists(["Sources", "Kit", "View.swift"], as: "source_files")
    }

    private func allowingError<Result>(_ body: () throws -> Result) throws -> Result? {
        do { return try body() } catch is TesseraError { return nil }
    }
}
