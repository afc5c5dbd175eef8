import TesseraSystem

/// The projects and packages that an .xcworkspace gathers.
struct Workspace {
    /// Absolute paths, which need not exist.
    private(set) var members: [String] = []

    /// `folder` holds the workspace.
    init(_ file: ProjectText, in folder: String) throws {
        let tags = try XMLTag.all(in: file)
        guard tags.first?.name == "Workspace" else {
            throw file.error("the file is malformed: it does not begin with <Workspace>")
        }
        var groups = [folder]
        for tag in tags where ["Group", "FileRef", "FileSystemSynchronizedGroup"].contains(tag.name) {
            if tag.isOpening {
                let location = tag["location"] ?? ""
                let anchor = location.prefix { $0 != ":" }
                let base = anchor == "group" ? groups.last ?? folder : folder
                let path = base.appending(path: String(location.dropFirst(anchor.count + 1)))
                if tag.name == "FileRef" { members.append(path) }
                groups.append(path)
            }
            if tag.isClosing { groups.removeLast() }
        }
    }
}
