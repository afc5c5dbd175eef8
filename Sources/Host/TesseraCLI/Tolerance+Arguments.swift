import Tessera
import TesseraArguments
import TesseraSnapshot
import TesseraSystem

extension Option {
    static let threshold: Option = Option(
        "threshold", value: "0..1", help: "Let colours this close pass, as pixelmatch does (0).")
    static let maxPixels: Option = Option("max-pixels", value: "N", help: "Let this many pixels differ (0).")
    static let ignoreAntialiasing: Option = Option(
        "ignore-antialiasing", help: "Let pixels on smoothed edges pass.")
    static let ignore: Option = Option(
        "ignore", value: "X,Y,W,H", help: "Leave out this rectangle of pixels. It may be repeated.")
    static let points: Option = Option(
        "points", value: "N", help: "When comparing layouts, let lengths differ by this much (0).")
    static let junit: Option = Option(
        "junit", value: "FILE", completion: .path, help: "Also write the results as JUnit XML.")

    static let pixelTolerance: [Option] = [threshold, maxPixels, ignoreAntialiasing, ignore]
    static let tolerance: [Option] = pixelTolerance + [points]
}

extension Tolerance {
    /// Reads ``Option/tolerance``, with a warning for each flag that `comparison` has no use for.
    init(_ arguments: Arguments, for comparison: ComparisonMode) throws {
        let masks = try arguments.strings(.ignore).map { text in
            let numbers = text.split(separator: ",", omittingEmptySubsequences: false).map {
                UInt32($0.filter { $0 != " " }).map(Double.init) ?? .nan
            }
            guard numbers.count == 4, numbers.allSatisfy(\.isFinite) else {
                throw Option.ignore.refusal(
                    of: text, expecting: "four whole numbers of pixels, such as 0,0,390,54")
            }
            return Rect(x: numbers[0], y: numbers[1], width: numbers[2], height: numbers[3])
        }
        self.init(
            threshold: try arguments.number(.threshold, in: 0...1) ?? 0,
            maxPixels: try arguments.integer(.maxPixels, in: 0...Int.max) ?? 0,
            ignoreAntialiasing: arguments.contains(.ignoreAntialiasing), ignore: masks,
            points: try arguments.number(.points, in: 0...Limits.length) ?? 0)
        let unused = (comparison == .pixels ? [.points] : Option.pixelTolerance).filter(arguments.contains)
        let compared = comparison == .pixels ? "pixels" : "layouts"
        warn(unused.map { "--\($0.name) has no effect when \(compared) are compared" }, about: "tessera")
    }
}
