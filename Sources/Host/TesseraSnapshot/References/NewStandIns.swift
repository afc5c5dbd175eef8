import TesseraLayout
import TesseraSystem

/// The stand-ins that affect frames and that a reference does not have.
///
/// Each means that the result says less about the app than it did, so a test fails even if nothing moved.
struct NewStandIns {
    /// One for each.
    private(set) var lines: [String] = []

    var summary: String {
        "the frames now depend on \(Wording.count(lines.count, "stand-in")) that the reference does not have"
    }

    /// `recorded` gives the reference's stand-ins, or `nil` if it has no record of them.
    init(among standIns: [StandIn], recorded: () -> [StandIn]?) {
        let current = standIns.filter { $0.affects == .frames }
        guard !current.isEmpty, let recorded = recorded() else { return }
        var counts = Dictionary(
            recorded.filter { $0.affects == .frames }.map { ($0.identity, 1) }, uniquingKeysWith: +)
        for standIn in current {
            counts[standIn.identity, default: 0] -= 1
            guard counts[standIn.identity, default: 0] < 0 else { continue }
            let place = standIn.file.map { " at " + $0 + (standIn.line.map { ":\($0)" } ?? "") } ?? ""
            lines.append(Wording.printable("new stand-in\(place): \(standIn.message)"))
        }
    }
}

extension StandIn {
    /// The message without line numbers and folders, which change when code is edited or checked out elsewhere.
    ///
    /// The file is left out too, so that renaming one makes nothing new.
    fileprivate var identity: [Substring] {
        let words = message.split(separator: " ")
        return zip([""] + words, words).map { previous, word in
            if previous.hasSuffix("line"), word.first?.isNumber == true { return "" }
            let isPlace = word.split(separator: ":").contains { $0.hasSuffix(".swift") }
            return isPlace ? "" : word
        }
    }
}
