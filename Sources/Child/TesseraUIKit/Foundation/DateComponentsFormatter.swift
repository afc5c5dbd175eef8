#if !canImport(Darwin)
    /// Hides Foundation's class, which is unavailable here. A format style of `Duration` does its work.
    open class DateComponentsFormatter: NSObject {
        public enum UnitsStyle: Int, Sendable { case positional, abbreviated, short, full, spellOut, brief }

        public struct ZeroFormattingBehavior: OptionSet, Sendable {
            public let rawValue: UInt

            public init(rawValue: UInt) { self.rawValue = rawValue }

            public static let `default`: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 1)
            public static let dropLeading: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 2)
            public static let dropMiddle: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 4)
            public static let dropTrailing: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 8)
            public static let dropAll: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 14)
            public static let pad: ZeroFormattingBehavior = ZeroFormattingBehavior(rawValue: 1 << 16)
        }

        open var unitsStyle: UnitsStyle = .positional
        open var allowedUnits: NSCalendar.Unit = []
        open var zeroFormattingBehavior: ZeroFormattingBehavior = .default
        open var maximumUnitCount: Int = 0
        open var calendar: Calendar?
        open var collapsesLargestUnit: Bool = false {
            didSet { reportIgnored(.look, if: collapsesLargestUnit) }
        }
        open var allowsFractionalUnits: Bool = false {
            didSet { reportIgnored(.look, if: allowsFractionalUnits) }
        }
        open var includesApproximationPhrase: Bool = false {
            didSet { reportIgnored(.look, if: includesApproximationPhrase) }
        }
        open var includesTimeRemainingPhrase: Bool = false {
            didSet { reportIgnored(.look, if: includesTimeRemainingPhrase) }
        }

        public override init() {}

        open class func localizedString(from components: DateComponents, unitsStyle: UnitsStyle) -> String? {
            let formatter = DateComponentsFormatter()
            formatter.unitsStyle = unitsStyle
            return formatter.string(from: components)
        }

        open func string(from components: DateComponents) -> String? {
            let start = Date(timeIntervalSinceReferenceDate: 0)
            return (calendar ?? .current).date(byAdding: components, to: start).flatMap {
                string(from: start, to: $0)
            }
        }

        open func string(from interval: TimeInterval) -> String? {
            string(from: Date(), lasting: interval)
        }

        open func string(from start: Date, to end: Date) -> String? {
            string(from: start, lasting: end.timeIntervalSince(start))
        }

        private var locale: Locale { calendar?.locale ?? Locale(identifier: platform.scene.localeIdentifier) }

        /// Months and years have no fixed length, so a calendar counts them.
        private func calendarString(for range: Range<Date>) -> String {
            let all: [(flag: NSCalendar.Unit, unit: String, component: Calendar.Component)] = [
                (.year, "year", .year), (.month, "month", .month), (.weekOfMonth, "week", .weekOfMonth),
                (.day, "day", .day),
                (.hour, "hour", .hour), (.minute, "minute", .minute), (.second, "second", .second),
            ]
            let allowed = all.filter { allowedUnits.contains($0.flag) }
            let components = (calendar ?? .current).dateComponents(
                Set(allowed.map(\.component)), from: range.lowerBound, to: range.upperBound)
            let counts = allowed.map { (unit: $0.unit, count: components.value(for: $0.component) ?? 0) }
            let shown = counts.filter { $0.count != 0 }.prefix(maximumUnitCount > 0 ? maximumUnitCount : .max)
            let widths: [UnitsStyle: ICU.UnitWidth] = [
                .full: .full, .spellOut: .full, .short: .short, .brief: .short,
            ]
            return (shown.isEmpty ? counts.suffix(1) : shown)
                .map {
                    ICU.string(
                        for: Double($0.count), of: $0.unit, width: widths[unitsStyle] ?? .narrow,
                        locale: locale)
                }
                .joined(separator: [.full, .spellOut, .short].contains(unitsStyle) ? ", " : " ")
        }

        private func string(from start: Date, lasting interval: TimeInterval) -> String? {
            guard abs(interval) < 1e15 else { return nil }
            if !allowedUnits.isDisjoint(with: [.year, .month]), abs(interval) >= 28 * 86_400 {
                return (interval < 0 ? "-" : "")
                    + calendarString(for: min(start, start + interval)..<max(start, start + interval))
            }
            let all: [(flag: NSCalendar.Unit, unit: Duration.UnitsFormatStyle.Unit, seconds: Int)] = [
                (.weekOfMonth, .weeks, 604_800), (.day, .days, 86_400), (.hour, .hours, 3600),
                (.minute, .minutes, 60), (.second, .seconds, 1),
            ]
            let chosen = all.filter { allowedUnits.contains($0.flag) }
            let units = chosen.isEmpty ? all : chosen
            guard unitsStyle != .positional else {
                return (interval <= -1 ? "-" : "") + positional(Int(abs(interval)), in: units.map(\.seconds))
            }
            let smallest = units.last?.seconds ?? 1
            let style = Duration.UnitsFormatStyle(
                allowedUnits: Set(units.map(\.unit)),
                width: unitsStyle == .short
                    ? .abbreviated
                    : unitsStyle == .abbreviated
                        ? .narrow : unitsStyle == .brief ? .condensedAbbreviated : .wide,
                maximumUnitCount: maximumUnitCount > 0 ? maximumUnitCount : nil,
                zeroValueUnits: zeroFormattingBehavior == .pad ? .show(length: 1) : .hide)
            return Duration.seconds(Int(interval) / smallest * smallest).formatted(
                style.locale(locale))
        }

        private func positional(_ total: Int, in units: [Int]) -> String {
            var rest = total
            var counts = units.map { unit in
                defer { rest %= unit }
                return (unit: unit, count: rest / unit)
            }
            let pads = zeroFormattingBehavior.contains(.pad)
            if !pads || zeroFormattingBehavior.contains(.dropLeading) {
                while counts.count > 1, counts[0].count == 0 { counts.removeFirst() }
            }
            let days = counts.filter { $0.unit >= 86_400 }.map {
                "\($0.count)" + ($0.unit == 86_400 ? "d" : "w")
            }
            let clock = counts.filter { $0.unit < 86_400 }.enumerated().map { index, part in
                (part.count < 10 && (index > 0 || pads) ? "0" : "") + "\(part.count)"
            }
            return (days + (clock.isEmpty ? [] : [clock.joined(separator: ":")])).joined(separator: " ")
        }
    }
#endif
