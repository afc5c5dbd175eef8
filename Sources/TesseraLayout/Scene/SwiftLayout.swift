/// A `UICollectionViewLayout` of your own, named by its source files, which are compiled and run.
public struct SwiftLayout: Hashable, Sendable {
    /// Swift files, or folders of them.
    public var sources: [String]
    /// The layout's class, where the sources hold several.
    public var className: String?
    /// A function or method that returns the layout, in place of a class.
    public var function: String?
    /// The seconds that the layout may take to answer before it is stopped.
    public var timeout: Double

    /// Names a layout. With neither `className` nor `function`, the sources must hold just one.
    public init(sources: [String], className: String? = nil, function: String? = nil, timeout: Double = 20) {
        self.sources = sources
        self.className = className
        self.function = function
        self.timeout = timeout
    }
}
