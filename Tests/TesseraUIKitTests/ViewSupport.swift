import TesseraLayout
import TesseraUIKit
import Testing

/// Puts a fresh platform in place, and gives it. Its window is an iPhone 16's unless a device is named.
@MainActor @discardableResult func useDevice(
    _ name: String = "iphone-16", _ change: (inout Scene) -> Void = { _ in }
)
    throws -> DetachedPlatform
{
    let (platform, device) = (DetachedPlatform(), try Device(name))
    platform.scene = Scene(viewport: device.viewport, scale: device.scale, safeArea: device.safeArea)
    change(&platform.scene)
    UIApplication.currentPlatform = platform
    return platform
}

/// A view with an intrinsic size.
final class SizedView: UIView {
    var size = CGSize.zero { didSet { invalidateIntrinsicContentSize() } }
    override var intrinsicContentSize: CGSize { size }

    convenience init(_ width: CGFloat, _ height: CGFloat) {
        self.init(frame: .zero)
        size = CGSize(width: width, height: height)
    }
}

extension UIView {
    /// Adds a subview for constraints to place.
    @discardableResult func addConstrained<View: UIView>(_ view: View) -> View {
        view.translatesAutoresizingMaskIntoConstraints = false
        addSubview(view)
        return view
    }

    func pinEdges(to guide: UILayoutGuide) {
        NSLayoutConstraint.activate([
            topAnchor.constraint(equalTo: guide.topAnchor),
            leadingAnchor.constraint(equalTo: guide.leadingAnchor),
            bottomAnchor.constraint(equalTo: guide.bottomAnchor),
            trailingAnchor.constraint(equalTo: guide.trailingAnchor),
        ])
    }

    /// The frame's four numbers, to a hundredth.
    var frameNumbers: [Double] {
        [frame.minX, frame.minY, frame.width, frame.height].map { (Double($0) * 100).rounded() / 100 }
    }

    convenience init(width: CGFloat, height: CGFloat) {
        self.init(frame: CGRect(x: 0, y: 0, width: width, height: height))
    }
}
