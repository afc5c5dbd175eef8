import TesseraBuild

extension AppModule {
    /// Takes the conditions, features and language mode from some of the compiler's arguments.
    mutating func apply(flags: [String]) {
        // What follows `-Xcc` is for the C compiler.
        var rest = flags.filter { $0 != "-Xfrontend" }[...]
        while let flag = rest.popFirst() {
            switch flag {
            case "-Xcc", "-Xlinker": _ = rest.popFirst()
            case "-D": conditions += rest.popFirst().map { [$0] } ?? []
            case "-swift-version": languageVersion = rest.popFirst().map(Self.languageMode) ?? languageVersion
            case "-enable-upcoming-feature", "-enable-experimental-feature":
                features += rest.popFirst().map { [$0] } ?? []
            default: if flag.hasPrefix("-D") { conditions.append(String(flag.dropFirst(2))) }
            }
        }
        // Swift's conditions have no values, so `DEBUG=1` sets nothing that code can test.
        conditions = conditions.filter { !$0.isEmpty && $0 == $0.asIdentifier }.uniqued { $0 }
    }

    /// The mode for a version such as "5.0" or "4.2".
    static func languageMode(for version: String) -> String {
        let numbers = BuildConditions.numbers(in: version[...])
        if numbers[0] == 4 { return numbers[1] >= 2 ? "4.2" : "4" }
        return numbers[0] >= 6 ? "6" : "5"
    }
}
