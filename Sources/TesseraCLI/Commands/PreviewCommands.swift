extension Command {
    static let previewCommands: [Command] = []
}
