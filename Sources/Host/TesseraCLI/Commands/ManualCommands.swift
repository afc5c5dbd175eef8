import TesseraLayout
import TesseraSystem

extension Command {
    static let completions: Command = Command(
        name: "completions", summary: "print a shell's completion script", operands: "bash|zsh|fish",
        operandCount: 1...1,
        details: "Prints the script that teaches a shell to complete tessera's commands and options.",
        options: [],
        examples: [Example("source <(tessera completions bash)", "Complete in this bash session")]
    ) { arguments in
        guard let shell = Shell(rawValue: arguments.operands[0].lowercased()) else {
            throw TesseraError(
                "there are no completions for '\(arguments.operands[0])'; name bash, zsh or fish")
        }
        try Console.output(shell.completionScript)
        return .success
    }

    static let man: Command = Command(
        name: "man", summary: "print the manual page", operands: "", operandCount: 0...0,
        details: "Prints the manual page, in roff.", options: [],
        examples: [Example("tessera man | man -l -", "Read it without installing it")]
    ) { _ in
        try Console.output(ManPage.text)
        return .success
    }
}
