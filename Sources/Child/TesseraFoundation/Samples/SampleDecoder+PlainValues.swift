extension SampleDecoder {
    /// A value of one of the types that a decoder makes by itself, whatever its strategies are.
    func plainValue<Value>(of type: Value.Type) -> Value? {
        let value: Any
        switch type {
        case is String.Type: value = text()
        case is Bool.Type: value = SampleValues.flag(name, index)
        case is Double.Type: value = number()
        case is Float.Type: value = Float(number())
        case is CGFloat.Type: value = CGFloat(number())
        case is Decimal.Type: value = Decimal(Int((number() * 100).rounded())) / 100
        case let integer as any FixedWidthInteger.Type:
            value = integer.init(clamping: Int(number().rounded()))
        case is Date.Type: value = SampleValues.date(name, index)
        case is URL.Type: value = link.flatMap(URL.init(string:)) ?? SampleValues.url(named: "", index: index)
        case is UUID.Type: value = SampleValues.identifier(nextIdentifier())
        case is Data.Type: value = SampleValues.pictureData(index)
        default: return nil
        }
        return value as? Value
    }

    private var isIdentifier: Bool { name.words.last == "id" || name.ends(with: "identifier uid uuid guid") }

    /// The keys beside a list describe it, and apps compare them with what they expect.
    private var describesAnswer: Bool { arrayDepth == 0 }

    /// Apps check or parse a link to more data, so it lies under the request's own address.
    private var link: String? {
        guard !run.address.isEmpty, SampleValues.isLink(name) else { return nil }
        var parts = run.address.split(separator: "/", omittingEmptySubsequences: false)
        while parts.count > 3, parts.last?.allSatisfy(\.isNumber) == true { parts.removeLast() }
        return (parts + ["\(index + 1)"]).joined(separator: "/")
    }

    private func nextIdentifier() -> Int {
        run.identifierCounts[path, default: 0] += 1
        return run.firstIdentifier + run.identifierCounts[path, default: 0]
    }

    private func number() -> Double {
        if isIdentifier, !name.isBetterAbsent { return Double(nextIdentifier()) }
        if describesAnswer, !name.isBetterAbsent, !name.has("page") {
            if name.words.allSatisfy({ ["status", "code", "cod", "http"].contains($0) }), !name.words.isEmpty
            {
                return 200
            }
            let countsList = ["total", "count", "result", "results", "items", "elements", "entries"]
            if name.has("total count"), name.words.allSatisfy(countsList.contains) {
                return Double(Self.outerCount)
            }
        }
        return SampleValues.number(name, index)
    }

    private func text() -> String {
        switch textForm {
        case .tag(let tag) where name.ends(with: "type kind case tag") || isWholeValue:
            return tag
        case .digits: return String(SampleValues.integer(name, index))
        case .dateWithTime where mayBeDate: return SampleValues.dateText(name, index, withTime: true)
        case .dateAlone where mayBeDate: return SampleValues.dateText(name, index, withTime: false)
        case .dateWithFraction where mayBeDate:
            return SampleValues.dateText(name, index, withTime: true).dropLast() + ".000Z"
        case .dateWithSpace where mayBeDate:
            return String(
                SampleValues.dateText(name, index, withTime: true).dropLast().map { $0 == "T" ? " " : $0 })
        default: break
        }
        if isIdentifier, !name.isBetterAbsent { return SampleValues.text(name, nextIdentifier() - 1) }
        if describesAnswer, name.words == ["status"] { return "ok" }
        return link ?? SampleValues.text(name, index)
    }

    private var mayBeDate: Bool { SampleValues.isDate(name) || name.has("date time day") || isWholeValue }
}
