/// The screen around a section, for choosing a layout or adjusting attributes. Nothing in it is turned.
public struct LayoutEnvironment: Sendable {
    /// The section's index.
    public let section: Int
    /// The viewport less the content inset.
    public let containerSize: Size
    /// The axis along which sections follow each other.
    public let scrollDirection: Axis
    /// The display's pixels per point.
    public let scale: Double

    /// The container's length across the scroll direction, by which breakpoints go.
    var breadth: Double { containerSize[scrollDirection.perpendicular] }
}

/// The room and the items that a layout is given.
///
/// When the scene scrolls sideways, every length here is turned, so that a layout always works downwards.
public struct LayoutContext {
    /// The width to fill: the container's, less the safe area where that applies.
    public let width: Double
    /// The screen around the section.
    public let environment: LayoutEnvironment
    let sizer: ItemSizer

    /// The number of items to place.
    public var itemCount: Int { sizer.items.count }

    /// An item, with the ratio of its photo if it had none.
    public func item(at index: Int) throws -> Item {
        var item = sizer.items[index]
        item.ratio = try sizer.ratio(of: item).map(turned)
        if isSideways { (item.width, item.height) = (item.height, item.width) }
        return item
    }

    /// The height that an item wants at `width`: its own, else by its ratio, else what its text or
    /// nested collection needs. A placeholder has none.
    public func height(ofItem index: Int, fittingWidth width: Double) throws -> Double? {
        try sizer.length(ofItem: index, along: environment.scrollDirection, breadth: width)
    }

    var isSideways: Bool { environment.scrollDirection == .horizontal }

    // A scene's sizes, ratios and insets are literal, so layouts turn them as they read them.
    func turned(_ insets: Insets) -> Insets { isSideways ? insets.transposed : insets }
    func turned(_ size: Size) -> Size { isSideways ? size.transposed : size }
    func turned(ratio: Double) -> Double { isSideways ? 1 / ratio : ratio }

    /// `measure` of each item of the list that repeats, so that a million repeats cost no more.
    func measureEach<Measure>(_ measure: (Int) throws -> Measure) rethrows -> Repeating<Measure> {
        Repeating(values: try (0..<min(itemCount, sizer.items.templates.count)).map(measure))
    }
}

/// Values that start over when they run out.
struct Repeating<Value> {
    let values: [Value]

    subscript(index: Int) -> Value { values[index < values.count ? index : index % values.count] }
}
