#if !canImport(Darwin)
    /// Foundation has this class only on Apple's systems, and the format style that does its work on all.
    open class RelativeDateTimeFormatter: NSObject {
        public enum DateTimeStyle: Sendable { case numeric, named }
        public enum UnitsStyle: Sendable { case full, spellOut, short, abbreviated }

        open var dateTimeStyle: DateTimeStyle = .numeric
        open var unitsStyle: UnitsStyle = .full
        open var locale: Locale! = .current
        open var calendar: Calendar! = .current

        public override init() {}

        open func string(for value: Any?) -> String? {
            (value as? Date).map { localizedString(for: $0, relativeTo: Date()) }
        }

        open func localizedString(fromTimeInterval interval: TimeInterval) -> String {
            let now = Date()
            return localizedString(for: now + interval, relativeTo: now)
        }

        open func localizedString(for date: Date, relativeTo reference: Date) -> String {
            let units: Date.RelativeFormatStyle.UnitsStyle =
                switch unitsStyle {
                case .full: .wide
                case .spellOut: .spellOut
                case .short: .abbreviated
                case .abbreviated: .narrow
                }
            // The style rounds to the nearest unit, and the class counts only whole ones.
            let order: [Calendar.Component] = [.year, .month, .weekOfMonth, .day, .hour, .minute, .second]
            let parts = calendar.dateComponents(Set(order), from: reference, to: date)
            let largest = order.first { parts.value(for: $0) ?? 0 != 0 } ?? .second
            let whole = calendar.date(byAdding: largest, value: parts.value(for: largest) ?? 0, to: reference)
            return Date.AnchoredRelativeFormatStyle(
                anchor: whole ?? date, presentation: dateTimeStyle == .named ? .named : .numeric,
                unitsStyle: units, locale: locale, calendar: calendar
            ).format(reference)
        }
    }
#endif
