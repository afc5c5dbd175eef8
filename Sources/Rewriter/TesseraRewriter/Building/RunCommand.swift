import Foundation

/// Runs a program to its end, and says whether it succeeded.
///
/// Foundation's `Process` would never return in a sandbox that has no loopback network.
func runCommand(_ command: [String], writingOutputTo path: String) throws -> Bool {
    #if canImport(Darwin)
        var actions: posix_spawn_file_actions_t?
    #else
        var actions = posix_spawn_file_actions_t()
    #endif
    posix_spawn_file_actions_init(&actions)
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, path, O_WRONLY | O_CREAT | O_TRUNC, 0o600)
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO)
    let arguments = command.map { strdup($0) }
    let environment = ProcessInfo.processInfo.environment.map { strdup("\($0)=\($1)") }
    defer {
        posix_spawn_file_actions_destroy(&actions)
        for text in arguments + environment { free(text) }
    }
    var (child, status) = (pid_t(), Int32(-1))
    let failure = posix_spawn(&child, command[0], &actions, nil, arguments + [nil], environment + [nil])
    guard failure == 0 else {
        throw Refusal("it could not be started: \(String(cString: strerror(failure)))", at: command[0])
    }
    while waitpid(child, &status, 0) < 0, errno == EINTR {}
    return status == 0
}
