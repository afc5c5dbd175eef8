import TesseraSystem
import TestSupport
import Testing

/// What a run leaves behind, and what it lets through to the terminal.
@Suite struct TerminationTests {
    /// The time only bounds a failure.
    private func eventually(_ condition: () throws -> Bool) rethrows -> Bool {
        for _ in 0..<30_000 {
            if try condition() { return true }
            usleep(20_000)
        }
        return false
    }

    private func start(_ arguments: [String], environment: [String: String]) throws -> Subprocess {
        let setting = Subprocess.Setting(environment: environmentVariables().merging(environment) { $1 })
        return try Subprocess([tesseraPath] + arguments, in: setting)
    }

    /// A scene for one of the layouts in Tests/Layouts.
    private func writeScene(layout: String, to path: String) throws {
        let sources = [
            "Tests/Layouts", "Support/TesseraDump.swift", "Examples/CarouselLayout.swift",
            "Examples/FeedViewController.swift",
        ]
        try Files.write(
            """
            layout: {type: swift, timeout: 600, sources: \(sources.map(projectPath))}
            sections: [{items: [{values: {layout: \(layout)}}]}]
            """, to: path)
    }

    #if os(Linux)
        @Test(arguments: [SIGTERM, SIGKILL]) func noCompilerOutlivesARun(signal: Int32) throws {
            try withTemporaryDirectory { folder throws in
                // Like swiftc, this gives its job a process group of its own.
                let compiler = "#!/bin/bash\nset -m\nsleep 900 &\necho $$ $! >>'\(folder)/started'\nwait\n"
                try Files.write(compiler, to: folder + "/bin/swiftc")
                try Files.write("", to: folder + "/bin/swift-frontend")
                chmod(folder + "/bin/swiftc", 0o755)
                let tessera = try start(
                    ["layout", projectPath("Examples/CarouselLayout.swift")],
                    environment: ["PATH": folder + "/bin:/usr/bin:/bin", "XDG_CACHE_HOME": folder])
                func running() -> [Substring] {
                    let started = String(
                        decoding: (try? Files.read(folder + "/started")) ?? [], as: UTF8.self)
                    // A process that has ended has no command line, even before it is reaped.
                    return started.split(whereSeparator: \.isWhitespace).filter {
                        (try? Files.read("/proc/\($0)/cmdline"))?.isEmpty == false
                    }
                }
                try #require(eventually { running().count >= 2 })
                kill(try #require(tessera.identifier), signal)
                #expect(tessera.end(killing: false) == .signal(signal))
                #expect(eventually { running().isEmpty })
            }
        }
    #endif

    @Test func theAppsFoldersGoEvenAfterAKill() throws {
        try withTemporaryDirectory { folder throws in
            let temporary = folder + "/tmp"
            try Files.makeDirectory(temporary)
            try writeScene(layout: "loop", to: folder + "/scene.yaml")
            let tessera = try start(
                ["layout", folder + "/scene.yaml", "--allow-swift"], environment: ["TMPDIR": temporary])
            try #require(
                try eventually {
                    try Files.names(in: temporary).contains { Files.exists("\(temporary)/\($0)/1/tmp") }
                })
            tessera.end(killing: true)
            #expect(try eventually { try Files.names(in: temporary).isEmpty })
        }
    }

    @Test func theAppsControlCharactersAreSpelledOutAndItLeavesNoFolder() throws {
        try withTemporaryDirectory { folder throws in
            try Files.makeDirectory(folder + "/tmp")
            try writeScene(layout: "controls", to: folder + "/scene.yaml")
            let outcome = try runTessera(
                "layout scene.yaml --allow-swift", in: folder, environment: ["TMPDIR": folder + "/tmp"])
            #expect(outcome.errors.contains(#"\u001b]0;title\u0007\u009b2J"#), "\(outcome.errors)")
            #expect(try Files.names(in: folder + "/tmp").isEmpty)
        }
    }
}
