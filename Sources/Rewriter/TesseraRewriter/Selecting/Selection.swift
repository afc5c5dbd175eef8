import SwiftSyntax

/// The declarations that a program holds. The rest of the app is left out, so it need not compile here.
///
/// It starts from what UIKit will call, and follows names, the nearest code first. That would soon take in the whole of
/// a large app. So distant code, and the life cycle of other controllers, is *deferred*: only its signature is
/// compiled, and a run that reaches it is repeated with a program that has it. What is deferred therefore decides how
/// long a build takes, and never what a run gives.
final class Selection {
    /// What is lost whatever the compiler says of the program.
    let losses: Losses
    var app: App { losses.app }
    /// The type whose method gives a layout alone. It is made without running its own set-up.
    let blankOwner: AppType?
    /// In the order in which they were found.
    private(set) var kept: [Declaration] = []
    private(set) var keptTypes: [AppType] = []
    /// The libraries' types that the kept code names.
    private(set) var prebuiltTypes: [AppType] = []
    /// The xibs and storyboard scenes whose classes are kept, by their places in the request.
    var loadedScenes: Set<Int> = []
    /// The controllers whose life cycle is not deferred.
    private(set) var shownControllers: Set<AppType> = []
    /// Whether a controller is taken to be shown wherever code outside the controllers makes it, as a factory does.
    var showsWhatFactoriesMake: Bool = false

    /// The types, and aliases of several protocols, of which the program can make samples.
    var sampled: Set<Declaration> = []
    /// The same for types such as `A & B`, by the declaration that writes them out.
    var sampledCompositions: [Declaration: [TypeSyntax]] = [:]

    var uses: [String: [Use]] = [:]
    /// The least depth at which each has been met.
    var knownUses: [Use.Identity: Int] = [:]
    /// The members of the kept types, by name.
    var candidates: [String: [Declaration]] = [:]
    var foreignMembers: [String: [Declaration]] = [:]

    /// The depth of what is needed only to compile.
    static let signatureDepth: Int = 1000

    private var depths: [Declaration: Int] = [:]
    private var deferred: Set<Declaration> = []
    private var waiting: [Int: [(declaration: Declaration, cause: Declaration?)]] = [:]
    private var causes: [Declaration: Declaration] = [:]
    /// The bytes of code that are still to be compiled on the chance that they will run.
    private var bytesAhead: Int

    /// `seed` says what is needed at depth 0, which is never deferred.
    init(losses: Losses, blankOwner: AppType? = nil, bytesAhead: Int, seed: (Selection) -> Void) {
        self.losses = losses
        self.blankOwner = blankOwner
        self.bytesAhead = bytesAhead
        seed(self)
        while let next = waiting.keys.min() {
            for (declaration, cause) in waiting.removeValue(forKey: next) ?? [] where !isKept(declaration) {
                causes[declaration] = cause
                keep(declaration, at: next)
            }
        }
    }

    /// A line for each kept declaration: its depth, its name, and the declaration that led to it.
    var listing: String {
        kept.map { declaration in
            let state = isDeferred(declaration) ? "deferred" : "\(depths[declaration] ?? 0)"
            return
                "\(state) \(declaration.qualifiedSelector) <- \(causes[declaration]?.qualifiedSelector ?? "")\n"
        }.joined()
    }

    func isKept(_ declaration: Declaration) -> Bool { depths[declaration] != nil }
    func isDeferred(_ declaration: Declaration) -> Bool { deferred.contains(declaration) }
    func depth(of declaration: Declaration) -> Int? { depths[declaration] }

    /// Those of `kept` whose code is compiled, or that are types which such code names.
    var active: [Declaration] { kept.filter { !isDeferred($0) && depths[$0] != Self.signatureDepth } }

    /// Whether a type is made without its own set-up, as a layout's owner and every controller near a layout alone are.
    func isBlank(_ type: AppType) -> Bool {
        blankOwner?.lineage.contains(type) == true || (!app.runsScreens && type.role == .controller)
    }

    func need(_ declaration: Declaration, at depth: Int) {
        guard depths[declaration] == nil else { return }
        waiting[min(depth, Self.signatureDepth), default: []].append((declaration, kept.last))
    }

    /// Compiles a controller's life cycle.
    func show(_ type: AppType, at depth: Int) {
        guard depth < Self.signatureDepth else { return need(type.declaration, at: depth) }
        for ancestor in type.lineage where shownControllers.insert(ancestor).inserted {
            need(ancestor.declaration, at: depth)
            if isKept(ancestor.declaration) { needCallbacks(of: ancestor, at: depth) }
        }
    }

    private func keep(_ declaration: Declaration, at depth: Int) {
        guard depths[declaration] == nil, losses.reason(dropping: declaration) == nil else { return }
        depths[declaration] = depth
        guard !app.isPrebuilt(declaration) else { return keepPrebuilt(declaration, at: depth) }
        kept.append(declaration)
        if let parent = declaration.parent { keep(parent, at: depth) }
        if declaration.isExtension, let type = app.type(of: declaration) { keep(type.declaration, at: depth) }
        if declaration.canBeDeferred, depth > 0 {
            if depth == Self.signatureDepth || bytesAhead <= 0 {
                deferred.insert(declaration)
            } else {
                bytesAhead -= declaration.range.count
            }
        }
        let hasCode = !isDeferred(declaration)
        follow(declaration.code, at: hasCode ? depth : Self.signatureDepth, withCode: hasCode)
        followRelatives(of: declaration, at: depth)
        if declaration.isType, let type = app.type(of: declaration) {
            keptTypes.append(type)
            needEssentials(of: type, at: depth)
        } else if declaration.isExtension, app.type(of: declaration) == nil {
            needWitnesses(inForeignExtension: declaration, at: depth)
        }
    }

    /// A library is there already. Only what the app's own extensions add to its types is still to be found.
    private func keepPrebuilt(_ declaration: Declaration, at depth: Int) {
        guard declaration.isType, let type = app.type(of: declaration) else { return }
        prebuiltTypes.append(type)
        for ancestor in type.lineage { need(ancestor.declaration, at: depth) }
        addCandidates(of: type)
        for added in type.extensions where !added.inherited.isEmpty && !app.isPrebuilt(added) {
            need(added, at: depth)
            for member in added.members { need(member, at: depth + 1) }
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
            // A parameter's default stays, and so does the value of a property whose type is not written out.
            let isPartOfSignature =
                child.kind == .value && (declaration.variable == nil || declaration.resultType == nil)
            if withCode || isPartOfSignature || (unit.kind == .declaration && child.kind == .argument) {
                follow(child, at: depth, withCode: true)
            }
        }
    }
}
