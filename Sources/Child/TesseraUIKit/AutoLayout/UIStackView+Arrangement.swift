import TesseraSolver

extension UIStackView {
    func addArrangement(to system: ConstraintSystem) {
        let arrangement = Arrangement(of: self, in: system)
        let shown = arrangedSubviews.filter { !$0.isHidden }
        arrangement.distribute(shown)
        arrangement.align(shown)
        if shown.count < arrangedSubviews.count { arrangement.collapseHiddenViews() }
    }
}

/// A stack view's constraints, at the priorities that UIKit's logs show for them.
@MainActor private struct Arrangement {
    typealias Attribute = NSLayoutConstraint.Attribute
    typealias Attributes = (start: Attribute, end: Attribute, center: Attribute, length: Attribute)

    private let stack: UIStackView
    private let system: ConstraintSystem
    private let along: Attributes
    private let across: Attributes
    private let isMirrored: Bool
    /// What the views are arranged in: the stack, or its margins.
    private let canvas: ConstraintItem

    init(of stack: UIStackView, in system: ConstraintSystem) {
        let horizontal: Attributes = (.leading, .trailing, .centerX, .width)
        let vertical: Attributes = (.top, .bottom, .centerY, .height)
        self.stack = stack
        self.system = system
        isMirrored = stack.isRightToLeft
        (along, across) = stack.axis == .horizontal ? (horizontal, vertical) : (vertical, horizontal)
        canvas =
            stack.isLayoutMarginsRelativeArrangement
            ? ConstraintItem(guide: stack.layoutMarginsGuide) : ConstraintItem(stack)
    }

    func distribute(_ views: [UIView]) {
        guard let first = views.first, let last = views.last else {
            return add(value(along.length), .equal, priority: stack.arrangedSubviews.isEmpty ? 49 : 999)
        }
        add(value(along.start, of: first) - value(along.start), .equal)
        add(value(along.end, of: last) - value(along.end), .equal)
        let usesBaselines = stack.isBaselineRelativeArrangement && stack.axis == .vertical
        let isSpread = stack.distribution == .equalSpacing || stack.distribution == .equalCentering
        let step = LinearExpression(system.solver.makeVariable())
        for (index, (before, after)) in zip(views, views.dropFirst()).enumerated() {
            let gap =
                value(usesBaselines ? .firstBaseline : along.start, of: after)
                - value(usesBaselines ? .lastBaseline : along.end, of: before)
            add(gap - stack.gap(after: before), isSpread ? .greaterThanOrEqual : .equal)
            switch stack.distribution {
            case .fillEqually: add(value(along.length, of: after) - value(along.length, of: first), .equal)
            case .equalSpacing: add(gap - step, .equal)
            case .equalCentering:
                let pitch = value(along.center, of: after) - value(along.center, of: before)
                add(pitch - step, .equal, priority: max(52, 150 - Float(index)))
            default: break
            }
        }
        if isSpread { add(value(along.length), .equal, priority: 49) }
        if stack.distribution == .fillProportionally { distributeProportionally(views) }
    }

    private func distributeProportionally(_ views: [UIView]) {
        let lengths = views.map { view in
            let isWidth = along.length == .width
            var size = system.intrinsicSize(of: view)
            if (isWidth ? size.width : size.height) < 0 { size = view.systemLayoutSizeFitting(.zero) }
            return max(0, (isWidth ? size.width : size.height).solvable)
        }
        guard lengths.contains(where: { $0 > 0 }) else {
            // Inferred: views that have no length of their own share the stack equally.
            for (view, next) in zip(views, views.dropFirst()) {
                add(value(along.length, of: view) - value(along.length, of: next), .equal, priority: 751)
            }
            return
        }
        let total = lengths.reduce(0, +) + views.dropLast().reduce(0) { $0 + stack.gap(after: $1) }
        guard total > 0 else { return }
        for (index, view) in views.enumerated() where lengths[index] > 0 {
            let share = value(along.length) * (lengths[index] / total)
            add(value(along.length, of: view) - share, .equal, priority: max(751, 999 - Float(index)))
        }
    }

    func align(_ views: [UIView]) {
        let isRow = stack.axis == .horizontal
        let alignment = stack.alignment
        let baseline: Attribute? =
            !isRow
            ? nil
            : alignment == .firstBaseline ? .firstBaseline : alignment == .lastBaseline ? .lastBaseline : nil
        let holdsStart =
            alignment == .fill || alignment == .leading || (alignment == .firstBaseline && !isRow)
        let holdsEnd = alignment == .fill || alignment == .trailing || (alignment == .lastBaseline && !isRow)
        let start = value(across.start)
        let end = value(across.end)
        for view in views {
            let before = value(across.start, of: view) - start
            let after = end - value(across.end, of: view)
            add(before, holdsStart ? .equal : .greaterThanOrEqual)
            add(after, holdsEnd ? .equal : .greaterThanOrEqual)
            if alignment == .center { add(before - after, .equal) }
            if let baseline {
                add(value(baseline, of: view) - value(baseline, of: views[0]), .equal)
                add(baseline == .firstBaseline ? before : after, .equal, priority: 49)
            }
            if alignment != .fill { add(value(across.length, of: view), .equal, priority: 25) }
        }
        if alignment != .fill || views.isEmpty {
            // So a stack with one view keeps the size that a cell was estimated at, which holds at 50.
            add(value(across.length), .equal, priority: views.count < 2 ? 49 : 51)
        }
    }

    /// A hidden view has no length and lies in the middle of the gap. Nothing of it is required, so it moves no other.
    func collapseHiddenViews() {
        var previous: UIView?
        let last = stack.arrangedSubviews.last { !$0.isHidden }
        for view in stack.arrangedSubviews {
            guard view.isHidden else {
                previous = view
                continue
            }
            let place =
                previous.map { value(along.end, of: $0) + ($0 === last ? 0 : stack.gap(after: $0) / 2) }
                ?? value(along.start)
            add(value(along.length, of: view), .equal, priority: 999.9)
            add(value(along.start, of: view) - place, .equal, priority: 0.5)
            add(value(across.start, of: view) - value(across.start), .equal, priority: 0.5)
        }
    }

    /// An attribute of one of the views, or with none of the canvas.
    private func value(_ attribute: Attribute, of view: UIView? = nil) -> LinearExpression {
        system.expression(
            for: attribute, of: view.map { ConstraintItem($0) } ?? canvas, in: stack, isMirrored: isMirrored)
            ?? LinearExpression()
    }

    private func add(_ difference: LinearExpression, _ relation: Solver.Relation, priority: Float = 1000) {
        system.add(
            difference, relation, priority: priority,
            source: "the arrangement of \(ConstraintItem(stack).name)")
    }
}
