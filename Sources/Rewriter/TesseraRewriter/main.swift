// Turns an app's Swift files into a program that runs its screens, or one of its layouts, against TesseraUIKit.
//
//     rewriter FOLDER
//
// It reads the folder's request, selects the declarations that the screens need, ports and compiles them, cuts what the
// compiler refuses, and goes round again until the program builds. It leaves the program or a refusal there.

import TesseraBase
import TesseraBuild
import TesseraSystem

let folder: String = CommandLine.arguments[1]
do {
    do {
        let request: BuildRequest = try BuildFile.decode(line: Files.read(BuildFile.request.path(in: folder)))
        try Files.withLock(onFolder: request.workFolder) {
            // Freeing the syntax trees would take as long as parsing them did.
            let build = Unmanaged.passRetained(try ProgramBuild(request))
            try build.takeUnretainedValue().run()
        }
    } catch let refusal as Refusal {
        try Files.write(BuildFile.encode([refusal]), to: BuildFile.refusal.path(in: folder))
        exit(1)
    }
} catch let error as TesseraError where error.diagnostics.first?.kind == .limit {
    // A full disk may have no room for a refusal.
    print(error.diagnostics[0].message)
    exit(ToolRun.limitStatus)
} catch {
    print(error)
    exit(1)
}
