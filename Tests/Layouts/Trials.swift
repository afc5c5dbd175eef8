import UIKit

/// Tells a test some text, as the value `report` of each cell.
final class ReportingLayout: ColumnLayout {
    private var report = ""

    final class Attributes: UICollectionViewLayoutAttributes {
        var report = ""
    }

    convenience init(_ report: String) {
        self.init()
        self.report = report
    }

    override func layoutAttributesForItem(at indexPath: IndexPath) -> UICollectionViewLayoutAttributes? {
        let attributes = Attributes(forCellWith: indexPath)
        attributes.frame = frame(of: indexPath.item)
        attributes.report = report
        return attributes
    }
}

/// What comes of the deed that the first word names. The second word is its object.
func outcome(of words: [String]) -> String {
    let files = FileManager.default
    let object = words.last ?? ""
    let folders = [.documentDirectory, .cachesDirectory, .applicationSupportDirectory].map {
        files.urls(for: $0, in: .userDomainMask)[0]
    }
    do {
        switch words.first {
        case "environment": return ProcessInfo.processInfo.environment.keys.sorted().joined(separator: " ")
        case "folders":
            return (folders.map(\.path) + [NSHomeDirectory(), NSTemporaryDirectory()]).joined(separator: "\n")
        case "keep":
            var found: [String] = []
            for folder in folders + [files.temporaryDirectory] {
                found += try files.contentsOfDirectory(atPath: folder.path)
                let note = folder.appendingPathComponent("note")
                try "draft".write(to: note, atomically: true, encoding: .utf8)
                try "kept".write(to: note, atomically: true, encoding: .utf8)
                try files.copyItem(at: note, to: folder.appendingPathComponent("copy"))
                found.append(try String(contentsOf: folder.appendingPathComponent("copy"), encoding: .utf8))
            }
            return found.joined(separator: " ")
        case "count":
            UserDefaults.standard.set(UserDefaults.standard.integer(forKey: "runs") + 1, forKey: "runs")
            return "\(UserDefaults.standard.integer(forKey: "runs"))"
        case "read": return try String(contentsOfFile: object, encoding: .utf8)
        case "write": try Data("changed".utf8).write(to: URL(fileURLWithPath: object))
        case "delete": try files.removeItem(atPath: object)
        case "mode": try files.setAttributes([.posixPermissions: 0o777], ofItemAtPath: object)
        case "owner": return chown(object, getuid(), getgid()) == 0 ? "done" : "refused"
        case "signal": return kill(pid_t(object) ?? getpid(), 0) == 0 ? "done" : "refused"
        case "socket": return socket(AF_UNIX, 1, 0) >= 0 ? "done" : "refused"
        default: return "unknown"
        }
        return "done"
    } catch {
        return "refused"
    }
}
