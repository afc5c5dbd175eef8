/// Fails the test, under Swift Testing or XCTest, if the scene differs from its reference.
///
///     @Test func board() {
///         assertSnapshot(of: Scene(sections: [Section(layout: GridLayout(columns: 3), items: 12)]))
///     }
///
/// The reference is `__Snapshots__/FILE/TEST.png` beside the test's file.
///
/// - Parameters:
///   - scene: What to draw. If it has a `swiftLayout`, that code is compiled and run.
///   - name: Added to the reference's name. An assertion in a loop or a parameterised test needs one.
///   - directory: Another folder for the reference, from the test file's. There, `name` is the whole name.
///   - comparison: Whether pixels or attributes are compared.
///   - tolerance: How far the scene may be from its reference.
///   - options: What the picture shows.
///   - record: Which references to write. If `nil`, the environment variable `TESSERA_RECORD` says.
///   - testName: The test, after which the reference is named.
///   - fileID: The file at which a failure is reported.
///   - filePath: That file's path.
///   - line: The line at which a failure is reported.
///   - column: The column at which a failure is reported.
public func assertSnapshot(
    of scene: Scene, named name: String? = nil, in directory: String? = nil,
    comparing comparison: ComparisonMode = .pixels, tolerance: Tolerance = Tolerance(),
    options: RenderOptions = RenderOptions(), record: RecordMode? = nil, testName: String = #function,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line,
    column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    let assertion = SnapshotAssertion(
        name: name, directory: directory, comparison: comparison, tolerance: tolerance, options: options,
        record: record, testName: testName, site: site)
    if let message = assertion.failure(of: scene.findingSources(from: site).prepare) { site.fail(message) }
}

/// Fails the test if an attribute list differs from its reference. The parameters are those for a scene.
public func assertSnapshot(
    of list: AttributeList, named name: String? = nil, in directory: String? = nil,
    comparing comparison: ComparisonMode = .pixels, tolerance: Tolerance = Tolerance(),
    options: RenderOptions = RenderOptions(), record: RecordMode? = nil, testName: String = #function,
    fileID: StaticString = #fileID, filePath: StaticString = #filePath, line: UInt = #line,
    column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    let assertion = SnapshotAssertion(
        name: name, directory: directory, comparison: comparison, tolerance: tolerance, options: options,
        record: record, testName: testName, site: site)
    if let message = assertion.failure(of: { StoredLayout(list) }) { site.fail(message) }
}
