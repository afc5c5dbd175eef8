import Synchronization
import TesseraLayout
import TesseraSystem
import TestSupport
import Testing

@testable import TesseraHost

@Suite struct CacheTests {
    @Test func eachEntryIsBuiltOnceByAnyNumberOfThreads() throws {
        try withTemporaryDirectory { folder in
            let builds = Mutex(0)
            let inputs: [[[UInt8]]] = [[[1, 2], [3]], [[1], [2, 3]]]
            let entries = try parallelMap(count: 16) { index in
                try Cache(folder: folder).entry(for: inputs[index % 2]) { _ in
                    usleep(20_000)
                    builds.withLock { $0 += 1 }
                }
            }
            #expect(builds.withLock { $0 } == 2 && Set(entries).count == 2)
        }
    }

    @Test func aFailedBuildIsTriedAgainAndOldEntriesGo() throws {
        try withTemporaryDirectory { folder in
            let cache = Cache(folder: folder)
            let (old, recent) = try (cache.entry(for: [[1]]) { _ in }, cache.entry(for: [[2]]) { _ in })
            utimes(old, [timeval(), timeval()])
            #expect(
                errorMessage { try cache.entry(for: []) { _ in throw TesseraError("no") } } == "error: no")
            let entry = try cache.entry(for: []) { try Files.write("built", to: $0 + "/file") }
            #expect([entry + "/file", old, recent].map(Files.exists) == [true, false, true])
        }
    }

    @Test func onlyAnEditCompilesAgain() throws {
        let source = "class A: UICollectionViewFlowLayout { override func prepare() { itemSize.width = 61 } }"
        try withLayout(["A.swift": source]) { layout in
            func program() throws -> ino_t? {
                Files.status(of: try AppProgram(for: Scene.sample(for: layout)).path)?
                    .st_ino
            }
            let first = try program()
            #expect(
                try Scene(device: Device("ipad"), swiftLayout: layout, sections: [Section(items: 1)]).list()
                    .frames[0][2] == 61)
            #expect(try program() == first)
            try Files.write(source.replacing("61", with: "62"), to: layout.sources[0] + "/A.swift")
            #expect(try Scene.sample(for: layout).list().frames[0][2] == 62)
        }
    }
}
