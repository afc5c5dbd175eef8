import TesseraLayout

/// Changes to what a list or a section states outright, which are causes and never consequences.
struct Settings {
    private let closeness: Closeness
    private var clauses: [String] = []

    static func changes(_ old: AttributeList, _ new: AttributeList, _ closeness: Closeness) -> [String] {
        var settings = Settings(closeness: closeness)
        // With no list these are the window's, and are mentioned as such.
        let hasList = !old.isScreenWithoutList && !new.isScreenWithoutList
        if hasList, !closeness.same(old.viewport, new.viewport) {
            settings.note("the viewport", Wording.size(old.viewport), Wording.size(new.viewport))
        }
        settings.note("the scale", old.scale.shortDescription, new.scale.shortDescription)
        settings.note("the appearance", old.appearance.rawValue, new.appearance.rawValue)
        settings.note("the scroll direction", old.scrollDirection.rawValue, new.scrollDirection.rawValue)
        settings.note("the layout direction", old.layoutDirection.rawValue, new.layoutDirection.rawValue)
        if hasList { settings.note("safe area inset", old.safeArea, new.safeArea) }
        settings.note("content inset", old.contentInset, new.contentInset)
        if !closeness.same(old.offset, new.offset) {
            settings.note("the scroll offset", old.offset, new.offset)
        } else if settings.clauses.isEmpty, closeness.same(old.contentSize, new.contentSize) {
            let across = new.scrollDirection.perpendicular
            settings.note("the offset across", old.contentOffset[across], new.contentOffset[across])
        }
        return settings.clauses + changes(old.style, new.style)
    }

    static func changes(_ old: SectionAttributes, _ new: SectionAttributes, _ closeness: Closeness)
        -> [String]
    {
        var settings = Settings(closeness: closeness)
        if old.id != new.id { settings.clauses.append("the id went \(Wording.span(old.id, new.id))") }
        if (old.contentLength == nil) != (new.contentLength == nil) {
            settings.clauses.append(
                new.contentLength == nil ? "it no longer scrolls by itself" : "it now scrolls by itself")
        }
        settings.note("inset", old.insets, new.insets)
        settings.note("its own scroll offset", old.offset ?? 0, new.offset ?? 0)
        if let first = old.minimumInteritemSpacing, let second = new.minimumInteritemSpacing {
            settings.note("minimumInteritemSpacing", first, second)
        }
        return settings.clauses + changes(old.style, new.style)
    }

    static func changes(_ old: WindowAttributes, _ new: WindowAttributes, _ closeness: Closeness) -> [String]
    {
        var settings = Settings(closeness: closeness)
        if !closeness.same(old.size, new.size) {
            settings.note("the window", Wording.size(old.size), Wording.size(new.size))
        }
        settings.note("safe area inset", old.safeArea, new.safeArea)
        return settings.clauses
    }

    static func changes(_ old: Style?, _ new: Style?) -> [String] {
        guard old != new else { return [] }
        var settings = Settings(closeness: Closeness(points: 0))
        func note(_ key: String, _ field: (Style) -> String?) {
            settings.note(
                "style." + key, old.flatMap(field) ?? "the default", new.flatMap(field) ?? "the default")
        }
        note("theme") { $0.theme?.name }
        note("cell") { $0.cell?.name }
        note("text") { $0.text?.rawValue }
        note("font") { $0.font.map(Wording.quoted) }
        note("fontSize") { $0.fontSize?.exactDescription }
        note("background") { $0.background?.description }
        note("cornerRadius") { $0.cornerRadius?.exactDescription }
        settings.note("the text size", old?.textSize?.rawValue ?? "large", new?.textSize?.rawValue ?? "large")
        note("labels") { $0.labels?.description }
        note("palette") { $0.palette?.map(\.description).joined(separator: " ") }
        return settings.clauses
    }

    private mutating func note(_ name: String, _ old: String, _ new: String) {
        if old != new { clauses.append("\(name) went from \(old) to \(new)") }
    }

    private mutating func note(_ name: String, _ old: Double, _ new: Double) {
        if !closeness.same(old, new) { clauses.append("\(name) went \(Wording.span(old, new))") }
    }

    private mutating func note(_ noun: String, _ old: Insets, _ new: Insets) {
        let edges = [
            ("top", old.top, new.top), ("left", old.left, new.left), ("bottom", old.bottom, new.bottom),
            ("right", old.right, new.right),
        ]
        for (span, group) in edges.filter({ !closeness.same($1, $2) }).grouped(by: { Wording.span($1, $2) }) {
            let names = group.count == edges.count ? "" : Wording.list(group.map(\.0)) + " "
            clauses.append("the \(names)\(noun)\(group.count == 1 ? "" : "s") went \(span)")
        }
    }
}
