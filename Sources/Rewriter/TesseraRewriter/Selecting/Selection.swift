import SwiftSyntax

/// The declarations that a screen or layout needs. The rest of the app is left out, so it need not compile here.
///
/// It starts from what UIKit will call, and follows names. Each step away from the screen has a cost, and code
/// that lies too deep keeps only its signature, so that one screen does not bring the whole app with it.
final class Selection {
    let losses: Losses
    var app: App { losses.app }
    /// In the order in which they were found.
    private(set) var kept: [Declaration] = []
    /// Those that UIKit would have called, and that cannot be compiled.
    private(set) var lostCallbacks: [Declaration] = []
    /// The depth past which code is left out; `nil` until the program has used up its budget.
    private(set) var depthLimit: Int?
    /// Whether anything encodes or decodes. Otherwise types go without `Codable`, which is slow to compile.
    private(set) var usesCoding: Bool = false
    /// The xibs and storyboard scenes that the code can load, by their places in the request.
    var loadedScenes: Set<Int> = []
    /// The controllers that will be shown. The life cycle of the others is left out.
    private(set) var shownControllers: Set<AppType> = []
    /// The type whose method gives a layout alone. It is made without running its own set-up.
    let blankOwner: AppType?

    private(set) var keptTypes: [AppType] = []
    private var depths: [Declaration: Int] = [:]
    private var waiting: [Int: [(declaration: Declaration, cause: Declaration?)]] = [:]
    private var causes: [Declaration: Declaration] = [:]
    private var size: Int = 0
    var uses: [String: [Use]] = [:]
    /// The least depth at which each has been met.
    var knownUses: [Use.Identity: Int] = [:]
    /// The members of the kept types, by name.
    var candidates: [String: [Declaration]] = [:]
    var foreignMembers: [String: [Declaration]] = [:]

    /// The depth of what is needed only to compile.
    static let signatureDepth: Int = 1000

    init(from entry: Entry, losses: Losses, depthLimit: Int?) {
        (self.losses, self.depthLimit, blankOwner) = (losses, depthLimit, entry.blankOwner)
        entry.seed(self)
        var depth = 0
        while let next = waiting.keys.min() {
            if next > depth, self.depthLimit == nil, size > budget {
                self.depthLimit = max(depth, Self.leastLimit)
            }
            depth = next
            for (declaration, cause) in waiting.removeValue(forKey: next) ?? [] where !isKept(declaration) {
                causes[declaration] = cause
                keep(declaration, at: next)
            }
        }
    }

    /// A line for each kept declaration: its depth, its name, and the declaration that led to it.
    var listing: String {
        kept.map { "\(depths[$0] ?? 0) \($0.qualifiedSelector) <- \(causes[$0]?.qualifiedSelector ?? "")\n" }
            .joined()
    }

    func isKept(_ declaration: Declaration) -> Bool { depths[declaration] != nil }
    func depth(of declaration: Declaration) -> Int? { depths[declaration] }

    func isTooDeep(_ depth: Int) -> Bool { depth > depthLimit ?? Self.signatureDepth - 1 }

    /// Whether a type is made without its own set-up, as a layout's owner and every controller near a layout alone are.
    func isBlank(_ type: AppType) -> Bool {
        blankOwner?.lineage.contains(type) == true || (app.request.screen == nil && type.role == .controller)
    }

    /// Why a declaration keeps only its signature, if it does.
    func reason(leavingOutCodeOf declaration: Declaration) -> String? {
        if let reason = losses.cuts.bodies[declaration.key] { return reason }
        guard let depth = depths[declaration], isTooDeep(depth), !declaration.isEmptyInitializer,
            declaration.initialValue?.isPlainValue != true || declaration.body != nil
        else { return nil }
        return "it lies too far from the screen to be followed"
    }

    func need(_ declaration: Declaration, at depth: Int) {
        guard depths[declaration] == nil else { return }
        waiting[min(depth, Self.signatureDepth), default: []].append((declaration, kept.last))
    }

    /// Makes a controller's life cycle part of the program.
    func show(_ type: AppType, at depth: Int) {
        for ancestor in type.lineage where shownControllers.insert(ancestor).inserted {
            need(ancestor.declaration, at: depth)
            if isKept(ancestor.declaration) { needCallbacks(of: ancestor, at: depth) }
        }
    }

    func noteCoding(at depth: Int) {
        guard !usesCoding, depth < Self.signatureDepth else { return }
        usesCoding = true
        for type in keptTypes { needWitnesses(of: type, at: max(depth, depths[type.declaration] ?? 0)) }
    }

    func noteLost(callback: Declaration) {
        if !lostCallbacks.contains(callback) { lostCallbacks.append(callback) }
    }

    /// The bytes of code after which no deeper level is followed. A layout alone may not skip anything.
    private var budget: Int { app.request.screen == nil ? 400_000 : 45_000 }
    private static let leastLimit: Int = 2
    /// Code that decides frames starts ahead, and so is followed further than the rest.
    private static let layoutDepth: Int = -3

    private func keep(_ declaration: Declaration, at depth: Int) {
        guard depths[declaration] == nil, losses.reason(dropping: declaration) == nil else { return }
        depths[declaration] = depth
        kept.append(declaration)
        if let parent = declaration.parent { keep(parent, at: depth) }
        if declaration.isExtension, let type = app.type(of: declaration) { keep(type.declaration, at: depth) }

        let hasCode = reason(leavingOutCodeOf: declaration) == nil
        if hasCode, declaration.group == nil, !declaration.isCheapToCompile,
            !declaration.file.isInLayoutLibrary
        {
            size += declaration.range.count
        }
        follow(
            declaration.code, at: depth <= 1 && app.decidesFrames(declaration) ? Self.layoutDepth : depth,
            withCode: hasCode)
        followRelatives(of: declaration, at: depth)
        if declaration.isType, let type = app.type(of: declaration) {
            keptTypes.append(type)
            needEssentials(of: type, at: depth)
        } else if declaration.isExtension, app.type(of: declaration) == nil {
            needWitnesses(inForeignExtension: declaration, at: depth)
        }
    }

    private func follow(_ unit: Unit, at depth: Int, withCode: Bool) {
        let declaration = unit.declaration
        guard losses.reason(losing: unit) == nil else {
            if losses.keepsLocal(of: unit)
                || (unit.kind == .value && losses.reducedValue(of: declaration) != nil)
            {
                for type in unit.types.map(\.plainName) + [declaration.resultName].compactMap({ $0 }) {
                    use(Mention(name: type, receiver: .none, labels: ["frame"]), in: declaration, at: depth)
                }
            }
            return
        }
        for mention in unit.mentions { use(mention, in: declaration, at: depth) }
        for literal in unit.stringLiterals { loadScenes(named: literal, from: declaration, at: depth) }
        for child in unit.children where !losses.isUnreachable(child) {
            // Without its value, a property whose type is not written out would have none.
            let givesType =
                child.kind == .value && (declaration.variable == nil || declaration.resultType == nil)
            if withCode || givesType { follow(child, at: depth, withCode: true) }
        }
    }
}

extension Losses {
    /// Whether a unit lies in an `if` or `while` after a condition that is lost, and so is taken to be false.
    func isUnreachable(_ unit: Unit) -> Bool {
        guard let parent = unit.parent, let list = unit.node.parent else { return false }
        let owner = unit.kind == .condition ? list.parent : list.parent?.parent
        let body = owner?.as(IfExprSyntax.self)?.body ?? owner?.as(WhileStmtSyntax.self)?.body
        guard let body, unit.kind == .condition || body.id == list.parent?.id else { return false }
        return parent.children.contains { sibling in
            sibling.kind == .condition && sibling.range.lowerBound < unit.range.lowerBound
                && sibling.node.parent?.parent?.id == owner?.id && reason(losing: sibling) != nil
        }
    }
}

extension Declaration {
    /// A singleton's `private init() {}` costs nothing, and all that the singleton does depends on it.
    fileprivate var isEmptyInitializer: Bool { initializer?.body?.statements.isEmpty == true }

    /// Generated lists of cases and colours can be longer than all the rest of a screen's code.
    fileprivate var isCheapToCompile: Bool { node.kind == .enumCaseDecl || resultName == "UIColor" }
}
