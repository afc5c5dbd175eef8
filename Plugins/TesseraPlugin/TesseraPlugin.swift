import Foundation
import PackagePlugin

/// Runs `tessera` as `swift package tessera`, for packages that depend on this one.
@main
struct TesseraPlugin: CommandPlugin {
    func performCommand(context: PluginContext, arguments: [String]) throws {
        // SwiftPM knows a plugin's tool by its target's name, not its product's.
        let tool = try context.tool(named: "TesseraCLI").url.path
        // A plugin has no standard input, and the first file that the command opened would take its place.
        if fcntl(STDIN_FILENO, F_GETFD) < 0 { _ = open("/dev/null", O_RDONLY) }
        // The command takes over this process. As a child it would outlive Ctrl-C, and `watch` never ends.
        // It would also inherit this worker thread's deafness to signals.
        var none = sigset_t()
        sigemptyset(&none)
        pthread_sigmask(SIG_SETMASK, &none, nil)
        execv(tool, ([tool] + Self.withoutPermissions(arguments)).map { strdup($0) } + [nil])
        Diagnostics.error("cannot run \(tool): \(String(cString: strerror(errno)))")
    }

    /// SwiftPM takes its permission flags after the verb too, but then passes them on.
    private static func withoutPermissions(_ arguments: [String]) -> [String] {
        var extractor = ArgumentExtractor(arguments)
        _ = extractor.extractFlag(named: "allow-writing-to-package-directory")
        _ = extractor.extractOption(named: "allow-writing-to-directory")
        _ = extractor.extractOption(named: "allow-network-connections")
        let literals = arguments.drop { $0 != "--" }
        return extractor.remainingArguments.dropLast(max(0, literals.count - 1)) + literals
    }
}
