import TesseraSystem

/// A file or folder, as it was when the project was read.
package struct SourceFile: Hashable, Sendable {
    package enum Kind: Sendable {
        case swift, header, otherCode, resource
        /// A storyboard or xib.
        case interface
    }

    /// What is the same for every path to one file.
    package struct Identity: Hashable, Sendable {
        let device: Int
        let inode: Int
    }

    /// An absolute path.
    package let path: String
    package let name: String
    package let identity: Identity
    /// Numbers that change whenever the file is written or replaced.
    package let stamp: [Int]
    package let kind: Kind
    /// In lower case, without its dot.
    let fileExtension: String
    let isFolder: Bool

    init(path: String, name: String, status: stat) {
        self.path = path
        self.name = name
        identity = Identity(
            device: Int(truncatingIfNeeded: status.st_dev), inode: Int(truncatingIfNeeded: status.st_ino))
        stamp = Files.stamp(from: status)
        isFolder = status.st_mode & S_IFMT == S_IFDIR
        let dot = name.utf8.lastIndex(of: UInt8(ascii: "."))
        fileExtension =
            dot.map { String(decoding: name.utf8[$0...].dropFirst(), as: UTF8.self).lowercased() } ?? ""
        kind =
            switch fileExtension {
            case "swift": .swift
            case "h": .header
            case "m", "mm", "c", "cc", "cpp": .otherCode
            case "storyboard", "xib": .interface
            default: .resource
            }
    }

    /// A file that the user named. It is an error only when it is read, if it cannot be.
    init(named path: String) {
        self.init(path: path, name: Path.name(path), status: Files.status(of: path) ?? stat())
    }
}
