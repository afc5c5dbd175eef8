import TesseraLayout
import TesseraSystem

/// The stand-ins that a reference does not have.
///
/// Each is something that the test could not check, and that nobody has looked at. So the test fails, even if no
/// pixel has changed.
struct NewStandIns {
    /// One for each.
    private(set) var lines: [String] = []

    var summary: String {
        "some of the app could not be checked: the reference lacks \(Wording.count(lines.count, "stand-in"))"
    }

    /// `recorded` gives the reference's list, or `nil` if that has no record of stand-ins.
    init(in list: AttributeList, recorded: () -> AttributeList?) {
        let current = list.standIns.filter { !$0.isHarmless }
        guard !current.isEmpty, let reference = recorded() else { return }
        let recorded = reference.standIns
        var counts = Dictionary(recorded.map { ($0.identity, 1) }, uniquingKeysWith: +)
        let withoutKinds = Set(recorded.filter { $0.kind == nil }.map(\.fileAndEffect))
        for standIn in current where !withoutKinds.contains(standIn.fileAndEffect) {
            counts[standIn.identity, default: 0] -= 1
            guard counts[standIn.identity, default: 0] < 0 else { continue }
            let place = standIn.file.map { " at " + $0 + (standIn.line.map { ":\($0)" } ?? "") } ?? ""
            lines.append(Wording.printable("new stand-in\(place): \(standIn.message)"))
        }
        // Two symbols may be drawn alike, so swapping them changes neither a pixel nor the set of stand-ins.
        let old = reference.placeholderNames
        let new = list.placeholderNames
        guard lines.isEmpty, old.count == new.count, let swap = zip(old, new).first(where: { $0 != $1 })
        else { return }
        lines.append(
            Wording.printable(
                "the placeholder for \(Wording.quoted(swap.0)) now stands for \(Wording.quoted(swap.1))"))
    }
}

extension AttributeList {
    /// The names of the images and symbols that have no file, in the order in which they are drawn.
    fileprivate var placeholderNames: [String] {
        func names(in view: ViewAttributes) -> [String] {
            let own = view.layer.image.flatMap { $0.file == nil ? $0.name : nil }
            return (own.map { [$0] } ?? []) + (view.layer.parts + view.views).flatMap(names)
        }
        return ((window?.views ?? []) + elements.compactMap(\.ownView)).flatMap(names)
    }
}

extension StandIn {
    /// All that can be matched of a stand-in that Tessera 1 stored.
    fileprivate var fileAndEffect: [String] { [file.map(Path.name) ?? "", affects.rawValue] }
}
