import TesseraBuild
import TesseraUIKit

/// One of the files that the rewriter has left beside the program. A run needs few of its lines, so each is
/// decoded when it is first asked for.
final class BuildTable<Row: Decodable>: @unchecked Sendable {
    private let bytes: [UInt8]
    private var lines: [Range<Int>] = []
    private var rows: [Int: Row] = [:]

    init(_ file: BuildFile) {
        let folder = URL(fileURLWithPath: CommandLine.arguments[0]).deletingLastPathComponent().path
        bytes = orFail { Array(try Data(contentsOf: URL(fileURLWithPath: file.path(in: folder)))) }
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

    var indices: Range<Int> { lines.indices }
    var allRows: [Row] { indices.map { self[$0] } }
}

extension Site {
    static let all: BuildTable<Site> = BuildTable(.sites)
    static var alwaysSkipped: [Int] { BuildTable(.alwaysSkipped).allRows }
}

extension Routine {
    static let all: BuildTable<Routine> = BuildTable(.routines)
}
