extension Command {
    static let snapshotCommands: [Command] = []
}
