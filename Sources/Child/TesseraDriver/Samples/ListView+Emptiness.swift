import TesseraLayout
import TesseraUIKit

extension ListView {
    /// An app that has no items often lays a message or a spinner over them, which would spoil the samples.
    func hideSignsOfEmptiness() {
        let own = convert(bounds, to: nil)
        let inFront = sequence(first: self as UIView, next: \.superview).flatMap { holder in
            holder.superview?.subviews.drop { $0 !== holder }.dropFirst() ?? []
        }
        let covers = inFront.filter { other in
            let covered = other.convert(other.bounds, to: nil).intersection(own)
            return covered.width * covered.height > 0.6 * own.width * own.height
                && other.backgroundColor?.model.alpha == 255
        }
        // Text near an edge is more likely to be a heading or a toolbar's, which stays when the items come.
        let middle = own.insetBy(dx: own.width / 4, dy: own.height / 4)
        let notices = inFront.filter { other in
            let centers = other.notices.map { $0.convert($0.bounds, to: nil).model.center }
            return !centers.isEmpty && centers.allSatisfy { middle.contains(CGPoint($0)) }
        }
        let inside = subviews.filter {
            $0 === backgroundView ? !$0.notices.isEmpty : !$0.isListElement && $0.notices == [$0]
        }
        for other in covers + notices + inside where !other.isHidden {
            other.isHidden = true
            reportStandIn(
                .sample, for: "empty state", affects: .look,
                "\(other.nameInMessages) would cover the sample items, and is hidden")
        }
    }
}

extension UIView {
    /// The spinners and texts that show in it, other than those of controls and scroll views.
    fileprivate var notices: [UIView] {
        guard !isHidden, !(self is UIControl || self is UIScrollView) else { return [] }
        let isNotice =
            (self as? UIActivityIndicatorView)?.isAnimating == true
            || (self as? UILabel)?.text?.isEmpty == false
        return isNotice ? [self] : subviews.flatMap(\.notices)
    }
}
