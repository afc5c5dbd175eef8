/// Which of several required constraints UIKit breaks, by the rule that fits 814 of the 820 trials on iOS 26.1 in
/// Vercantez/openuikit. The order in which they were made plays no part.
@MainActor struct BreakingOrder {
    /// Level by level, with a view's guides after its subviews.
    private var numbers: [ObjectIdentifier: Int] = [:]

    init(under root: UIView) {
        var items: [AnyObject] = [root]
        while numbers.count < items.count {
            let item = items[numbers.count]
            numbers[ObjectIdentifier(item)] = numbers.count
            guard let view = item as? UIView else { continue }
            items += view.subviews as [AnyObject]
            items += view.layoutGuides as [AnyObject]
        }
    }

    /// Of the constraints that cannot all hold, the one whose rank sorts last breaks.
    func rank(of constraint: NSLayoutConstraint) -> [Double] {
        let first = number(of: constraint.first)
        let second = constraint.second.map(number) ?? first
        // The later item is put alone on the left.
        let isTurned = second > first && constraint.multiplier != 0
        let direction = constraint.relation.rawValue * (isTurned ? -1 : 1)
        let attribute = isTurned ? constraint.secondAttribute : constraint.firstAttribute
        return [
            constraint.wasBroken ? 1 : 0, max(first, second), min(first, second),
            direction < 0 ? 2 : Double(direction), Double(attribute.rawValue),
            isTurned ? -constraint.constant / constraint.multiplier : constraint.constant,
        ]
    }

    private func number(of item: ConstraintItem) -> Double {
        // The trials have no safe area. In a simulator's pictures it ranks as its view, and so do the other guides that UIKit makes.
        let object = item.guide?.role == .custom ? item.object : item.owner
        return Double(object.flatMap { numbers[ObjectIdentifier($0)] } ?? 0)
    }
}
