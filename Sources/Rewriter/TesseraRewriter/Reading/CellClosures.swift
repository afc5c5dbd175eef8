import SwiftSyntax

/// Copies of the closures by which a library's data source has the app configure a cell, as in
/// `source.handler = { cell, item, indexPath in let cell = cell as! ShopCell … }`.
///
/// Where the library is missing, nothing calls those. So they are added to the end of the file as a method, which
/// the headless UIKit calls for a sample cell. The statements that need the item are then cut, as any others are.
struct CellClosures {
    /// What follows the file's own bytes.
    private(set) var appendix: [UInt8] = []
    private let start: Int
    private var copies: [(range: Range<Int>, original: Int)] = []

    init?(in tree: SourceFileSyntax, bytes: [UInt8]) {
        start = bytes.count
        let finder = Finder(viewMode: .sourceAccurate)
        if !tree.hasError { finder.walk(tree) }
        guard !finder.found.isEmpty else { return nil }
        for owner in finder.found.map(\.owner).unique {
            appendix += "\nextension \(owner) {\n".utf8
            appendix += "func _configureSample(_ _sample: UICollectionViewCell, at _path: IndexPath) {\n".utf8
            for closure in finder.found where closure.owner == owner {
                let path = closure.pathName.map { "let \($0) = _path; " } ?? ""
                appendix += "if let cell = _sample as? \(closure.cellClass) { \(path)".utf8
                appendix += "return { \(closure.captures) () -> Void in\n".utf8
                let offset = start + appendix.count
                copies.append((offset..<offset + closure.body.count, closure.body.lowerBound))
                appendix += bytes[closure.body] + "\n}() }\n".utf8
            }
            appendix += "}\n}\n".utf8
        }
    }

    /// Where the user wrote what lies at `offset`.
    func original(of offset: Int) -> Int {
        guard offset >= start, let copy = copies.first(where: { offset < $0.range.upperBound }) ?? copies.last
        else { return offset }
        return copy.original + min(max(0, offset - copy.range.lowerBound), copy.range.count)
    }
}

private final class Finder: SyntaxVisitor {
    struct Closure {
        let owner: String
        let cellClass: String
        let pathName: String?
        let captures: String
        let body: Range<Int>
    }

    private(set) var found: [Closure] = []

    override func visitPost(_ node: ClosureExprSyntax) {
        guard let names = node.signature?.parameterClause?.identifiers, names.count == 3,
            names.contains("cell"),
            !isRegistration(node), let owner = owner(of: node), let cellClass = cellClass(in: node)
        else { return }
        found.append(
            Closure(
                owner: owner, cellClass: cellClass,
                pathName: names.first { $0.lowercased().hasSuffix("path") },
                captures: node.signature?.capture?.oneLine ?? "", body: node.statements.textRange))
    }

    /// UIKit's own registrations work here as they are.
    private func isRegistration(_ closure: ClosureExprSyntax) -> Bool {
        let statement = closure.ancestorOrSelf {
            [.codeBlockItem, .memberBlockItem].contains($0.kind) ? $0 : nil
        }
        return statement?.tokens(viewMode: .sourceAccurate).prefix { $0.id != closure.leftBrace.id }
            .contains { $0.text.hasSuffix("Registration") } == true
    }

    /// The class or extension at the top of the file whose member holds the closure.
    private func owner(of closure: ClosureExprSyntax) -> String? {
        guard let group = closure.ancestorOrSelf(mapping: { $0.as(MemberBlockSyntax.self) })?.parent,
            group.parent?.parent?.parent?.kind == .sourceFile
        else { return nil }
        return group.as(ClassDeclSyntax.self)?.name.text
            ?? group.as(ExtensionDeclSyntax.self)?.extendedType.oneLine
    }

    /// From `cell as! ShopCell` in the closure, or from `cellType: ShopCell.self` in the call that takes it.
    private func cellClass(in closure: ClosureExprSyntax) -> String? {
        let call = closure.parent?.as(FunctionCallExprSyntax.self)?.arguments.oneLine ?? ""
        let match =
            call.firstMatch(of: #/cellType: ?([\w.]+)\.self/#)
            ?? closure.statements.oneLine.firstMatch(of: #/= cell as[!?] ([\w.]+)/#)
        return match.map { String($0.1) }
    }
}
