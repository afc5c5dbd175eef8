import TesseraLayout
import TesseraSolver

/// The constraints that decide the frames inside one layout root, in a solver.
///
/// A view whose frame is set by hand, such as a cell, shuts its constraints off from those around it. Solving
/// each such root alone keeps the cost of a screen linear in its cells.
@MainActor final class ConstraintSystem {
    /// A frame in the superview's coordinates, or for a guide in its owner's.
    @MainActor final class Box {
        var x: LinearExpression
        var y: LinearExpression
        var width: LinearExpression
        var height: LinearExpression
        /// Whether any constraint concerns it. If none does, its view keeps the frame that it has.
        var isConstrained: Bool = false
        var isMember: Bool = false
        /// How far the rectangle that constraints align lies inside the frame.
        var alignmentInsets: UIEdgeInsets = .zero

        init(x: LinearExpression, y: LinearExpression, width: LinearExpression, height: LinearExpression) {
            self.x = x
            self.y = y
            self.width = width
            self.height = height
        }
    }

    enum Purpose {
        case layout
        case fitting(CGSize, horizontal: UILayoutPriority, vertical: UILayoutPriority)
        /// Like `layout`, but nothing is recorded and ties are left unbroken.
        case findingAmbiguity
    }

    let root: UIView
    let solver: Solver = Solver()
    let scale: Double
    /// The views whose constraints are in the system, each before its subviews.
    private(set) var members: [(view: UIView, box: Box)] = []
    private(set) var conflicts: [ConstraintConflict] = []
    /// The guides that have a place of their own, and not one that follows from their owner's.
    var freeGuides: [(guide: UILayoutGuide, box: Box)] = []
    var boxes: [ObjectIdentifier: Box] = [:]
    /// Whether the views are told what the solution depends on, so that a change there solves again.
    private(set) var recordsReads: Bool = false
    private(set) var breaksTies: Bool = true
    private(set) var isEmpty: Bool = true
    var wrappingViews: [WrappingView] = []
    private var sources: [(Solver.Constraint, () -> String)] = []

    /// The app's required constraints, while they wait to be added in the order that decides which one breaks.
    private var waiting: [(constraint: NSLayoutConstraint, difference: LinearExpression)]?

    /// Ordering the constraints is slow, and so is done only once some are found to conflict.
    static func solved(for root: UIView, purpose: Purpose) -> ConstraintSystem {
        let system = ConstraintSystem(root: root, purpose: purpose, order: nil)
        guard !system.conflicts.isEmpty else { return system }
        return ConstraintSystem(root: root, purpose: purpose, order: BreakingOrder(under: root))
    }

    private init(root: UIView, purpose: Purpose, order: BreakingOrder?) {
        waiting = order.map { _ in [] }
        self.root = root
        scale = root.traitCollection.displayScale
        let size = root.bounds.size
        let box = Box(
            x: .init(), y: .init(), width: .init(size.width.solvable), height: .init(size.height.solvable))
        boxes[ObjectIdentifier(root)] = box
        box.alignmentInsets = root.alignmentRectInsets
        var sizesItself = true
        if case .fitting(let target, let horizontal, let vertical) = purpose {
            box.width = length(near: target.width, horizontal)
            box.height = length(near: target.height, vertical)
        } else if root.translatesAutoresizingMaskIntoConstraints {
            sizesItself = false
        } else {
            box.width = length(near: size.width, .init(1))
            box.height = length(near: size.height, .init(1))
        }
        if case .layout = purpose { recordsReads = true }
        if case .findingAmbiguity = purpose { breaksTies = false }

        include(root)
        var index = 0
        // A constraint that reaches into another root brings in more members.
        while index < members.count {
            let (view, box) = members[index]
            if index == 0 ? sizesItself : !view.translatesAutoresizingMaskIntoConstraints {
                addIntrinsicSize(of: view, in: box, rank: index)
            }
            (view as? UIStackView)?.addArrangement(to: self)
            (view as? UIButton)?.addTitleArrangement(to: self)
            for constraint in view.layoutState.constraints { add(constraint) }
            index += 1
        }
        if let order { addWaitingConstraints(in: order) }
        wrapText()
    }

    // MARK: Members

    private func include(_ view: UIView) {
        let box = box(of: view)
        guard !box.isMember else { return }
        box.isMember = true
        members.append((view, box))
        let isResizable = view.autoresizesSubviews && !(box.width.isConstant && box.height.isConstant)
        // Earlier members give way first. In a stack that is its first view, and elsewhere the last, as in simulators' pictures.
        for subview in (view as? UIStackView)?.subviewsInArrangedOrder ?? view.subviews.reversed() {
            // A subview that autoresizes passes the size that its own constraints need on to this view.
            let follows =
                isResizable && !subview.autoresizingMask.isDisjoint(with: [.flexibleWidth, .flexibleHeight])
            if follows || !subview.translatesAutoresizingMaskIntoConstraints { include(subview) }
        }
    }

    /// Brings in the constraints that place whatever lies directly inside `view`.
    func includeRoot(of view: UIView) {
        var top = view
        while !top.translatesAutoresizingMaskIntoConstraints, top !== root, let outer = top.superview {
            top = outer
        }
        include(top)
    }

    func box(of view: UIView) -> Box {
        if let box = boxes[ObjectIdentifier(view)] { return box }
        let isFree = !view.translatesAutoresizingMaskIntoConstraints
        let box = isFree ? makeFreeBox() : autoresizedBox(of: view)
        boxes[ObjectIdentifier(view)] = box
        box.alignmentInsets = view.alignmentRectInsets
        if isFree, let outer = view.superview, boxes[ObjectIdentifier(outer)]?.isMember != true {
            includeRoot(of: outer)
        }
        return box
    }

    func makeFreeBox() -> Box {
        Box(
            x: .init(solver.makeVariable()), y: .init(solver.makeVariable()), width: makeLength(),
            height: makeLength())
    }

    /// Among equal priorities, what has the lowest rank is the cheapest to stretch or squeeze.
    static func weight(ofRank rank: Int) -> Double { 2 - 100 / Double(100 + rank) }

    /// UIKit leaves a length that the constraints do not decide at its least.
    func makeLength() -> LinearExpression {
        let length = solver.makeVariable(isNonNegative: true)
        if breaksTies { solver.preferSmall(length, weight: Self.weight(ofRank: boxes.count)) }
        return LinearExpression(length)
    }

    private func autoresizedBox(of view: UIView) -> Box {
        let frame = view.untransformedFrame
        let box = Box(
            x: .init(frame.minX.solvable), y: .init(frame.minY.solvable), width: .init(frame.width.solvable),
            height: .init(frame.height.solvable))
        if recordsReads {
            view.layoutState.reader = root
            view.layoutState.isFrameRead = true
        }
        guard let superview = view.superview else { return box }
        let outer = self.box(of: superview)
        let size = superview.bounds.size
        guard superview.autoresizesSubviews else { return box }
        let wider = outer.width - size.width.solvable
        let taller = outer.height - size.height.solvable
        let across = view.autoresizingShares(on: .horizontal, in: size)
        let down = view.autoresizingShares(on: .vertical, in: size)
        box.x.add(wider, times: across.origin)
        box.width.add(wider, times: across.length)
        box.y.add(taller, times: down.origin)
        box.height.add(taller, times: down.length)
        return box
    }

    private func length(near target: CGFloat, _ priority: UILayoutPriority) -> LinearExpression {
        guard priority < .required else { return LinearExpression(target.solvable) }
        let length = makeLength()
        solver.prefer(length - target.solvable, .equal, priority: Double(priority.rawValue))
        return length
    }

    // MARK: Constraints

    /// Adds one of the app's constraints, whose left side less its right is `difference`.
    func add(_ difference: LinearExpression, for constraint: NSLayoutConstraint) {
        if waiting != nil, constraint.priority >= .required {
            waiting?.append((constraint, difference))
            return
        }
        let relation: Solver.Relation =
            switch constraint.relation {
            case .equal: .equal
            case .lessThanOrEqual: .lessThanOrEqual
            case .greaterThanOrEqual: .greaterThanOrEqual
            }
        add(difference, relation, priority: constraint.priority.rawValue, source: constraint.equation)
    }

    private func addWaitingConstraints(in order: BreakingOrder) {
        let ranked = (waiting.take() ?? []).map { (entry: $0, rank: order.rank(of: $0.constraint)) }
        for (entry, _) in ranked.sorted(by: { $0.rank.lexicographicallyPrecedes($1.rank) }) {
            let known = conflicts.count
            add(entry.difference, for: entry.constraint)
            if recordsReads, conflicts.count > known { entry.constraint.wasBroken = true }
        }
    }

    /// Adds `difference relation 0`. If that is required and cannot hold, it is recorded and held as nearly as can be.
    ///
    /// The default weight lets a constraint win against an intrinsic size of the same priority.
    @discardableResult func add(
        _ difference: LinearExpression, _ relation: Solver.Relation, priority: Float = 1000,
        weight: Double = 2,
        source: @autoclosure @escaping () -> String
    ) -> Solver.Constraint {
        isEmpty = false
        guard priority >= 1000 else {
            return solver.prefer(
                difference, relation, priority: Double(priority), weight: breaksTies ? weight : 1)
        }
        do {
            let constraint = try solver.require(difference, relation)
            sources.append((constraint, source))
            return constraint
        } catch {
            // Frames are rounded to pixels, so a size that constraints gave may miss them by less than one.
            let broken = solver.prefer(
                difference, relation, priority: 1000, weight: 1 / Double(1 + conflicts.count))
            // A table stretches a row's content by its separator, which is no fault of the app's.
            let stretch =
                (root as? UITableViewCell ?? root.superview as? UITableViewCell)?.separatorAllowance ?? 0
            if abs(solver.value(of: difference)) >= 1 / scale + stretch {
                let others = sources.filter { error.constraints.contains($0.0) }.map { $0.1() }
                conflicts.append(ConstraintConflict(root: root, broken: source(), others: others))
            }
            return broken
        }
    }

    func frame(of box: Box) -> CGRect {
        CGRect(
            x: pixel(of: box.x), y: pixel(of: box.y), width: pixel(of: box.width),
            height: pixel(of: box.height))
    }

    /// The solved value at the nearest pixel, with ties upward.
    func pixel(of expression: LinearExpression) -> Double {
        (solver.value(of: expression) * scale + 0.5 + lengthTolerance).rounded(.down) / scale
    }
}

extension CGFloat {
    /// The number within a range that leaves the solver its precision. Apps pass the greatest one for "no limit".
    var solvable: Double { isNaN ? 0 : Swift.min(Swift.max(-1e6, native), 1e6) }
}
