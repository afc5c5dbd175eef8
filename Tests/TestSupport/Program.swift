import Foundation
import TesseraSystem

/// What a program printed, and how it ended.
package struct Outcome: Sendable {
    /// The exit status, or minus the signal that ended it.
    package let status: Int32
    package let bytes: [UInt8]
    package let errors: String

    package var output: String { String(decoding: bytes, as: UTF8.self) }
}

/// The `tessera` command that was built with the tests.
package let tesseraPath: String = {
    #if os(macOS)
        let bundle = Bundle.allBundles.first { $0.bundlePath.hasSuffix(".xctest") }
        return Path.join(Path.directory(bundle?.bundlePath ?? projectPath(".build/debug/tests")), "tessera")
    #else
        return Path.join(Bundle.main.bundlePath, "tessera")
    #endif
}()

/// Runs a program from the search path to its end. `CI` is unset unless `environment` sets it.
package func run(
    _ command: [String], in directory: String = projectPath("."), input: String = "",
    environment: [String: String] = [:]
) throws -> Outcome {
    // Files, unlike pipes, cannot fill up and leave both sides waiting.
    try withTemporaryDirectory { streams in
        try Files.write(input, to: streams + "/in")
        let process = Process()
        process.executableURL = URL(fileURLWithPath: "/bin/sh")
        let script =
            #"cd "$1" && streams=$2 && shift 2 && exec "$@" <"$streams/in" >"$streams/out" 2>"$streams/err""#
        process.arguments = ["-c", script, "sh", directory, streams] + command
        process.environment = ProcessInfo.processInfo.environment.filter { $0.key != "CI" }.merging(
            environment
        ) { $1 }
        try process.run()
        process.waitUntilExit()
        return Outcome(
            status: process.terminationStatus * (process.terminationReason == .exit ? 1 : -1),
            bytes: try Files.read(streams + "/out"),
            errors: String(decoding: try Files.read(streams + "/err"), as: UTF8.self))
    }
}

/// Runs `tessera` with `arguments`, which are split at spaces.
package func runTessera(
    _ arguments: String, in directory: String = projectPath("."), input: String = "",
    environment: [String: String] = [:]
) throws -> Outcome {
    let words = arguments.split(separator: " ").map(String.init)
    return try run([tesseraPath] + words, in: directory, input: input, environment: environment)
}
