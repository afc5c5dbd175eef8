import TesseraBase
import TesseraSystem
import TestSupport
import Testing

@Suite struct ProcessTests {
    private func run(_ script: String) throws -> ToolRun { try ToolRun(["/bin/sh", "-c", script]) }

    @Test func aToolGivesItsOutputAndItsEnding() throws {
        let run = try run("echo out; echo error >&2; exit 3")
        #expect(run.output == "out\nerror\n" && run.ending == .status(3))
        #expect(errorMessage { try ToolRun(["/missing"]) }.contains("cannot run /missing: No such file"))
    }

    @Test(arguments: [
        ("LLVM ERROR: IO failure on output stream: No space left on device", "the disk is full"),
        ("LLVM ERROR: out of memory", "the memory limit of 4 GB"),
    ])
    func exhaustionIsThrownAsALimit(output: String, words: String) throws {
        let error = try #require(throws: TesseraError.self) { try run("echo '\(output)'; exit 1") }
        #expect(error.diagnostics[0].kind == .limit && "\(error)".contains(words))
    }

    @Test func aQuotedSourceLineIsNoSignOfExhaustion() throws {
        let output = "A.swift:1:1: error: cannot find log\nlog(\"out of memory\")\n^~~"
        #expect(try run("echo '\(output)'; exit 1").ending == .status(1))
    }

    #if os(Linux)
        @Test func aToolRunsUnderItsLimits() throws {
            #expect(try run("ulimit -d; ulimit -t; ulimit -c").output == "\(4 << 20)\n600\n0\n")
        }

        @Test func aFullDiskIsALimit() throws {
            let error = try #require(throws: TesseraError.self) { try Files.write("text", to: "/dev/full") }
            #expect(error.diagnostics[0].kind == .limit && "\(error)".contains("the disk is full"))
        }

        @Test(arguments: [Confinement.canControlPaths, false])
        func withoutLandlockNothingIsWritten(controlsPaths: Bool) throws {
            try withTemporaryDirectory { folder throws in
                try Files.makeDirectory(folder + "/own")
                var setting = Subprocess.Setting(environment: [:])
                setting.confinement = Confinement(ownFolder: folder + "/own", readable: [])
                setting.confinement?.controlsPaths = controlsPaths
                let script = "true >inside; true >../outside; exit 7"
                #expect(
                    try Subprocess(["/bin/sh", "-c", script], in: setting).end(killing: false) == .status(7))
                #expect(try Files.files(under: folder) == (controlsPaths ? [folder + "/own/inside"] : []))
            }
        }
    #endif

    @Test func aFingerprintTellsWhereItsInputsEnd() {
        // With no input it is FNV's offset basis.
        #expect(fingerprint([]) == "6c62272e07bb014262b821756295c58d")
        let inputs: [[[UInt8]]] = [[[1, 2], [3]], [[1], [2, 3]], [[1, 2, 3]], [[1, 2, 3], []]]
        #expect(Set(inputs.map(fingerprint)).count == 4)
    }

    @Test func controlCharactersAreSpelledOut() {
        #expect("a\u{1B}[2J\u{9B}\r\u{7F}é\t\r\n".escapingControls == "a\\u001b[2J\\u009b\\u000d\\u007fé\t\n")
    }
}
