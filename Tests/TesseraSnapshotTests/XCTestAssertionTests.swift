import TesseraTesting
import XCTest

final class XCTestAssertionTests: XCTestCase {
    #if os(Linux)
        private var caught: [String]?

        // XCTest on Linux has no XCTExpectFailure.
        override func recordFailure(
            withDescription description: String, inFile file: String, atLine line: Int, expected: Bool
        ) {
            guard caught != nil else {
                return super.recordFailure(
                    withDescription: description, inFile: file, atLine: line, expected: expected)
            }
            caught?.append("\(line): \(description)")
        }

        func testFailsAtTheCallersLine() throws {
            try Workspace.with { work in
                assertSnapshot(of: AssertionTests.scene(), named: "a", in: work.root, record: .missing)
                caught = []
                assertSnapshot(
                    of: AssertionTests.scene(height: 14), named: "a", in: work.root, record: .never, line: 77)
                let messages = caught ?? []
                caught = nil
                XCTAssertEqual(
                    messages.map { $0.hasPrefix("77: ") && $0.contains("grew from 10 to 14") }, [true])
            }
        }
    #endif

    func testNamesTheReference() throws {
        try Workspace.with { work in
            assertSnapshot(of: AssertionTests.scene(), in: work.root, record: .missing)
            XCTAssertEqual(try work.files("."), ["testNamesTheReference.png"])
        }
    }
}
