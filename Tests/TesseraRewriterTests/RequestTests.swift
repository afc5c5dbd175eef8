import TesseraBuild
import Testing

@Suite struct RequestTests {
    @Test(arguments: 0..<32) func aSourceComesBackAsItWasWritten(flags: Int) throws {
        var source = BuildRequest.Source(absolutePath: "/My \"App\"/Shop.swift")
        source.module = "Shop"
        (source.isOutsideTarget, source.isTestCode) = (flags & 1 > 0, flags & 2 > 0)
        (source.hasCodeForLinux, source.mayHoldEntry) = (flags & 4 > 0, flags & 8 > 0)
        source.isForAnotherSystem = flags & 16 > 0
        (source.imports, source.reexports, source.names) = (["Kit", "UIKit"], ["Kit"], ["Café", "+"])
        source.groups = [.init(type: "A.B", isExtension: true, members: ["a", "=="], inherited: [])]
        source.aliases = flags > 15 ? ["Price": "Double"] : [:]
        let read: BuildRequest.Source = try BuildFile.decode(line: BuildFile.encode([source]))
        #expect("\(read)" == "\(source)")
        #expect(
            Mirror(reflecting: source).children.count == 12, "a new property needs its place in the coding")
    }
}
