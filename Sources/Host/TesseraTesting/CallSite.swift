import TesseraSystem

#if canImport(Testing)
    import Testing
#endif
#if canImport(XCTest)
    import XCTest
#endif

/// The place of an assertion, at which its failure is reported to whichever framework is running.
struct CallSite {
    var fileID: StaticString
    var filePath: StaticString
    var line: UInt
    var column: UInt

    /// The types that hold the running Swift Testing test, outermost first.
    static var suiteNames: [String] {
        #if canImport(Testing)
            Test.current?.id.nameComponents.dropLast() ?? []
        #else
            []
        #endif
    }

    func fail(_ message: String) {
        #if canImport(Testing)
            let location = SourceLocation(
                fileID: "\(fileID)", filePath: "\(filePath)", line: Int(line), column: Int(column))
            // Recorded even with no current test, as in a detached task. Under XCTest it has no effect.
            Issue.record(Comment(rawValue: message.escapingControls), sourceLocation: location)
            guard Test.current == nil else { return }
        #endif
        #if canImport(XCTest)
            XCTFail(message.escapingControls, file: filePath, line: line)
        #endif
    }
}
