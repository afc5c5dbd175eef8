import TesseraArguments
import TesseraSnapshot
import TesseraSystem

extension Command {
    private static let mergedReport: Option = Option(
        "output", letter: "o", value: "DIR", completion: .path,
        help: "Write the merged report here (.tessera/report).")

    static let merge: Command = Command(
        name: "merge", summary: "merge the reports of a run's shards", operands: "DIR...",
        operandCount: 1...Int.max,
        details: "Joins the reports in or under the folders into one, and exits as the whole run would have. "
            + "A shard that is missing is an error.",
        options: [mergedReport, .junit],
        examples: [
            Example("tessera merge shards -o report --junit junit.xml", "Merge the reports under a folder")
        ]
    ) { arguments in
        let project = Project()
        let folder =
            arguments.string(mergedReport).map { ReportFolder($0, project: project) }
            ?? ReportFolder(project: project)
        let sources = try arguments.operands.flatMap { try ReportFolder.find(in: $0, project: project) }
        try OutputWriter().check(arguments.junitOutputs)
        return try folder.merge(sources).conclude(in: folder, arguments: arguments)
    }
}
