/// What the rewriter knows of one screen. It comes from that screen's own code alone, and so is the same whichever
/// other screens share the program.
package struct ScreenFacts: Codable, Sendable {
    package var name: String
    /// Where it is declared.
    package var file: String = ""
    package var line: Int = 1
    /// The preview function to write if it is given its layout by whoever makes it.
    package var remedy: String = ""
    /// A hash of the tokens of the methods that count sections and items.
    package var countingCode: String = ""
    /// The statements of each method that makes a cell or a header.
    package var cellSites: [[Int]] = []
    /// The sites that count as skipped from the start.
    package var omissions: [Int] = []
    /// The sites that count as skipped once an object of one of UIKit's classes is made, by the name of that class.
    package var omissionsByClass: [String: [Int]] = [:]
    /// The `callRoot` of each site in its code that cannot run and might matter, or "" for one that has none.
    package var lostCalls: [String] = []
    /// The least impact, on this screen, of a site with a name among its `changes`.
    package var impacts: [String: Site.Impact] = [:]
    /// The `watch` of each of its properties, by site.
    package var watches: [Int: Site.Watch?] = [:]
    /// The `remedy` of the properties that a preview function could give it, by site.
    package var remedies: [Int: String] = [:]

    package init(name: String) { self.name = name }

    /// The site as it is on this screen.
    package func adjusted(_ site: Site, number: Int) -> Site {
        var own = site
        own.impact = ([site.impact] + site.changes.compactMap { impacts[$0] }).max() ?? site.impact
        // A test is the owner of what it shows, so a property that it leaves empty excuses nothing.
        own.watch = name == BuildRequest.suiteName ? nil : watches[number] ?? site.watch
        own.remedy = remedies[number] ?? site.remedy
        return own
    }
}
