/// The sections of a list in alphabetical order. They are A to Z and # in every language.
@preconcurrency @MainActor open class UILocalizedIndexedCollation: NSObject {
    open class func current() -> UILocalizedIndexedCollation {
        let script = platform.scene.realLanguage.flatMap { Locale.Language(identifier: $0).script }
        if let script, script != .latin {
            reportStandIn(
                .unsupported, for: "UILocalizedIndexedCollation", affects: .items,
                "a list's index has only the Latin letters")
        }
        return UILocalizedIndexedCollation()
    }

    open var sectionTitles: [String] { "ABCDEFGHIJKLMNOPQRSTUVWXYZ#".map(String.init) }
    open var sectionIndexTitles: [String] { sectionTitles }

    open func section(forSectionIndexTitle index: Int) -> Int { index }

    open func section(for object: Any, collationStringSelector selector: Selector) -> Int {
        let initial = text(of: object, selector).prefix(1).folding(
            options: .diacriticInsensitive, locale: nil)
        return sectionTitles.firstIndex(of: initial.uppercased()) ?? sectionTitles.count - 1
    }

    open func sortedArray(from array: [Any], collationStringSelector selector: Selector) -> [Any] {
        array.map { (object: $0, text: text(of: $0, selector)) }
            .sorted { $0.text.localizedCaseInsensitiveCompare($1.text) == .orderedAscending }.map(\.object)
    }

    /// The selector names a method or a property.
    private func text(of object: Any, _ selector: Selector) -> String {
        if let answer = selector.send(to: object as AnyObject) { return answer as? String ?? "" }
        return PredicateValue.read([selector.description], of: object) as? String ?? ""
    }
}
