import TesseraSolver

extension ConstraintSystem {
    /// A view whose text wraps, with the constraints that hold it to its size on one line.
    struct WrappingView {
        let view: UIView
        let box: Box
        let rank: Int
        let unwrappedWidth: CGFloat
        let constraints: [Solver.Constraint]
    }

    func addIntrinsicSize(of view: UIView, in box: Box, rank: Int) {
        let wraps = view.intrinsicHeightDependsOnWidth
        if wraps { view.widthForIntrinsicSize = nil }
        let size = intrinsicSize(of: view)
        let constraints = hold(view, in: box, to: size, rank: rank)
        guard wraps else { return }
        wrappingViews.append(
            WrappingView(
                view: view, box: box, rank: rank, unwrappedWidth: size.width, constraints: constraints))
    }

    /// UIKit's second pass: text that came out narrower than it is gets the size that it needs at that width.
    func wrapText() {
        let widths = wrappingViews.map { pixel(of: $0.box.width) }
        for (text, width) in zip(wrappingViews, widths) where width > 0 && width < text.unwrappedWidth - 1e-3
        {
            text.constraints.forEach(solver.remove)
            text.view.widthForIntrinsicSize = width
            _ = hold(
                text.view, in: text.box, to: intrinsicSize(of: text.view), rank: text.rank)
        }
    }

    func intrinsicSize(of view: UIView) -> CGSize {
        callApp(
            root.isReusableView || root.superview?.isReusableView == true ? .cell : .setUp
        ) {
            view.layoutState.trialSize ?? view.intrinsicContentSize
        } ?? CGSize(width: UIView.noIntrinsicMetric, height: UIView.noIntrinsicMetric)
    }

    private func hold(_ view: UIView, in box: Box, to size: CGSize, rank: Int) -> [Solver
        .Constraint]
    {
        let weight = Self.weight(ofRank: rank)
        // An intrinsic size gives way to required constraints even at priority 1000, as shipping apps rely on.
        let strongest: Float = 999.8
        let insets = box.alignmentInsets
        var constraints: [Solver.Constraint] = []
        func hold(_ length: LinearExpression, to natural: CGFloat, on axis: NSLayoutConstraint.Axis) {
            guard natural >= 0 else { return }
            box.isConstrained = true
            let excess = length - natural.solvable
            let hugging = min(view.contentHuggingPriority(for: axis).rawValue, strongest)
            let resistance = min(view.contentCompressionResistancePriority(for: axis).rawValue, strongest)
            constraints.append(
                add(excess, .lessThanOrEqual, priority: hugging, weight: weight, source: "hugging"))
            constraints.append(
                add(excess, .greaterThanOrEqual, priority: resistance, weight: weight, source: "resistance"))
        }
        hold(box.width - Double(insets.left + insets.right), to: size.width, on: .horizontal)
        hold(box.height - Double(insets.top + insets.bottom), to: size.height, on: .vertical)
        return constraints
    }
}
