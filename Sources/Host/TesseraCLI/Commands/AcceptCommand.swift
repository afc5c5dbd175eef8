import TesseraArguments
import TesseraSnapshot
import TesseraSystem

extension Command {
    private static let acceptedReport: Option = Option(
        "report", value: "DIR", completion: .path,
        help: "Read this report, or all those under this folder (.tessera/report).")

    static let accept: Command = Command(
        name: "accept", summary: "make a failed run's pictures the references", operands: "[NAME...]",
        operandCount: 0...Int.max,
        details:
            "Copies the named failures of a report, or all of them, over their references, without drawing "
            + "again. The report may have been downloaded from CI. Nothing is written outside the project.",
        options: [acceptedReport],
        examples: [
            Example("tessera accept", "Accept every change of the last run"),
            Example("tessera accept board board.dark", "Accept two of them"),
            Example("tessera accept --report ~/Downloads/tessera-report", "Take the pictures that CI drew"),
        ]
    ) { arguments in
        let project = Project()
        let directory = arguments.string(acceptedReport) ?? ReportFolder(project: project).directory
        let folders = try ReportFolder.find(in: directory, project: project)
        let written = try Acceptance(names: arguments.operands, in: folders).perform()
        for path in written { try Console.output("accepted \(Wording.printable(path))") }
        if written.isEmpty { Console.message("The report in \(directory) has nothing to accept.") }
        return .success
    }
}
