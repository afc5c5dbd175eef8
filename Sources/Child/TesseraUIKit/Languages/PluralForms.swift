/// The formats among which a count chooses.
struct PluralForms {
    /// By CLDR's category.
    var formats: [String: String]
    /// The language of the formats, whose rules apply.
    var language: String
    /// Whether a format stands for the whole string, and so takes every argument from the first.
    var takesAllArguments: Bool = false

    /// Every language may have a form of its own for none.
    func format(for count: Double) -> String {
        let zero = count == 0 ? formats["zero"] : nil
        return zero ?? formats[ICU.pluralCategory(of: count, in: language)] ?? formats["other"] ?? ""
    }

    /// Keeps the forms, and gives the end of the specifier that stands for them in a format.
    func register() -> String {
        AppResources.current.plurals.append(self)
        return Self.reference(to: AppResources.current.plurals.count - 1)
    }

    static func reference(to index: Int) -> String { "#@\(index)@" }
}

/// The value of a string that varies by device, for the scene's.
func variationForDevice<Value>(in variations: [String: Value]) -> Value? {
    variations[UITraitCollection.current.userInterfaceIdiom == .pad ? "ipad" : "iphone"]
        ?? variations["other"]
}
