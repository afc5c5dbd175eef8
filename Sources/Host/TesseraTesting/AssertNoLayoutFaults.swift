/// Fails the test, under Swift Testing or XCTest, once for each fault that `tessera check` would find.
///
///     assertNoLayoutFaults(in: scene, widths: 320...1376)
///
/// With no `widths`, the scene is checked at its own size. The scene's `disabledChecks` are skipped.
public func assertNoLayoutFaults(
    in scene: Scene, widths: ClosedRange<Int>? = nil, fileID: StaticString = #fileID,
    filePath: StaticString = #filePath, line: UInt = #line, column: UInt = #column
) {
    let site = CallSite(fileID: fileID, filePath: filePath, line: line, column: column)
    do {
        for finding in try scene.findingSources(from: site).check(widths: widths) {
            site.fail(finding.description)
        }
    } catch {
        site.fail("\(error)")
    }
}
