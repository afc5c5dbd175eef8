import TesseraLayout
import TesseraSystem

@main
enum TesseraCommand {
    static func main() {
        // A closed pipe or a size quota should give an error with its cause, not a silent death.
        signal(SIGPIPE, SIG_IGN)
        signal(SIGXFSZ, SIG_IGN)
        do {
            exit(try run(Array(CommandLine.arguments.dropFirst())).rawValue)
        } catch {
            report(error)
            exit(ExitStatus.badInput.rawValue)
        }
    }

    private static func run(_ words: [String]) throws -> ExitStatus {
        let rest = Array(words.dropFirst())
        switch words.first {
        case nil:
            Console.message(Help.overview)
            return .badInput
        case "--version", "version":
            try Console.output("tessera \(tesseraVersion)")
        case "--help", "-h", "help":
            try Console.output(try rest.first.map { Help.page(for: try Command.named($0)) } ?? Help.overview)
        case let name?:
            let command = try Command.named(name)
            guard rest.prefix(while: { $0 != "--" }).contains(where: ["--help", "-h"].contains) else {
                return try command.run(command.parse(rest))
            }
            try Console.output(Help.page(for: command))
        }
        return .success
    }
}
