extension Command {
    static let previewCommands: [Command] = [.sheet, .animate, .docs, .watch]
}
