import TesseraSystem

extension String {
    /// The name as a module's: every character that an identifier cannot hold becomes an underscore.
    var asIdentifier: String {
        let name = String(map { $0.isLetter || $0.isNumber ? $0 : "_" })
        return first?.isNumber == true ? "_" + name.dropFirst() : name
    }

    /// What the names of a package and of its module tend to share: "lottie-ios" and "Lottie" both give "lottie".
    var coreOfName: String {
        lowercased().filter { $0.isLetter || $0.isNumber }.replacing("swift", with: "").replacing(
            "ios", with: "")
    }

    var trimmed: String { self[...].trimmed }

    /// Whether this absolute path is `folder` or lies under it, going by the text alone.
    package func isUnder(_ folder: String) -> Bool {
        guard utf8.starts(with: folder.utf8) else { return false }
        let next = utf8.dropFirst(folder.utf8.count).first
        return next == nil || next == UInt8(ascii: "/") || folder == "/"
    }

    /// The names on the way from `folder` down to this path.
    func components(under folder: String) -> [String] {
        utf8.dropFirst(folder.utf8.count).split(separator: UInt8(ascii: "/")).map {
            String(decoding: $0, as: UTF8.self)
        }
    }

    /// This folder, with `path` added and its dots worked out.
    func appending(path: String) -> String { Path.normalized(Path.join(self, path)) }

    /// Whether a configuration of this name builds packages for debugging. Xcode too goes by the name.
    var namesDebugBuild: Bool {
        ["debug", "development"].contains { lowercased().firstRange(of: $0) != nil }
    }
}

extension Substring {
    var trimmed: String {
        var text = drop(while: \.isWhitespace)
        while text.last?.isWhitespace == true { text.removeLast() }
        return String(text)
    }
}

extension Sequence {
    /// The first element of each `key`, in order.
    package func uniqued<Key: Hashable>(by key: (Element) -> Key) -> [Element] {
        var seen: Set<Key> = []
        return filter { seen.insert(key($0)).inserted }
    }
}
