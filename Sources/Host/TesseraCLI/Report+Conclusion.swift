import Tessera
import TesseraArguments
import TesseraSnapshot
import TesseraSystem

extension Arguments {
    /// The JUnit file, if one was asked for.
    var junitOutputs: [Output] { string(.junit).map { [Output.junit($0)] } ?? [] }
}

extension Report {
    /// Prints the results, writes any JUnit file, and gives the status that the run ends with.
    func conclude(in folder: ReportFolder, arguments: Arguments) throws -> ExitStatus {
        // A fault in a scene is met again by each of its variants, and a missing font by every scene.
        var seen: Set<String> = []
        for result in results {
            warn(result.warnings.filter { seen.insert($0).inserted }, about: Wording.printable(result.name))
            guard result.status == .error, seen.insert(result.message).inserted else { continue }
            Console.message(
                (result.message.hasPrefix("error:") ? Wording.printable(result.name) + ": " : "")
                    + result.message)
        }
        try Console.output(terminalLines(folder: folder))
        for output in arguments.junitOutputs {
            try OutputWriter().write(junitXML(folder: folder), to: output)
        }
        return count(.error) > 0
            ? .badInput : results.contains(where: \.status.isFailure) ? .differences : .success
    }
}
