import Tessera
import TesseraArguments
import TesseraHost
import TesseraScene
import TesseraSystem

extension Option {
    static let views: Option = Option("views", help: "Take in views and cells too.")
}

extension Command {
    private static let screensJSON: Option = Option("json", help: "Print the screens and layouts as JSON.")

    static let screens: Command = Command(
        name: "screens", summary: "list an app's screens and layouts", operands: "PATH...",
        operandCount: 1...Int.max,
        details:
            "Reads projects, Swift files, storyboards and xibs, and lists what --screen and --class can name. "
            + "A view controller's kind is collection, table or plain. None of the app is compiled or run.",
        options: [.views, screensJSON, .exclude, .target, .configuration],
        examples: [
            Example("tessera screens .", "List the screens of the app in this folder"),
            Example("tessera screens . --exclude '*Legacy*' --json", "Leave out some files, and print JSON"),
        ]
    ) { arguments in
        let found = try findDeclarations(
            in: arguments.operands, exclude: arguments.strings(.exclude), target: arguments.string(.target),
            configuration: arguments.string(.configuration))
        let layouts = found.filter { $0.kind == .layout }
        let screens = found.filter { $0.kind != .layout && ($0.kind != .view || arguments.contains(.views)) }
        if arguments.contains(screensJSON) {
            var json = JSONWriter()
            json.object { json in
                for (key, declarations) in [("screens", screens), ("layouts", layouts)] {
                    json.field(key) { $0.lines(declarations) { $1.write(to: &$0) } }
                }
            }
            try Console.output(json.text)
        } else if screens.isEmpty && layouts.isEmpty {
            Console.message(FirstScene.nothingFound(in: arguments.operands, among: found))
        } else {
            let rows = (screens + layouts).map {
                [$0.name.printable, $0.kind.rawValue, "\($0.file):\($0.line)".printable]
            }
            try Console.output(table([["NAME", "KIND", "PLACE"]] + rows))
        }
        return .success
    }
}

extension FoundDeclaration {
    fileprivate func write(to json: inout JSONWriter) {
        json.object {
            $0.field("name", name)
            $0.field("kind", kind.rawValue)
            $0.field("file", file)
            $0.field("line", line)
            $0.field("target", target)
        }
    }
}
