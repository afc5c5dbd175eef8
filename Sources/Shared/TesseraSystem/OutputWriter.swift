import TesseraBase

/// The one rule for writing among a user's files.
///
/// Tessera replaces or deletes only a file that it wrote for the same purpose, or one that the user named as an
/// output; and never one that the run reads. A run checks all its outputs first, so that a refusal writes nothing:
///
///     var writer = OutputWriter()
///     writer.protect(input.files, neededBy: input.name)
///     try writer.check(outputs)
///     try writer.write(bytes, to: outputs[0])
package struct OutputWriter: Sendable {
    private var readers: [FileIdentity: (file: String, reader: String)] = [:]

    package init() {}

    /// Notes files that the run reads. `reader` is named when an output would replace one.
    package mutating func protect(_ files: [String], neededBy reader: String) {
        for file in files where Files.exists(file) { readers[FileIdentity(file)] = (file, reader) }
    }

    /// Throws if any output would harm a file, or if two are one file.
    package func check(_ outputs: [Output]) throws {
        var paths: [FileIdentity: String] = [:]
        for output in outputs {
            try check(output)
            if let other = paths.updateValue(output.path, forKey: FileIdentity(output.path)) {
                let names = other == output.path ? other : "\(other), which is also \(output.path)"
                throw TesseraError(
                    "two different things would be written to \(names); choose another name for one")
            }
        }
    }

    /// Throws if writing `output` would harm a file.
    package func check(_ output: Output) throws {
        guard let status = Files.status(of: output.path) else {
            guard Files.isLink(output.path), !output.isNamed else { return }
            throw TesseraError(
                "\(output.path) is a link to a file that is missing; mend the link or delete it")
        }
        let isRegular = status.st_mode & S_IFMT == S_IFREG
        if output.isNamed, !isRegular || output.path.hasPrefix("/dev/") { return }
        try checkUnread(output.path)
        let realPath = Path.resolved(output.path)
        let objection: String? =
            if !isRegular { "it is not a file" } else if let object = output.objection {
                status.st_size == 0 ? nil : try object(realPath)
            } else { "it exists already" }
        guard let objection else { return }
        let link = Files.isLink(output.path) ? ", a link to \(Path.relative(realPath, from: "."))" : ""
        throw TesseraError("will not replace \(output.path)\(link): \(objection)")
    }

    /// Throws if the run reads the file at `path`.
    package func checkUnread(_ path: String) throws {
        var found = readers[FileIdentity(path)]
        // An app's asset catalogs are read from wherever they lie in its folder.
        let folders = sequence(first: Path.resolved(path)) { $0 == "/" ? nil : Path.directory($0) }
        for folder in folders.drop(while: { Path.fileExtension($0) != "xcassets" }) where found == nil {
            found = readers[FileIdentity(folder)].map { (path, $0.reader) }
        }
        guard Files.exists(path), let (file, reader) = found else { return }
        throw TesseraError(
            "writing \(path) would overwrite \(file), which \(reader) needs; choose another place")
    }

    /// Whether `output` may be written or deleted.
    package func allows(_ output: Output) -> Bool { (try? check(output)) != nil }

    /// Writes the file whole or not at all.
    package func write(_ contents: Contents, to output: Output) throws {
        try check(output)
        try Files.write(contents, to: output.path)
    }

    package func write(_ bytes: [UInt8], to output: Output) throws { try write(Contents(bytes), to: output) }

    package func write(_ text: String, to output: Output) throws { try write(Array(text.utf8), to: output) }

    /// Deletes the file if the rule allows it, and says whether it did. Tessera makes no links, so it deletes none.
    @discardableResult
    package func removeIfOwn(_ output: Output) throws -> Bool {
        guard Files.exists(output.path), !Files.isLink(output.path), !Files.isDirectory(output.path),
            allows(output)
        else { return false }
        try Files.remove(output.path)
        return true
    }
}

/// What is the same for every name of one file, even where the file system ignores letter case.
package enum FileIdentity: Hashable, Sendable {
    case existing(device: Int, inode: Int)
    case missing(realPath: String)

    package init(_ path: String) {
        self =
            Files.status(of: path).map {
                .existing(
                    device: Int(truncatingIfNeeded: $0.st_dev), inode: Int(truncatingIfNeeded: $0.st_ino))
            } ?? .missing(realPath: Path.resolved(path))
    }
}
