import Tessera
import TesseraArguments
import TesseraSystem

extension Command {
    private static let visible: Option = Option("visible", help: "List only the elements that are on screen.")

    static let layout: Command = Command(
        name: "layout", summary: "print the attribute list", operands: "INPUT", operandCount: 1...Int.max,
        details: "Prints every element's frame and attributes as JSON, one element a line. "
            + "`tessera render` draws the same picture from it.",
        options: [visible] + Option.view + Option.swiftLayout,
        examples: [
            Example("tessera layout board.yaml --device iphone-16", "Print the frames on one device"),
            Example(
                "tessera layout board.yaml --offset 600 --visible", "See what is on screen after scrolling"),
        ]
    ) { arguments in
        let view = try ViewOptions(arguments)
        let input = try Input(arguments.operands)
        warn(input.warnings, about: input.name)
        let list = try input.prepare(view).attributeList(
            arguments.contains(visible) ? .visible : .all)
        let directory = Path.workingDirectory
        let json = list.json { Path.relative(Path.join(directory, $0), from: directory) }
        try Console.output(text: json)
        return .success
    }
}
