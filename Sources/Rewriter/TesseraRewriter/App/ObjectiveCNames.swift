import SwiftSyntax

/// The selector that Swift gives a method, such as `tapWithSender:` for `tap(sender:)`.
func objectiveCSelector(_ name: String, labels: [String]) -> String {
    guard let first = labels.first else { return name }
    let rest = labels.dropFirst().map { ($0 == "_" ? "" : $0) + ":" }.joined()
    guard first != "_" else { return name + ":" + rest }
    let firstWord = first.prefix { !$0.isUppercase }
    let lastWord = name.lastIndex(where: \.isUppercase).map { name[$0...].lowercased() } ?? name
    let link = prepositions.contains(String(firstWord)) || prepositions.contains(lastWord) ? "" : "With"
    return name + link + first.prefix(1).uppercased() + first.dropFirst() + ":" + rest
}

/// The words after or before which Swift leaves out "With".
private let prepositions: Set<String> = [
    "above", "after", "along", "alongside", "as", "at", "before", "below", "by", "following", "for", "from",
    "given",
    "in", "including", "inside", "into", "matching", "of", "on", "passing", "preceding", "since", "to",
    "until",
    "using", "via", "when", "with", "within",
]

extension Declaration {
    var objectiveCName: String {
        let spelt = attributes.first { $0.attributeName.plainName == "objc" }?.arguments?.oneLine
        return spelt ?? objectiveCSelector(name, labels: labels)
    }
}

extension App {
    /// Whether Objective-C could reach a member of a class by its name.
    func isExposedToObjectiveC(_ member: Declaration) -> Bool {
        guard member.kind == .functionDecl || member.variable != nil, !member.isStatic,
            let type = owner(of: member), type.isClass
        else { return false }
        let marks = ["objc", "IBAction", "IBSegueAction", "IBOutlet", "IBInspectable"]
        if marks.contains(where: member.hasAttribute)
            || optionalRequirement(answeredBy: member, of: type.protocols) != nil
        {
            return true
        }
        let isImplied =
            (member.parent?.isExtension == true && member.parent?.hasAttribute("objc") == true)
            || type.declaration.hasAttribute("objcMembers")
        return isImplied && !member.isPrivate
    }

    func optionalRequirement(answeredBy member: Declaration, of protocols: [AppType]) -> Declaration? {
        protocols.lazy.flatMap { $0.members(named: member.name) }.first {
            $0.has("optional") && $0.selector == member.selector
        }
    }
}
