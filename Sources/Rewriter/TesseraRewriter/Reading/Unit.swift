import SwiftSyntax

/// A use of a name.
struct Mention: Hashable {
    enum Receiver: Hashable {
        /// The name stands alone: a type, a global, an operator or a member of `self`.
        case none
        /// It follows `self.`, `Self.` or `super.`.
        case own
        /// It follows what looks like a type's name, such as `Theme.Fonts.`.
        case type(String)
        /// It follows only a dot, so it is a static member or a case.
        case implicit
        /// It follows some other expression.
        case value
    }

    var name: String
    var receiver: Receiver
    /// The argument labels, if it is called.
    var labels: [String]?
    /// The name that is called to give the receiver, as `Store` in `Store().load()`.
    var maker: String?
    /// Whether it is assigned to, or changed in place.
    var isWritten: Bool = false
}

/// A piece of a declaration that can be cut by itself.
final class Unit: Hashable {
    enum Kind {
        /// The declaration's heading and signature, and the parent of its other units.
        case declaration
        case statement
        /// One condition of an `if`, `guard` or `while`.
        case condition
        /// A property's initial value, or a parameter's default.
        case value
        /// An argument of an initializer.
        case argument
        /// An element of a list of views or constraints.
        case element
    }

    let kind: Kind
    let node: Syntax
    let range: Range<Int>
    unowned let declaration: Declaration
    unowned let parent: Unit?
    var children: [Unit] = []

    // What the unit holds itself, outside its children.

    var mentions: [Mention] = []
    /// The units that declare the local names that it uses.
    var localsUsed: [Unit] = []
    /// The types of the parameters whose members it uses.
    var parameterTypesUsed: [TypeSyntax] = []
    /// Where it names what may be a property of `self`.
    var ownReferences: [(name: String, range: Range<Int>)] = []
    /// Where it puts a name, which may be a module's, before a dot.
    var qualifiers: [(name: String, range: Range<Int>)] = []
    /// The named types that it writes out.
    var types: [TypeSyntax] = []
    var stringLiterals: [String] = []
    /// The syntax that needs Objective-C or Xcode, and is left to a pass of porting.
    var appleSyntax: [Syntax] = []
    /// The local names that are handed to a function, or assigned to something.
    var localsNamed: [String] = []

    init(_ kind: Kind, _ node: Syntax, of declaration: Declaration, parent: Unit?) {
        self.kind = kind
        self.node = node
        self.declaration = declaration
        self.parent = parent
        range = node.textRange
    }

    static func == (first: Unit, second: Unit) -> Bool { first === second }
    func hash(into hasher: inout Hasher) { hasher.combine(ObjectIdentifier(self)) }

    /// What names it from run to run, until its declaration's text changes.
    private(set) lazy var key: String =
        "\(declaration.key) \(range.lowerBound - declaration.range.lowerBound) \(range.count)"
        + (kind == .declaration ? "" : " unit")
    private(set) lazy var withDescendants: [Unit] = [self] + children.flatMap(\.withDescendants)
    private(set) lazy var allMentions: [Mention] = withDescendants.flatMap(\.mentions)

    var ancestors: [Unit] { parent.map { [$0] + $0.ancestors } ?? [] }

    /// Whether it is one of a closure's own statements, and not in a block within the closure.
    var isClosureStatement: Bool { node.parent?.parent?.kind == .closureExpr }

    /// The innermost unit that holds `offset`.
    func unit(at offset: Int) -> Unit {
        children.first { $0.range.contains(offset) }?.unit(at: offset) ?? self
    }

    /// The start of its text, as a message quotes it.
    var excerpt: String {
        let line = declaration.file.text(in: range.prefix(240)).split(whereSeparator: \.isWhitespace)
            .joined(separator: " ")
        return line.count > 60 ? line.prefix(59) + "…" : line
    }
}
