// Turns an app's Swift files into a program that runs their layout against TesseraUIKit.
//
//     rewriter FOLDER CLASS FUNCTION PATH...
//
// FOLDER holds a copy of each PATH as 0.swift, 1.swift and so on. They are rewritten in place, with every
// line keeping its number, and main.swift is added. CLASS and FUNCTION may be empty. Errors are printed as
// swiftc prints them.
//
// This is no SwiftPM target because it links the toolchain's own SwiftSyntax: TesseraHost compiles it on
// first use.

#if canImport(FoundationEssentials)
    import FoundationEssentials
    import Glibc
#else
    import Foundation
#endif

func rewrite(folder: String, className: String, functionName: String, paths: [String]) throws {
    let files = try paths.enumerated().map { number, path in
        SourceFile(path: path, text: try String(contentsOfFile: "\(folder)/\(number).swift", encoding: .utf8))
    }
    for file in files {
        resolveConditions(in: file)
        try file.requireValidSyntax()
        removeRegisteredViews(from: file)
    }

    let everything = Program(files)
    let entry = try Entry(in: everything, className: className, functionName: functionName)
    let notes = try Lifting(of: Selection(from: entry, in: everything)).apply()

    let program = Program(files)
    for file in files { removeObjectiveC(from: file, in: program) }
    levelAccess(in: program)
    isolateAdapters(in: program)
    convertOptionalRequirements(in: program)
    forwardExtensionOverrides(in: program)
    completeInitializers(in: program)
    entry.file.append(try entry.factory(in: program))

    for (number, file) in files.enumerated() {
        try file.output().write(toFile: "\(folder)/\(number).swift", atomically: false, encoding: .utf8)
    }
    try mainFile(for: program, notes: notes).write(
        toFile: "\(folder)/main.swift", atomically: false, encoding: .utf8)
}

do {
    let arguments = CommandLine.arguments
    try rewrite(
        folder: arguments[1], className: arguments[2], functionName: arguments[3],
        paths: Array(arguments[4...]))
} catch {
    print(error)
    exit(1)
}
