// Formatters that Foundation lacks here.

#if !canImport(Darwin)
    open class ListFormatter: NSObject {
        open var locale: Locale! = .current
        open var itemFormatter: Formatter?

        public override init() {}

        open class func localizedString(byJoining strings: [String]) -> String {
            strings.formatted(.list(type: .and))
        }

        open func string(from items: [Any]) -> String? {
            items.map { itemFormatter?.string(for: $0) ?? "\($0)" }.formatted(
                .list(type: .and).locale(locale))
        }
    }

    open class MeasurementFormatter: NSObject {
        public struct UnitOptions: OptionSet, Sendable {
            public let rawValue: UInt

            public init(rawValue: UInt) { self.rawValue = rawValue }

            public static let providedUnit: UnitOptions = UnitOptions(rawValue: 1)
            public static let naturalScale: UnitOptions = UnitOptions(rawValue: 2)
            public static let temperatureWithoutUnit: UnitOptions = UnitOptions(rawValue: 4)
        }

        /// CLDR's names for the commonest units, by Foundation's symbols.
        private static let units: [String: String] = [
            "km": "kilometer", "m": "meter", "cm": "centimeter", "mm": "millimeter", "mi": "mile",
            "yd": "yard", "ft": "foot", "in": "inch",
            "kg": "kilogram", "g": "gram", "lb": "pound", "oz": "ounce", "°C": "celsius", "°F": "fahrenheit",
            "K": "kelvin",
            "km/h": "kilometer-per-hour", "m/s": "meter-per-second", "mph": "mile-per-hour", "L": "liter",
            "mL": "milliliter",
            "hr": "hour", "min": "minute", "s": "second", "kCal": "kilocalorie", "kJ": "kilojoule",
            "hPa": "hectopascal",
        ]

        open var unitOptions: UnitOptions = []
        open var unitStyle: Formatter.UnitStyle = .medium
        open var locale: Locale! = .current
        open var numberFormatter: NumberFormatter! = NumberFormatter()

        public override init() { numberFormatter.numberStyle = .decimal }

        open func string(from unit: Unit) -> String { unit.symbol }

        open func string<Kind>(from measurement: Measurement<Kind>) -> String {
            let symbol = measurement.unit.symbol
            let isProvided = unitOptions.contains(.providedUnit)
            let known = unitOptions.contains(.temperatureWithoutUnit) ? "generic" : Self.units[symbol]
            if known == nil || !isProvided {
                reportStandIn(
                    .estimate, for: "MeasurementFormatter", affects: .look,
                    "a phone may give a measurement in another unit than \(symbol), or name it otherwise")
            }
            guard let known else {
                return (numberFormatter.string(from: NSNumber(value: measurement.value)) ?? "") + " " + symbol
            }
            let least = numberFormatter.minimumFractionDigits
            let optional = max(0, numberFormatter.maximumFractionDigits - least)
            let precision =
                "." + String(repeating: "0", count: least) + String(repeating: "#", count: optional)
            return ICU.string(
                for: measurement.value, of: known,
                width: unitStyle == .long ? .full : unitStyle == .short ? .narrow : .short,
                locale: locale,
                options: precision + (isProvided || known == "generic" ? "" : " usage/default"))
        }
    }
#endif
