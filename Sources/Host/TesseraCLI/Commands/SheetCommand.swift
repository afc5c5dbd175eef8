import TesseraArguments
import TesseraPreview
import TesseraSystem

extension Command {
    private static let sheetPicture: Option = Option(
        "output", letter: "o", value: "FILE", completion: .path,
        help: "Write to this file; - is standard output. By default, NAME.sheet.png in the current folder.")

    static let sheet: Command = Command(
        name: "sheet", summary: "draw several screens side by side", operands: "INPUT",
        operandCount: 1...Int.max,
        details: "Draws one captioned picture of every combination of the devices, orientations, appearances "
            + "and variants given, at one scale. By default it shows the scene and each of its variants; or, "
            + "if it has none, the moments of its steps, or else two phones and a tablet.",
        options: [sheetPicture, .format] + Option.sheet + Option.view + Option.swiftLayout,
        examples: [
            Example(
                "tessera sheet board.yaml --devices iphone-se,iphone-16,ipad-mini -o devices.png",
                "Compare three devices"),
            Example(
                "tessera sheet board.yaml --orientations portrait,landscape --frame -o turned.png",
                "Show both orientations in a device's outline"),
        ]
    ) { arguments in
        let (view, options) = (try ViewOptions(arguments), try SheetOptions(arguments))
        let input = try Input(arguments.operands)
        let destination = try Destination.plan(
            for: [arguments.operands[0]], reading: [input], variant: "sheet",
            output: arguments.string(sheetPicture),
            format: arguments.choice(.format))[0]
        try destination.write(options.sheet(of: input, view: view).drawing(options: view.picture), of: input)
        if arguments.string(sheetPicture) == nil { Console.message("Wrote \(destination.path)") }
        return .success
    }
}
