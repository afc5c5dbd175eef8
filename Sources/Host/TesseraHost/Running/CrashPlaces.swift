import TesseraLayout
import TesseraSystem

/// What the program's debug information says of the calls that were under way at a crash.
struct CrashPlaces {
    /// `path:line:column` for each call, the innermost first.
    private(set) var places: [Substring] = []
    /// Why the Swift runtime trapped, where it prints nothing: "arithmetic overflow", for example.
    private(set) var cause: Substring?

    /// Without the toolchain's symbolizer there are no places, and the error names the statement around the crash.
    init(of addresses: [Int], in program: String, toolchain: Toolchain) {
        guard !addresses.isEmpty else { return }
        let symbolizer = Path.normalized(Path.join(toolchain.hostLibraries, "../../../bin/llvm-symbolizer"))
        let command = [symbolizer, "--obj=" + program] + addresses.map { "0x" + String($0, radix: 16) }
        // It prints a function and its place for each call, inlined ones too.
        for line in (try? ToolRun(command))?.output.split(separator: "\n") ?? [] {
            if line.hasPrefix("/") { places.append(line) }
            cause = cause ?? line.text(after: "Swift runtime failure: ")
        }
    }
}
