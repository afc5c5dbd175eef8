import TesseraBuild

/// A site as the writer knows it. `SiteTable` works out the rest, once the program has compiled.
struct WrittenSite {
    enum Subject {
        /// A statement, a condition, an argument or a value.
        case unit(Unit)
        /// All the code of the declaration.
        case code
        /// The same, while it is left for a later build.
        case deferredCode
        /// The box of a stored property, or the part of its value that is lost.
        case property(hasValue: Bool)
        /// An argument of the declaration, which is known by its name alone.
        case argument(remedy: String?)
        /// A member that UIKit would have called.
        case callback
        case missingSuperclass
        /// A method that the screen's owner would have called.
        case setUp
    }

    var number: Int
    var subject: Subject
    var declaration: Declaration
    var offset: Int
    var text: String
    /// Why the code is left out. Code with none runs, under a guard.
    var reason: String?

    /// The code that it stands for.
    var unit: Unit? {
        switch subject {
        case .unit(let unit): unit
        case .argument, .deferredCode: nil
        default: declaration.code
        }
    }
}

/// The sites of a program, each numbered within its file.
struct WrittenSites {
    private(set) var all: [WrittenSite] = []
    private var counts: [Int: Int] = [:]

    /// Adds a site, and gives its number.
    mutating func add(
        _ subject: WrittenSite.Subject, in declaration: Declaration, at offset: Int? = nil, text: String,
        reason: String? = nil
    ) -> Int {
        let file = declaration.file.number
        let number = SiteIndex.number(ofSite: counts[file, default: 0], inFile: file)
        counts[file, default: 0] += 1
        all.append(
            WrittenSite(
                number: number, subject: subject, declaration: declaration,
                offset: offset ?? declaration.range.lowerBound, text: text, reason: reason))
        return number
    }

    /// Adds the sites of another module.
    mutating func add(_ other: WrittenSites) {
        all += other.all
        counts.merge(other.counts) { $1 }
    }
}
