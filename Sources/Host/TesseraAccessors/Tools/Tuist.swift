import TesseraSystem

/// The accessors that `tuist generate` writes into its Derived folder.
struct Tuist: Generator {
    static let manifestName: String = "Project.swift"
    private static let suffixes: [String] = ["Asset", "Strings", "FontFamily"]

    private let request: AccessorRequest
    /// The target, if a generated project names it by listing files such as TuistAssets+Shop.swift.
    private let listedTarget: String?

    var settingsFiles: [String] { [] }

    init?(for request: AccessorRequest) {
        self.request = request
        let listed = request.missingFiles.map(Path.stem).first { $0.hasPrefix("Tuist") && $0.contains("+") }
        listedTarget = listed?.split(separator: "+").last.map { String($0).tuistName }
        guard listedTarget != nil || request.otherFiles.map(Path.name).contains(Self.manifestName)
        else {
            return nil
        }
    }

    func sources(for code: ModuleCode) throws -> [GeneratedSource] {
        if let listedTarget {
            return try accessors(of: listedTarget, from: request.resources, nestsFiles: nil).flatMap(
                \.sources)
                + [bundleAccessor(of: listedTarget)]
        }
        // A manifest is a program, so without running it only the app's code tells the targets' names.
        let targets = code.members.keys.flatMap { name in
            (Self.suffixes + ["Resources"]).filter {
                name.hasSuffix($0) && name != $0 && !code.declares(name)
            }
            .map { String(name.dropLast($0.count)) }
        }
        return try Set(targets).sorted().flatMap { try usedSources(of: $0, in: code) }
    }

    /// The accessors of which the code names a member. That rules out the likes of `PHAsset`.
    private func usedSources(of target: String, in code: ModuleCode) throws -> [GeneratedSource] {
        let files = resources(of: target)
        // Which files the manifest lists is not known, nor therefore whether each has an enum of its own.
        let choices = try [false, true].flatMap { try accessors(of: target, from: files, nestsFiles: $0) }
        var sources = Self.suffixes.flatMap { suffix -> [GeneratedSource] in
            let used = code.members[target + suffix] ?? []
            let matching = choices.filter {
                $0.sources[0].typeName == target + suffix && !$0.names.isDisjoint(with: used)
            }
            return matching.max { $0.names.intersection(used).count < $1.names.intersection(used).count }?
                .sources ?? []
        }
        if code.members[target + "Resources"]?.contains("bundle") == true {
            sources.append(bundleAccessor(of: target))
        }
        return sources
    }

    /// The resources in the innermost folders that have the target's name, or else all of them.
    private func resources(of target: String) -> [String] {
        func folder(of path: String) -> String? {
            let names = path.split(separator: "/").dropLast().prefix { !$0.hasSuffix(".xcassets") }
            return names.lastIndex { String($0).tuistName == target }.map {
                names[...$0].joined(separator: "/") + "/"
            }
        }
        let groups = Dictionary(grouping: request.resources, by: folder)
        let folders = groups.keys.compactMap { $0 }
        let innermost = folders.filter { outer in !folders.contains { $0 != outer && $0.hasPrefix(outer) } }
        return innermost.isEmpty ? request.resources : innermost.sorted().flatMap { groups[$0] ?? [] }
    }

    private func accessors(of target: String, from files: [String], nestsFiles: Bool?) throws -> [(
        sources: [GeneratedSource], names: Set<String>
    )] {
        func templates(_ suffix: String) -> Templates {
            let parameters = [
                "enumName": target + suffix, "publicAccess": "true", "imageTypeName": target + "Images",
                "colorTypeName": target + "Colors", "dataTypeName": target + "Data",
                "symbolTypeName": target + "Symbols", "fontTypeName": target + "FontConvertible",
            ]
            return Templates(parameters: parameters, bundle: request.bundleExpression, nestsFiles: nestsFiles)
        }
        let strings = templates("Strings").strings(try StringTable.tables(among: files), separator: ".")
        let fonts = templates("FontFamily").fonts(FontNames.fonts(among: files))
        return [
            templates("Asset").assets(AssetGroup.catalogs(among: files)), ([strings.source], strings.names),
            ([fonts.source], fonts.names),
        ]
    }

    private func bundleAccessor(of target: String) -> GeneratedSource {
        let member = "public static var bundle: Bundle { \(request.bundleExpression) }"
        return GeneratedSource(
            typeName: target + "Resources",
            declarations: ["public final class \(target)Resources { \(member) }\n"])
    }
}
