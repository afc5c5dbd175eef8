/// A collection view or a table view, as the driver sees either.
@MainActor package protocol ListView: UIScrollView {
    var backgroundView: UIView? { get }
}
