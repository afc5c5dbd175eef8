import TesseraSystem
import TestSupport
import Testing

/// A setting that is stored and never read would compile, and then be ignored in silence.
@Test func everySettingOfUIKitIsReadOrKnownToMoveNoFrame() throws {
    func lines(of path: String) throws -> [Substring] {
        String(decoding: try Files.read(path), as: UTF8.self).split(separator: "\n")
    }
    var (settings, uses) = (Set<Substring>(), Set<Substring>())
    for module in ["TesseraUIKit", "TesseraDriver"] {
        for line in try Files.files(under: projectPath("Sources/Child/" + module)).flatMap(lines) {
            let words = line.split(separator: "//", omittingEmptySubsequences: false)[0].split {
                !$0.isLetter && !$0.isNumber
            }
            let name = words.drop { $0 != "var" }.dropFirst().first
            uses.formUnion(words.filter { $0 != name })
            guard module == "TesseraUIKit", let name, ["open", "public"].contains(words[0]),
                !words.contains("static"), !line.contains("{")
            else { continue }
            settings.insert(name)
        }
    }
    let harmless = Set(
        try lines(of: projectPath("Tests/unread-settings.txt")).filter { !$0.hasPrefix("#") }.flatMap {
            $0.split(separator: " ")
        })
    let unread = settings.subtracting(uses)
    #expect(settings.count > 400)
    #expect(unread.subtracting(harmless) == [], "make these work, report a stand-in, or list them")
    #expect(harmless.subtracting(unread) == [], "these are read now, or gone")
}
