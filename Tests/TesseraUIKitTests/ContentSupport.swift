import Tessera
import TesseraLayout
import TesseraRender
import TesseraSystem
import TesseraUIKit

/// Runs `body` on a platform whose resources are `files`, and which reads fonts and images as the host does.
@MainActor func withApp(
    _ files: [String: [UInt8]] = [:], language: String? = nil, _ body: (DetachedPlatform) throws -> Void
) throws {
    let folder = try Files.makeTemporaryDirectory()
    defer { try? FileManager.default.removeItem(atPath: folder) }
    let platform = try useDevice("iphone-se") { $0.language = language }
    platform.measurer = ContentMeasurer()
    for (name, bytes) in files.sorted(by: { $0.key < $1.key }) {
        try Files.makeDirectory(Path.directory(Path.join(folder, name)))
        try Files.write(bytes, to: Path.join(folder, name))
        platform.bundles[0].files.append(Path.join(folder, name))
    }
    try body(platform)
}

extension String {
    var bytes: [UInt8] { Array(utf8) }
}

extension UIView {
    /// What a list would hold of this view, were it a cell.
    var captured: ViewAttributes {
        layoutIfNeeded()
        var element = Attributes(frame: frame.model)
        element.showViews(of: self)
        return element.ownView ?? ViewAttributes(className: "", frame: .zero)
    }

    var shownLines: [String] { captured.layer.text?.lines.map { $0.map(\.text).joined() } ?? [] }
}

extension UILabel {
    convenience init(_ text: String, size: CGFloat = 17, lines: Int = 1, in box: CGSize = .zero) {
        self.init(frame: CGRect(origin: .zero, size: box))
        (self.text, font, numberOfLines) = (text, .systemFont(ofSize: size), lines)
    }
}
