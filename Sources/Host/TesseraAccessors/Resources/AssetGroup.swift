import TesseraSystem

#if canImport(FoundationEssentials)
    internal import FoundationEssentials
#else
    internal import Foundation
#endif

/// An asset catalog, or a folder in one.
struct AssetGroup {
    enum Kind: String, CaseIterable {
        case image = "imageset"
        case color = "colorset"
        case data = "dataset"
        case symbol = "symbolset"
    }

    struct Asset {
        let kind: Kind
        let name: String
        /// What UIKit knows it by: its name, after those of the namespaces around it.
        let fullName: String
    }

    let name: String
    let isNamespace: Bool
    private(set) var assets: [Asset] = []
    private(set) var groups: [AssetGroup] = []

    /// The catalogs that hold these files, in the order of their paths.
    static func catalogs(among files: [String]) -> [AssetGroup] {
        var contents: [String: [ArraySlice<String>]] = [:]
        for path in files {
            let names = path.split(separator: "/").map(String.init)
            guard let index = names.firstIndex(where: { $0.hasSuffix(".xcassets") }) else { continue }
            contents["/" + names[...index].joined(separator: "/"), default: []].append(names[(index + 1)...])
        }
        return contents.sorted { $0.key < $1.key }.map { folder, files in
            AssetGroup(name: Path.stem(folder), folder: folder, files: files, namespace: "")
        }
    }

    static func isGroupSettings(_ path: String) -> Bool {
        path.hasSuffix("/Contents.json") && !path.hasSuffix("set/Contents.json")
    }

    /// `files` are the names along each path under `folder`.
    private init(name: String, folder: String, files: [ArraySlice<String>], namespace outer: String) {
        self.name = name
        isNamespace = !folder.hasSuffix(".xcassets") && Self.providesNamespace(folder)
        let namespace = isNamespace ? outer + name + "/" : outer
        let children = Dictionary(grouping: files.filter { $0.count > 1 }) { $0.first ?? "" }
        for (child, files) in children.sorted(by: { $0.key < $1.key }) {
            let ending = Path.fileExtension(child)
            if let kind = Kind(rawValue: ending) {
                assets.append(
                    Asset(kind: kind, name: Path.stem(child), fullName: namespace + Path.stem(child)))
            } else if !ending.hasSuffix("set") {
                let inner = files.map { $0.dropFirst() }
                groups.append(
                    AssetGroup(name: child, folder: folder + "/" + child, files: inner, namespace: namespace))
            }
        }
    }

    private static func providesNamespace(_ folder: String) -> Bool {
        struct Settings: Decodable { let properties: Properties }
        struct Properties: Decodable {
            enum CodingKeys: String, CodingKey { case providesNamespace = "provides-namespace" }
            let providesNamespace: Bool
        }
        guard let bytes = try? Files.read(folder + "/Contents.json") else { return false }
        return (try? JSONDecoder().decode(Settings.self, from: Data(bytes)))?.properties.providesNamespace
            == true
    }
}
