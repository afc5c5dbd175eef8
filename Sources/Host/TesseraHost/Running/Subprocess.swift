import Dispatch
import Synchronization
import TesseraLayout
import TesseraSystem

/// A program that Tessera has started. It ends with this object, and at the latest with Tessera.
final class Subprocess {
    /// The program's standard output and standard error together.
    let output: Int32
    private var identifier: pid_t?

    /// Starts `command`, whose first word is a path. `socket` becomes its descriptor 3, and is closed here.
    init(_ command: [String], environment additions: [String: String] = [:], socket: Int32? = nil) throws {
        defer { if let socket { close(socket) } }
        let (reading, writing) = try Self.socketPair()
        defer { close(writing) }
        output = reading

        #if canImport(Glibc)
            var (actions, attributes) = (posix_spawn_file_actions_t(), posix_spawnattr_t())
            let flags = POSIX_SPAWN_SETSIGMASK
        #else
            var (actions, attributes): (posix_spawn_file_actions_t?, posix_spawnattr_t?) = (nil, nil)
            let flags = POSIX_SPAWN_SETSIGMASK | POSIX_SPAWN_CLOEXEC_DEFAULT
        #endif
        posix_spawn_file_actions_init(&actions)
        posix_spawnattr_init(&attributes)
        defer {
            posix_spawn_file_actions_destroy(&actions)
            posix_spawnattr_destroy(&attributes)
        }
        posix_spawn_file_actions_adddup2(&actions, writing, STDOUT_FILENO)
        posix_spawn_file_actions_adddup2(&actions, writing, STDERR_FILENO)
        if let socket { posix_spawn_file_actions_adddup2(&actions, socket, 3) }
        posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0)
        // Dispatch's threads block signals, and a program that inherited that would survive Control-C.
        var noSignals = sigset_t()
        posix_spawnattr_setsigmask(&attributes, &noSignals)
        posix_spawnattr_setflags(&attributes, Int16(flags))

        let environment = environmentVariables().merging(additions) { $1 }.map { "\($0)=\($1)" }
        let (arguments, variables) = (command.map { strdup($0) }, environment.map { strdup($0) })
        defer { for string in arguments + variables { free(string) } }
        var started: pid_t = 0
        let code = posix_spawn(
            &started, command[0], &actions, &attributes, arguments + [nil], variables + [nil])
        guard code == 0 else {
            throw TesseraError("cannot run \(command[0]): \(String(cString: strerror(code)))")
        }
        identifier = started
        Self.running.withLock { _ = $0.insert(started) }
    }

    deinit {
        close(output)
        guard let identifier, Self.running.withLock({ $0.remove(identifier) }) != nil else { return }
        kill(identifier, SIGKILL)
        // Freeing a program's memory takes the system a millisecond, in which the picture can be drawn.
        DispatchQueue.global().async { while waitpid(identifier, nil, 0) < 0, errno == EINTR {} }
    }

    /// Runs `command` to its end.
    static func run(_ command: [String], environment: [String: String] = [:]) throws -> (
        succeeded: Bool, ending: String, output: String
    ) {
        let process = try Subprocess(command, environment: environment)
        let bytes = try Files.read(
            descriptor: process.output, name: "the output of \(command[0])", limit: 64 << 20)
        let ending = process.end(killing: false)
        return (ending == nil, ending ?? "", String(decoding: bytes, as: UTF8.self))
    }

    /// Waits for the program to end, and says how, unless that was with status 0.
    func end(killing: Bool) -> String? {
        guard let identifier = identifier.take(), Self.running.withLock({ $0.remove(identifier) }) != nil
        else { return nil }
        if killing { kill(identifier, SIGKILL) }
        var status: Int32 = 0
        while waitpid(identifier, &status, 0) < 0, errno == EINTR {}
        let (signal, code) = (status & 0x7F, status >> 8 & 0xFF)
        if signal != 0 { return "ended with signal \(signal) (\(String(cString: strsignal(signal))))" }
        return code == 0 ? nil : "ended with status \(code)"
    }

    /// Two connected ends that no other program inherits.
    static func socketPair() throws -> (Int32, Int32) {
        #if canImport(Glibc)
            let type = Int32(SOCK_STREAM.rawValue | SOCK_CLOEXEC.rawValue)
        #else
            let type = SOCK_STREAM
        #endif
        var ends: [Int32] = [-1, -1]
        guard socketpair(AF_UNIX, type, 0, &ends) == 0 else { throw Files.failure(to: "open", "a socket") }
        return (ends[0], ends[1])
    }

    private static let running: Mutex<Set<pid_t>> = {
        atexit {
            for identifier in Subprocess.running.withLock({ running in
                running.compactMap { running.remove($0) }
            }) {
                kill(identifier, SIGKILL)
                waitpid(identifier, nil, 0)
            }
        }
        return Mutex([])
    }()
}
