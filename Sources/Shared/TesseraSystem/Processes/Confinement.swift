internal import CProcessControl

/// All that a program may reach, from before its first instruction. It can open no socket, start or signal no
/// other process, and change no file's mode or owner.
package struct Confinement: Sendable {
    /// Its working directory, and the only place where it may write.
    package var ownFolder: String
    /// The files and folders that it may read, besides its own and the system's libraries.
    package var readable: [String]
    /// Whether the kernel can tell one path from another. If not, the program can write nowhere, and read what the
    /// user can.
    package var controlsPaths: Bool = Self.canControlPaths

    package init(ownFolder: String, readable: [String]) {
        self.ownFolder = ownFolder
        self.readable = readable
    }

    #if os(Linux)
        private static let controlledRights: UInt64 = tessera_controlled_rights()
        package static let canControlPaths: Bool = controlledRights != 0

        /// The loader is among these, and the kernel must be able to run it.
        private static let libraries: [String] = [
            "/lib", "/lib64", "/usr/lib", "/usr/lib64", "/usr/local/lib", "/nix/store",
        ]
        private static let systemFiles: [String] = [
            "/etc/ld.so.cache", "/usr/share/zoneinfo", "/dev/urandom", "/sys/kernel/mm/transparent_hugepage",
        ]

        func command(running command: [String]) -> [String] { command }

        /// Landlock's rules for `program`, if the kernel has Landlock.
        func fileRules(running program: String) throws -> Descriptor? {
            guard controlsPaths else { return nil }
            let rules = Descriptor(tessera_make_file_rules(Self.controlledRights))
            guard rules.number >= 0 else { throw Files.failure(to: "confine", program) }
            func grant(_ rights: Int, to paths: [String]) {
                for path in paths {
                    let granted = UInt64(rights) & Self.controlledRights
                    Descriptor(tessera_grant_rights(rules.number, path, granted)).close()
                }
            }
            let reading = tessera_right_to_read | tessera_right_to_list
            let changing = [
                tessera_right_to_write, tessera_right_to_make_files, tessera_right_to_make_folders,
                tessera_right_to_make_links, tessera_right_to_remove_files, tessera_right_to_remove_folders,
                tessera_right_to_move,
            ]
            grant(reading | tessera_right_to_execute, to: [program] + Self.libraries)
            grant(reading, to: readable + Self.systemFiles)
            grant(changing.reduce(reading, |), to: [ownFolder, "/dev/null"])
            return rules
        }
    #else
        package static let canControlPaths: Bool = true

        /// The paths are parameters of the profile, so that none can be taken for a rule.
        func command(running command: [String]) -> [String] {
            let paths = ([ownFolder, command[0]] + readable).map(Path.resolved)
            let profile = """
                (version 1)
                (deny default)
                (import "dyld-support.sb")
                (allow process-exec (literal (param "PATH1")))
                (allow signal (target self))
                (allow sysctl-read (sysctl-name-prefix "hw.") (sysctl-name-prefix "kern.os"))
                (allow file-read-metadata)
                (allow file-read* file-map-executable
                    (subpath "/usr/lib") (subpath "/usr/share") (subpath "/System")
                    (subpath "/private/var/db/timezone") (literal "/dev/urandom")
                    \(paths.indices.map { "(subpath (param \"PATH\($0)\"))" }.joined(separator: " ")))
                (allow file-read* file-write-data (literal "/dev/null"))
                (allow file-write-create file-write-data file-write-unlink (subpath (param "PATH0")))
                """
            let parameters = paths.enumerated().flatMap { ["-D", "PATH\($0)=\($1)"] }
            return ["/usr/bin/sandbox-exec", "-p", profile] + parameters + command
        }

        func fileRules(running program: String) throws -> Descriptor? { nil }
    #endif
}
