import SwiftSyntax
import TesseraSystem

/// The imports of a file: the driver, and those of its own that exist here.
struct Imports {
    let app: App
    /// The app's modules that have been compiled. One that the program needs nothing of is not.
    let builtModules: Set<String>

    private static let toolchainModules: Set<String> = ["Synchronization", "RegexBuilder"]

    func line(for file: SourceFile) -> String {
        var names = file.imports
        // On an iPhone Combine comes with Foundation and SwiftUI.
        let words = ["Published", "ObservableObject"]
        let isObserved =
            words.contains { word in file.bytes.withUnsafeBytes { $0.offset(of: word) != nil } }
            && file.declarations.flatMap(\.wholeSyntax).flatMap(\.identifiers).contains(where: words.contains)
        if isObserved || names.contains("SwiftUI") { names.append("Combine") }

        let marked = file.importDeclarations.compactMap { declaration -> String? in
            let marks = declaration.attributes.map(\.oneLine).filter {
                $0 == "@testable" || $0.hasPrefix("@_spi")
            }
            guard !marks.isEmpty, let name = declaration.path.first?.name.plainText,
                isBuilt(name, for: file.module)
            else { return nil }
            return "\(marks.joined(separator: " ")) import \(name)"
        }
        return (lines(importing: names, in: file.module) + marked).joined(separator: "; ")
    }

    /// Swift shows a module's extensions to every file once one imports it, and that one may be left out.
    func line(forWholeOf module: String) -> String {
        lines(importing: (app.index.imports[module] ?? []).sorted(), in: module).joined(separator: "; ")
    }

    private func lines(importing names: [String], in module: String) -> [String] {
        let all = withReexports(names + (app.index.reexports[module] ?? []).sorted())
        let existing = all.compactMap { name in
            app.request.suppliedModules[name]
                ?? (Self.toolchainModules.contains(name) || isForLinux(name, in: module)
                    || isBuilt(name, for: module) ? name : nil)
        }
        return (["TesseraDriver"] + existing).unique.map { "import " + $0 }
    }

    /// On Linux a class cannot inherit from NSLock without CoreFoundation, which libraries know and import.
    private func isForLinux(_ name: String, in module: String) -> Bool {
        name == "CoreFoundation" && app.module(named: module)?.isLibrary == true
    }

    private func isBuilt(_ name: String, for module: String) -> Bool {
        builtModules.contains(name) && app.module(named: module)?.dependencies.contains(name) == true
    }

    private func withReexports(_ names: [String]) -> [String] {
        let more = (names + names.flatMap { (app.index.reexports[$0] ?? []).sorted() }).unique
        return more.count == Set(names).count ? more : withReexports(more)
    }
}
