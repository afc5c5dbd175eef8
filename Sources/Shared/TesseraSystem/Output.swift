/// A file that a run means to write or delete, and what it may replace there.
package struct Output: Sendable {
    /// Why the file that is already at a path may not be replaced, or `nil` if it may.
    ///
    /// It is given the path with links followed, and is asked only about a regular file that is not empty.
    package typealias Objection = @Sendable (_ realPath: String) throws -> String?

    package let path: String
    /// Whether the user typed this path, and so may mean a device or a pipe.
    let isNamed: Bool
    /// With none, nothing may be replaced.
    let objection: Objection?

    /// A file that replaces nothing.
    package static func new(_ path: String) -> Output { Output(path: path, isNamed: false, objection: nil) }

    /// A file whose name Tessera chose. `objection` refuses whatever Tessera did not write for this purpose.
    package static func derived(_ path: String, objection: @escaping Objection) -> Output {
        Output(path: path, isNamed: false, objection: objection)
    }

    /// A file that the user named, which may replace anything that `objection` allows.
    package static func named(_ path: String, objection: @escaping Objection) -> Output {
        Output(path: path, isNamed: true, objection: objection)
    }

    /// A file that the user named for output of the kind that has `fileExtension`.
    ///
    /// Two slips are refused: an option that has taken an input for its value, and a link to another kind of file.
    package static func named(_ path: String, as fileExtension: String) -> Output {
        named(path) { realPath in
            let found = Path.fileExtension(realPath)
            let isSlip =
                ["yaml", "yml", "json", "swift"].contains(found) || found != Path.fileExtension(path)
            return found != fileExtension && isSlip
                ? "it is not a .\(fileExtension) file; choose another name" : nil
        }
    }
}
