// The rewriter adds the static members that Xcode would generate for these.

public struct ImageResource: Hashable, Sendable {
    let name: String
    let bundle: Bundle

    public init(name: String, bundle: Bundle) {
        self.name = bundle.resources.catalog.name(forSymbol: name, kinds: ["image", "symbol"])
        self.bundle = bundle
    }
}

public struct ColorResource: Hashable, Sendable {
    let name: String
    let bundle: Bundle

    public init(name: String, bundle: Bundle) {
        self.name = bundle.resources.catalog.name(forSymbol: name, kinds: ["color"])
        self.bundle = bundle
    }
}

open class NSDataAsset: NSObject {
    public typealias Name = String

    public let name: String
    public let data: Data

    public init?(name: String, bundle: Bundle = .main) {
        let catalog = bundle.resources.catalog
        guard let data = catalog.data(named: name) else {
            AppResources.failIfMisspelt(
                "data asset", name, spelling: catalog.otherSpelling(of: name, kinds: ["data"]))
            return nil
        }
        self.name = name
        self.data = data
    }
}
