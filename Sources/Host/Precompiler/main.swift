import TesseraBase
import TesseraHost
import TesseraSystem

// Scripts/install-files runs this, so that an installed command starts with an optimized UIKit.

let paths: [String] = CommandLine.arguments.dropFirst().map { Path.absolute($0) }
do {
    guard paths.count == 3 else { throw TesseraError("usage: Precompiler CHECKOUT PREFIX CACHE") }
    try precompileRuntime(from: paths[0], into: paths[1], cacheFolder: paths[2])
} catch {
    Console.message("\(error)")
    exit(2)
}
