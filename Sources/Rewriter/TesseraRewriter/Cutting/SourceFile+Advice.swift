extension SourceFile {
    /// The modules that the file imports, and that the program has to do without.
    var missingModules: [String] {
        imports.filter {
            !["Swift", "UIKit", "Foundation", "CoreGraphics", "QuartzCore", "Dispatch", "Observation"]
                .contains($0)
        }
    }

    /// One of the compiler's messages about this file, with a note where the cause may be Tessera's.
    func explained(_ message: String) -> String {
        let words = message.split(separator: "'")
        guard words.count > 1 else { return message }
        let name = words[1].drop { $0 == "(" }
        let isApple = ["UI", "NS", "CA", "CG", "CF", "CT", "AV"].contains {
            name.hasPrefix($0) && name.dropFirst(2).first?.isUppercase == true
        }
        let remedy = "a file of your own, listed with the other sources, can supply a stand-in"
        let unsupported = message + "; this API is unsupported in Tessera's headless UIKit, but \(remedy)"
        if message.hasPrefix("cannot find") {
            if isApple { return unsupported }
            guard !missingModules.isEmpty else { return message + "; is its file among the sources?" }
            return message
                + "; Tessera drops the import of \(missingModules.joined(separator: ", ")), so \(remedy)"
        }
        let isMember = message.contains("has no member") || message.contains("is not a member type")
        let isUIKits = isApple || words.last?.hasPrefix("TesseraUIKit") == true
        return isMember && isUIKits ? unsupported : message
    }
}
