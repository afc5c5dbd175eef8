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

        public override init() {}

        open func string(from start: Date, to end: Date) -> String? {
            string(from: end.timeIntervalSince(start))
        }

        open func string(from interval: TimeInterval) -> String? {
            guard abs(interval) < 1e15 else { return nil }
            if !allowedUnits.isDisjoint(with: [.year, .month]), abs(interval) >= 28 * 86_400 {
                reportStandIn(
                    .unsupported, for: "DateComponentsFormatter", affects: .look,
                    "a duration is given without months and years")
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
                style.locale(calendar?.locale ?? Locale(identifier: platform.scene.localeIdentifier)))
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
