/// A measurer that can also answer a layout that measures strings itself.
package protocol TextMeasuring: ContentMeasuring {
    /// The size of bare text, with no padding, in the font of `style`. `maximumWidth` may be infinite.
    func size(ofText text: String, fontSize: Double, isBold: Bool, style: Style, maximumWidth: Double) throws
        -> Size
}
