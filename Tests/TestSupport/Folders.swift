import TesseraSystem

/// The path of a file in this repository.
package func projectPath(_ relativePath: String) -> String {
    Path.normalized(Path.join(Path.directory(#filePath), "../../" + relativePath))
}

/// Runs `body` with a new folder, which is deleted afterwards.
package func withTemporaryDirectory<Result>(_ body: (String) throws -> Result) throws -> Result {
    let directory = Path.resolved(try Files.makeTemporaryDirectory())
    defer { try? Files.remove(directory) }
    return try body(directory)
}

/// The message of the error that `body` throws, or "no error".
package func errorMessage(_ body: () throws -> Any?) -> String {
    do {
        _ = try body()
        return "no error"
    } catch {
        return "\(error)"
    }
}
