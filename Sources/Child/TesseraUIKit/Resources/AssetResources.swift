// The rewriter adds the static members that Xcode would generate for these.

public struct ImageResource: Hashable, Sendable {
    let name: String

    public init(name: String, bundle: Bundle) {
        self.name = AppResources.current.catalog.name(forSymbol: name, kinds: ["image", "symbol"])
    }
}

public struct ColorResource: Hashable, Sendable {
    let name: String

    public init(name: String, bundle: Bundle) {
        self.name = AppResources.current.catalog.name(forSymbol: name, kinds: ["color"])
    }
}
