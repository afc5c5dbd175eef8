// Turns an app's Swift files into a program that runs one of its screens or layouts against TesseraUIKit.
//
//     rewriter REQUEST.json
//
// It selects the declarations that the screen needs, compiles them, cuts what the compiler refuses, and goes
// round again until the program builds. Errors are printed as swiftc prints them.

import Foundation
import TesseraBase
import TesseraSystem

do {
    let request = try JSONDecoder().decode(
        Request.self, from: Data(contentsOf: URL(fileURLWithPath: CommandLine.arguments[1])))
    try Build(request).run()
} catch let error as TesseraError where error.diagnostics.first?.kind == .limit {
    print(error.diagnostics[0].message)
    exit(ToolRun.limitStatus)
} catch {
    print(error)
    exit(1)
}
