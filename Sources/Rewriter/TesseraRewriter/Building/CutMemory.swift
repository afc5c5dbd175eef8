import SwiftSyntax
import TesseraBuild
import TesseraSystem

/// The cuts with which a target was last built. Starting from them saves most rounds of compiling after an edit.
///
/// A cut is filed under its declaration's text, so an edit to that forgets it. The compiler checks each body against
/// the program's interfaces, and apart from the other bodies. So the cuts of an unchanged declaration hold unless
/// the interface of something that it names has changed, or that of something which that names in turn.
struct CutMemory {
    private struct Record: Codable {
        /// All that can change a cut and is in no Swift file of the app's.
        var settings: String
        var cuts: Cuts = Cuts()
        /// By module and path.
        var files: [String: FileRecord] = [:]
    }

    /// It is stored as one string, since each edit reads and writes the records of all files, and looks into few.
    private struct FileRecord: Codable, RawRepresentable {
        /// The stamp, and then each interface's hash and name, a line each.
        let rawValue: String

        init(rawValue: String) { self.rawValue = rawValue }

        /// `stamp` is empty for a file that no cut has been judged against. `interfaces` are `nil` until it has been parsed.
        init(stamp: String, interfaces: [String: String]? = nil) {
            rawValue = stamp + (interfaces.map { "\n" + $0.map { "\($1) \($0)\n" }.joined() } ?? "")
        }

        var stamp: String { String(decoding: rawValue.utf8.prefix { $0 != .newline }, as: UTF8.self) }
        var isParsed: Bool { rawValue.utf8.last == .newline }

        /// A hash of the interfaces that go by each name.
        var interfaces: [String: String] {
            rawValue.split(separator: "\n").dropFirst().reduce(into: [:]) { table, line in
                let hash = line.prefix { $0 != " " }
                table[String(line.dropFirst(hash.count + 1))] = String(hash)
            }
        }
    }

    /// Stands for a change that code can feel without naming anything, such as a new conformance of `Array`.
    fileprivate static let anything: String = "*"

    private let app: App
    private let store: Store
    private let settings: String
    private let earlier: Record?
    /// Taken before the files are read, so that an edit during the build is seen by the next.
    private let stamps: [String: String]

    init(of app: App, after libraries: [BuiltLibrary]) {
        let request = app.request
        let parts = [
            "\(app.runsScreens) \(libraries.map(\.folder)) \(app.interfaceClasses.sorted())",
            "\(request.modules.map { [[$0.name, $0.languageVersion], $0.conditions, $0.features, $0.dependencies] })",
            "\(request.assetSets.sorted { $0.key < $1.key }) \(request.headerConstants.sorted { $0.key < $1.key })",
            "\(request.modules.map { $0.aliases.sorted { $0.key < $1.key } })",
            "\(request.objectiveCSuperclasses.sorted { $0.key < $1.key })",
            // A controller that owns a layout is compiled only as far as that layout needs it.
            app.runsScreens ? "" : "\([request.className, request.function])",
        ]
        self.app = app
        store = Store(folder: request.workFolder)
        settings = fingerprint(parts.map { Array($0.utf8) })
        let stored: Record? = store.value(named: "cuts")
        earlier = stored?.settings == settings ? stored : nil
        let own = request.sources.filter { app.module(named: $0.module)?.isLibrary != true }
        stamps = Dictionary(
            own.map {
                (Self.name(of: $0), Files.stamp(of: $0.absolutePath).map(String.init).joined(separator: " "))
            }
        ) { first, _ in
            first
        }
    }

    var wanted: Set<String> { earlier?.cuts.wanted ?? [] }

    /// To be asked once the selection has been made, and so the files that matter have been parsed.
    func cutsThatStillHold() -> Cuts {
        guard let earlier else { return Cuts() }
        var changed = changedNames(since: earlier)
        guard !changed.isEmpty else { return earlier.cuts }
        // A method that is still folded is not in the program.
        let declarations = ownFiles.flatMap(\.parsedDeclarations).filter { $0.method == nil || !$0.isFolded }
        var count = 0
        while changed.count > count {
            count = changed.count
            for declaration in declarations where declaration.interfaceNames.contains(where: changed.contains)
            {
                changed.formUnion(declaration.namesInInterface.filter { $0 != Self.anything })
            }
        }
        let cutKeys = earlier.cuts.declarationKeys
        let unaffected = declarations.filter { declaration in
            guard cutKeys.contains(declaration.key) else { return false }
            let headings = sequence(first: declaration, next: \.parent).map(\.qualifiedName.lastName)
            // Whether a type conforms depends on its members, in any extension.
            let members =
                (declaration.group == nil ? [] : app.type(of: declaration)?.members ?? declaration.members)
                .flatMap(\.names)
            return !(declaration.code.allMentions.map(\.name) + headings + members).contains(
                where: changed.contains)
        }
        var cuts =
            changed.contains(Self.anything) ? Cuts() : earlier.cuts.kept(in: Set(unaffected.map(\.key)))
        cuts.wanted = earlier.cuts.wanted

        return cuts
    }

    func save(_ cuts: Cuts) throws {
        var record = Record(settings: settings, cuts: cuts)
        for (name, stamp) in stamps {
            record.files[name] =
                earlier.map { $0.files[name] ?? FileRecord(stamp: "") } ?? FileRecord(stamp: stamp)
        }
        for file in ownFiles {
            let name = Self.name(of: file.source)
            guard let stamp = stamps[name],
                record.files[name]?.stamp != stamp || record.files[name]?.isParsed != true
            else { continue }
            record.files[name] = FileRecord(stamp: stamp, interfaces: file.interfaces)
        }
        try store.save(record, named: "cuts")
    }

    private static func name(of source: BuildRequest.Source) -> String {
        source.module + " " + source.absolutePath
    }

    private var ownFiles: [SourceFile] { app.files.filter { !app.module(of: $0).isLibrary } }

    private func changedNames(since earlier: Record) -> Set<String> {
        var names = Set(
            earlier.files.filter { stamps[$0.key] == nil }.flatMap { $0.value.interfaces.keys })
        for file in ownFiles {
            let record = earlier.files[Self.name(of: file.source)]
            guard record?.stamp != stamps[Self.name(of: file.source)] else { continue }
            let old = record?.interfaces ?? [:]
            let new = file.interfaces
            names.formUnion(Set(old.keys).union(new.keys).filter { old[$0] != new[$0] })
        }
        return names
    }
}

extension SourceFile {
    fileprivate var interfaces: [String: String] {
        var parts: [String: [[UInt8]]] = [:]
        for declaration in parsedDeclarations {
            let text =
                Array("\(imports) \(declaration.parent?.qualifiedName ?? "") ".utf8) + declaration.interface
            for name in declaration.namesInInterface { parts[name, default: []].append(text) }
            guard declaration.isFolded, declaration.group != nil else { continue }
            // Any edit to a folded type counts as a change to each of its members, which the scan has named.
            let whole = Array(fingerprint([Array(bytes[declaration.range])]).utf8)
            for group in source.groups where group.type.hasPrefix(declaration.qualifiedName) {
                for name in group.members + [group.type.lastName] { parts[name, default: []].append(whole) }
            }
        }
        return parts.mapValues(fingerprint)
    }
}

extension Declaration {
    /// The names by which code that depends on this declaration's interface can be found.
    fileprivate var namesInInterface: [String] {
        if isExtension { return inherited.isEmpty ? [] : [qualifiedName.lastName, CutMemory.anything] }
        // Swift uses these without their being named, and they decide which conformances it writes.
        let isImplied =
            ["init", "subscript", "callAsFunction"].contains(name) || name.hasPrefix("build") || isField
            || kind == .enumCaseDecl
        return names + (isImplied ? [parent?.qualifiedName.lastName].compactMap { $0 } : [])
    }

    /// The names that its interface uses.
    fileprivate var interfaceNames: [String] {
        (isStored && resultType == nil ? code.allMentions : code.mentions).map(\.name)
    }

    /// The text on which the checking of other declarations can depend.
    ///
    /// The body of a property wrapper's initializer is a part of that, since a wrapper is dropped if it cannot be made.
    fileprivate var interface: [UInt8] {
        if let method { return Array(file.bytes[range.lowerBound..<method.bodyStart]) }
        let showsBody =
            (initializer != nil && parent?.hasAttribute("propertyWrapper") == true)
            || resultType?.is(SomeOrAnyTypeSyntax.self) == true
        let value = resultType == nil ? nil : initialValue.map(Syntax.init)
        guard let hidden = (group?.memberBlock).map(Syntax.init) ?? (showsBody ? nil : value ?? body) else {
            return Array(file.bytes[range])
        }
        let accessors = hidden.as(AccessorBlockSyntax.self)?.accessors.as(AccessorDeclListSyntax.self) ?? []
        let headings = accessors.map { $0.with(\.body, nil).oneLine }
        return Array(file.bytes[range.lowerBound..<hidden.textRange.lowerBound])
            + headings.joined(separator: " ").utf8
    }
}
