import TesseraBuild
import TesseraUIKit

/// One of the files that the rewriter has left beside the program. A run needs few of its lines, so each is
/// decoded when it is first asked for.
final class BuildTable<Row: Decodable>: @unchecked Sendable {
    private let bytes: Data
    private var lines: [Range<Int>] = []
    private var rows: [Int: Row] = [:]

    init(_ file: BuildFile) {
        let folder = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path
        let url = URL(fileURLWithPath: file.path(in: folder))
        bytes = orFail { try Data(contentsOf: url, options: .alwaysMapped) }
        bytes.withUnsafeBytes { buffer in
            var start = 0
            while let base = buffer.baseAddress, let found = memchr(base + start, 0x0A, buffer.count - start)
            {
                let end = UnsafeRawPointer(found) - base
                lines.append(start..<end)
                start = end + 1
            }
        }
    }

    subscript(number: Int) -> Row {
        if let row = rows[number] { return row }
        let row: Row = orFail { try BuildFile.decode(line: bytes[lines[number]]) }
        rows[number] = row
        return row
    }
}

/// The program's sites by their numbers, as they are on the screen that this process runs.
final class Sites: @unchecked Sendable {
    private let table: BuildTable<Site> = BuildTable(.sites)
    private let index: SiteIndex = BuildTable(.siteIndex)[0]
    private var known: [Int: Site] = [:]

    subscript(number: Int) -> Site {
        if let site = known[number] { return site }
        let site = ScreenFacts.current.adjusted(table[index.row(of: number)], number: number)
        known[number] = site
        return site
    }

    /// Whether one site comes before another in the app's files. Their numbers depend on where the files are.
    func areInOrder(_ first: Int, _ second: Int) -> Bool {
        (self[first].file, self[first].line, self[first].column, first) < (
            self[second].file, self[second].line, self[second].column, second
        )
    }
}

extension Site {
    static let all: Sites = Sites()
}

extension ScreenFacts {
    /// The screen's place among those that the program holds.
    static let number: Int = CommandLine.arguments.dropFirst().first.flatMap { Int($0) } ?? 0
    static let current: ScreenFacts = BuildTable(.screens)[number]
}

extension Routine {
    static let all: BuildTable<Routine> = BuildTable(.routines)
}
