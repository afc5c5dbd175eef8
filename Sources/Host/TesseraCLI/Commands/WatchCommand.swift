import TesseraArguments
import TesseraPreview
import TesseraSystem

extension Command {
    private static let usualPort: Int = 8377
    private static let port: Option = Option(
        "port", value: "N", help: "Listen on this port (\(usualPort)); 0 takes any that is free.")

    static let watch: Command = Command(
        name: "watch", summary: "show a live preview in a browser", operands: "INPUT",
        operandCount: 1...Int.max,
        details: "Serves a page that redraws whenever the input, or a file that it refers to, is saved. "
            + "The page scrolls, has controls for the screen, and shows the attributes of what you point at, and the stand-ins. "
            + "It listens on 127.0.0.1 only. The other options set what it shows at first.",
        options: [port, .device, .size, .landscape, .variant, .offset, .dark, .rtl, .annotate]
            + Option.swiftLayout,
        examples: [
            Example("tessera watch board.yaml", "Preview a scene as you edit it"),
            Example("tessera watch CarouselLayout.swift --port 9000", "Preview your own layout"),
        ]
    ) { arguments in
        let server = try PreviewServer(
            watching: arguments.operands, port: arguments.integer(port, in: 0...65_535) ?? usualPort,
            view: ViewOptions(arguments))
        try Console.output(server.url)
        Console.message("Open that address to see \(arguments.operands[0]). Press Ctrl-C to stop.")
        server.run()
        return .success
    }
}
