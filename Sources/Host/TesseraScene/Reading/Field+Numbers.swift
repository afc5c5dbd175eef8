import TesseraLayout

/// A kind of number: its range, the unit that may follow it, and its name in messages.
struct Quantity: Sendable {
    var range: ClosedRange<Double>
    var unit: String = ""
    var name: String
    var allowsNonFinite: Bool = false

    static let offset: Quantity = Quantity(
        range: -Limits.length...Limits.length, unit: "pt", name: "a number of points")
    static let length: Quantity = Quantity(
        range: 0...Limits.length, unit: "pt", name: "a length of 0 or more")
    static let positiveLength: Quantity = Quantity(
        range: aboveZero...Limits.length, unit: "pt", name: "a length above 0")
    static let fraction: Quantity = Quantity(
        range: 0...Limits.length, unit: "%", name: "a fraction such as 0.5 or 50%")
    static let signedFraction: Quantity = Quantity(range: offset.range, unit: "%", name: fraction.name)
    static let proportion: Quantity = Quantity(range: 0...1, unit: "%", name: "a number from 0 to 1")
    static let ratio: Quantity = Quantity(
        range: 1 / Limits.length...Limits.length, name: "a ratio above 0, such as 1.5 or 4:3")
    static let scale: Quantity = Quantity(
        range: aboveZero...Limits.scale, unit: "x",
        name: "a number above 0, up to the limit of \(Int(Limits.scale))")
    /// What a layout has computed. It may have gone wrong, which is for a check to report.
    static let computed: Quantity = Quantity(
        range: offset.range, unit: "pt", name: "a number", allowsNonFinite: true)

    private static let aboveZero: Double = .leastNormalMagnitude
}

extension Field {
    func number(_ quantity: Quantity) -> Double? {
        guard let text = node.scalar else { return reject(quantity.name) }
        guard let (number, unit) = Numeral.split(text) else {
            return (quantity.allowsNonFinite ? Numeral.nonFinite(text) : nil) ?? reject(quantity.name)
        }
        guard unit.isEmpty || unit == quantity.unit else {
            return reject(quantity.name, hint: hint(forUnit: unit))
        }
        return checked(unit == "%" ? number / 100 : number, as: quantity)
    }

    /// `number`, which this value spells, if it is in range.
    func checked(_ number: Double, as quantity: Quantity) -> Double? {
        if quantity.range.contains(number) { return number }
        guard abs(number) > Limits.length, quantity.range.upperBound == Limits.length else {
            return reject(quantity.name)
        }
        return fail("is \(node.summary), which is past the limit of \(Int(Limits.length).grouped)")
    }

    /// A whole number of things, such as items or columns.
    func count(atLeast minimum: Int) -> Int? {
        let expected = "a whole number of \(minimum) or more"
        guard let number = wholeNumber(expected) else { return nil }
        guard number >= Double(minimum) else { return reject(expected) }
        guard number <= Double(Limits.items) else {
            return fail("is \(node.summary), which is past the limit of \(Limits.items.grouped) items")
        }
        return Int(number)
    }

    /// Any whole number that fits in 64 bits: UIKit layouts do use `Int.max` as a `zIndex`.
    func integer() -> Int? {
        node.scalar.flatMap { Int($0) }
            ?? wholeNumber("a whole number").flatMap {
                Int(exactly: $0) ?? reject("a whole number of at most 18 digits")
            }
    }

    func ratio() -> Double? {
        guard let (width, height) = node.scalar.flatMap({ Numeral.pair($0, separators: ":/x×") }) else {
            return number(.ratio)
        }
        return width > 0 && height > 0 ? checked(width / height, as: .ratio) : reject(Quantity.ratio.name)
    }

    /// The elements of a list of exactly `count` numbers.
    func tuple<Element>(of count: Int, _ expected: @autoclosure () -> String, _ read: (Field) -> Element?)
        -> [Element]?
    {
        guard let nodes = node.elements else { return reject(expected()) }
        guard nodes.count != count else { return list(expected(), of: read) }
        let isSplit =
            nodes.count > count
            && nodes.contains { part($0).source.isCommaBetweenDigits(at: $0.place.offset - 1) }
        return reject(expected(), hint: isSplit ? Self.commaHint : nil)
    }

    private static let commaHint: String = "write 1.5 or 1500, with no decimal comma or thousands separator"

    private func wholeNumber(_ expected: @autoclosure () -> String) -> Double? {
        guard let (number, unit) = node.scalar.flatMap(Numeral.split) else { return reject(expected()) }
        guard unit.isEmpty, number == number.rounded() else {
            return reject(expected(), hint: hint(forUnit: unit))
        }
        // Much of the world writes a thousand as 1.000.
        let mayBeThousands = number != 0 && node.scalar?.hasSuffix(".000") == true
        return mayBeThousands ? reject(expected(), hint: "write it with no point") : number
    }

    private func hint(forUnit unit: String) -> String? {
        if unit.hasPrefix(","), unit.utf8.dropFirst().first?.isDigit == true { return Self.commaHint }
        return unit == "px" ? "lengths are in points, which are not pixels: write 12 or 12pt" : nil
    }
}
