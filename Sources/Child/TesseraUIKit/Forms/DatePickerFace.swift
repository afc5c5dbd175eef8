/// Makes the views with which a date picker shows its date, in each of its styles.
@MainActor struct DatePickerFace {
    static let timeRowHeight: CGFloat = 48

    private let picker: UIDatePicker
    private let date: Date
    private let step: Int
    private var calendar: Calendar
    private let formatter: DateFormatter = DateFormatter()

    init(of picker: UIDatePicker) {
        let locale =
            picker.locale.flatMap { $0.identifier == Locale.current.identifier ? nil : $0 }
            ?? Locale(identifier: platform.scene.localeIdentifier)
        self.picker = picker
        step =
            (1...30).contains(picker.minuteInterval) && 60 % picker.minuteInterval == 0
            ? picker.minuteInterval : 1
        calendar = Calendar(identifier: picker.calendar?.identifier ?? .gregorian)
        calendar.locale = locale
        calendar.timeZone = picker.timeZone ?? .current
        date = picker.date - TimeInterval(calendar.component(.minute, from: picker.date) % step * 60)
        formatter.locale = locale
        formatter.calendar = calendar
        formatter.timeZone = calendar.timeZone
    }

    // MARK: Compact

    /// The date and the time, each on a grey field. The measures are from iamcgn/swiftui-web's recordings of iOS 26.
    func makeFields(for mode: UIDatePicker.Mode? = nil) -> UIView {
        let mode = mode ?? picker.datePickerMode
        let row = UIView()
        var x: CGFloat = 0
        for template in (mode == .time ? [] : ["yMMMd"]) + (mode == .date ? [] : ["jmm"]) {
            let font: UIFont =
                template == "jmm"
                ? .monospacedDigitSystemFont(ofSize: 17, weight: .regular) : .systemFont(ofSize: 17)
            let label = UILabel(barTitle: text(template), font: font, color: picker.textColor ?? .label)
            let field = UIView(
                frame: CGRect(x: x, y: 0, width: label.bounds.width + 24, height: label.bounds.height + 14))
            field.backgroundColor = picker.isEnabled ? .tertiarySystemFill : nil
            field.layer.cornerRadius = 8
            field.addInMiddle(label, size: label.bounds.size)
            row.addSubview(field)
            row.frame.size = CGSize(width: field.frame.maxX, height: field.frame.height)
            x = field.frame.maxX + 4
        }
        return row
    }

    // MARK: Wheels

    var wheels: [PickerWheels.Wheel] {
        switch picker.datePickerMode {
        case .time: return timeWheels
        case .dateAndTime:
            return [wheel(.day, pattern("EEEMMMd").filter { $0 != "," }, width: 130, alignment: .right)]
                + timeWheels
        case .countDownTimer:
            let minutes = picker.countDownDuration > 0 ? Int(min(picker.countDownDuration, 86_340) / 60) : 0
            return [
                wheel(width: 130) {
                    (0..<24).contains(minutes / 60 + $0)
                        ? "\(minutes / 60 + $0)" + ($0 == 0 ? " hours" : "") : nil
                },
                wheel(width: 130) {
                    "\((minutes % 60 / step * step + 1200 + $0 * step) % 60)" + ($0 == 0 ? " min" : "")
                },
            ]
        case .date, .yearAndMonth:
            let day = calendar.component(.day, from: date)
            let parts: [Character: PickerWheels.Wheel] = [
                "M": wheel(.month, "LLLL", width: 130, alignment: .natural),
                "y": wheel(.year, "y", width: 80),
                "d": wheel(width: 50) { "\((day + 30 + $0) % 31 + 1)" },
            ]
            let order = pattern("yMd").filter { $0 != "d" || picker.datePickerMode == .date }
            return order.reduce(into: [Character]()) { if !$0.contains($1) { $0.append($1) } }.compactMap {
                parts[$0]
            }
        }
    }

    private var timeWheels: [PickerWheels.Wheel] {
        let hasPeriods = pattern("j").contains("a")
        let clock = [
            wheel(.hour, hasPeriods ? "h" : "HH", width: 44), wheel(.minute, "mm", width: 44, by: step),
        ]
        guard hasPeriods else { return clock }
        let periods = [calendar.amSymbol, calendar.pmSymbol]
        let chosen = calendar.component(.hour, from: date) / 12
        return clock + [
            wheel(width: 52) { periods.indices.contains(chosen + $0) ? periods[chosen + $0] : nil }
        ]
    }

    private func wheel(
        _ unit: Calendar.Component, _ pattern: String, width: CGFloat, alignment: NSTextAlignment = .center,
        by step: Int = 1
    ) -> PickerWheels.Wheel {
        wheel(width: width, alignment: alignment) { distance in
            formatter.dateFormat = pattern
            return calendar.date(byAdding: unit, value: distance * step, to: date).map(formatter.string)
        }
    }

    private func wheel(
        width: CGFloat, alignment: NSTextAlignment = .center, title: @escaping (Int) -> String?
    ) -> PickerWheels.Wheel {
        PickerWheels.Wheel(width: width) { distance in
            title(distance).map { PickerWheels.label($0, color: picker.textColor, alignment: alignment) }
        }
    }

    // MARK: Inline

    func makeMonth(size: CGSize) -> UIView {
        let page = UIView(frame: CGRect(origin: .zero, size: size))
        let timeRow = picker.datePickerMode == .date ? 0 : Self.timeRowHeight
        let grid = CGRect(
            x: 8, y: 72, width: max(0, size.width - 16), height: max(0, size.height - 80 - timeRow))
        let title = UILabel(barTitle: text("yMMMM"), font: .boldSystemFont(ofSize: 17), color: .label)
        title.frame.origin = CGPoint(x: 16, y: 14)
        page.addSubview(title)
        for (name, inset) in [("chevron.left", CGFloat(66)), ("chevron.right", 28)] {
            let arrow = UIImageView(image: .symbol(name))
            arrow.frame.origin = CGPoint(x: size.width - inset, y: 16)
            page.addSubview(arrow)
        }
        for column in 0..<7 {
            let name = calendar.shortWeekdaySymbols[(column + calendar.firstWeekday - 1) % 7].uppercased()
            let label = UILabel(barTitle: name, font: .boldSystemFont(ofSize: 13), color: .tertiaryLabel)
            label.center = CGPoint(x: grid.minX + grid.width * (CGFloat(column) + 0.5) / 7, y: 60)
            page.addSubview(label)
        }
        addDays(to: page, in: grid)
        guard timeRow > 0 else { return page }
        let field = makeFields(for: .time)
        field.center = CGPoint(x: size.width - 16 - field.bounds.width / 2, y: size.height - timeRow / 2 - 4)
        let caption = UILabel(barTitle: "Time", font: .systemFont(ofSize: 17), color: .label)
        caption.center = CGPoint(x: 16 + caption.bounds.width / 2, y: field.center.y)
        page.addSubview(caption)
        page.addSubview(field)
        return page
    }

    private func addDays(to page: UIView, in grid: CGRect) {
        guard let start = calendar.dateInterval(of: .month, for: date)?.start,
            let days = calendar.range(of: .day, in: .month, for: date)
        else { return }
        let blanks = (calendar.component(.weekday, from: start) - calendar.firstWeekday + 7) % 7
        let cell = CGSize(width: grid.width / 7, height: grid.height / CGFloat((blanks + days.count + 6) / 7))
        let side = min(44, cell.width, cell.height)
        let earliest = calendar.startOfDay(for: picker.minimumDate ?? .distantPast)
        for (index, day) in days.enumerated() {
            let morning = calendar.date(byAdding: .day, value: index, to: start) ?? start
            let isAllowed = morning >= earliest && morning <= picker.maximumDate ?? .distantFuture
            let isChosen = day == calendar.component(.day, from: date)
            let color: UIColor = isChosen ? .tintColor : isAllowed ? .label : .tertiaryLabel
            let label = UILabel(
                barTitle: "\(day)", font: .systemFont(ofSize: 20, weight: isChosen ? .semibold : .regular),
                color: color)
            label.textAlignment = .center
            label.backgroundColor = isChosen ? UIColor.tintColor.withAlphaComponent(0.12) : nil
            label.layer.cornerRadius = side / 2
            let place = (blanks + index).quotientAndRemainder(dividingBy: 7)
            let corner = CGPoint(
                x: grid.minX + cell.width * CGFloat(place.remainder),
                y: grid.minY + cell.height * CGFloat(place.quotient))
            label.frame = CGRect(
                size: CGSize(width: side, height: side), centeredIn: CGRect(origin: corner, size: cell))
            page.addSubview(label)
        }
    }

    private func pattern(_ template: String) -> String {
        DateFormatter.dateFormat(fromTemplate: template, options: 0, locale: calendar.locale) ?? template
    }

    private func text(_ template: String) -> String {
        formatter.dateFormat = pattern(template)
        return formatter.string(from: date)
    }
}
