import Tessera
import TesseraArguments
import TesseraHost
import TesseraSystem

extension Command {
    private static let visible: Option = Option("visible", help: "List only the elements that are on screen.")

    private static let tree: Option = Option(
        "tree", help: "Print an outline of what is on screen; with --full, of everything.")

    static let layout: Command = Command(
        name: "layout", summary: "print the attribute list", operands: "INPUT", operandCount: 1...Int.max,
        details: "Prints every element's frame and attributes as JSON, one element a line. "
            + "`tessera render` draws the same picture from it.",
        options: [visible, tree] + Option.view + Option.swiftLayout,
        examples: [
            Example("tessera layout board.yaml --device iphone-16", "Print the frames on one device"),
            Example(
                "tessera layout board.yaml --offset 600 --visible", "See what is on screen after scrolling"),
            Example(
                "tessera layout App --screen LoginViewController --tree",
                "Read a screen's views and their frames"),
        ]
    ) { arguments in
        let view = try ViewOptions(arguments)
        let input = try Input(arguments.operands)
        warn(input.warnings, about: input.name)
        defer { UnansweredRequests.advice.map(Console.message) }
        if arguments.contains(tree) {
            let list = try input.prepare(view).attributeList(view.picture.full ? .all : .visible)
            try Console.output(ViewTree(of: list, isWhole: view.picture.full).lines.joined(separator: "\n"))
            return .success
        }
        let list = try input.prepare(view).attributeList(
            arguments.contains(visible) ? .visible : .all)
        let directory = Path.workingDirectory
        let json = list.json { Path.relative(Path.join(directory, $0), from: directory) }
        try Console.output(text: json)
        return .success
    }
}
