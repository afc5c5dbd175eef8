extension UIView {
    public func snapshotView(afterScreenUpdates: Bool) -> UIView? {
        let image = UIGraphicsImageRenderer(size: bounds.size).image { _ in
            drawHierarchy(
                in: CGRect(origin: .zero, size: bounds.size), afterScreenUpdates: afterScreenUpdates)
        }
        let snapshot = UIView(frame: CGRect(origin: .zero, size: bounds.size))
        snapshot.layer.contents = image.cgImage
        return snapshot
    }
}
