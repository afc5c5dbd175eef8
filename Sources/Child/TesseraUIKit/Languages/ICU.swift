/// What Foundation has no call for here, from the ICU that it has loaded.
///
/// The functions are looked up by name, since toolchains differ in whether they prefix them and ship their headers.
enum ICU {
    private typealias Text = UnsafePointer<CChar>?
    private typealias Status = UnsafeMutablePointer<Int32>

    /// The `available` localizations that suit the first of `languages` that any suits, the best first.
    ///
    /// This is the function that a phone's bundles use.
    static func localizations(toUseOf available: [String], for languages: [String]) -> [String] {
        typealias Choose =
            @convention(c) (
                UnsafePointer<Text>, Int32, UnsafePointer<Text>, Int32, UnsafeMutablePointer<Text>, Int32,
                Status
            ) -> Int32
        guard !available.isEmpty else { return [] }
        let choose: Choose = function("ualoc_localizationsToUse")
        let wanted: [Text] = languages.map { UnsafePointer(strdup($0)) }
        let offered: [Text] = available.map { UnsafePointer(strdup($0)) }
        defer { for text in wanted + offered { free(UnsafeMutablePointer(mutating: text)) } }
        var chosen = [Text](repeating: nil, count: offered.count)
        var status: Int32 = 0
        let count = choose(
            wanted, Int32(wanted.count), offered, Int32(offered.count), &chosen, Int32(offered.count), &status
        )
        return chosen.prefix(max(0, Int(count))).compactMap { $0.map { String(cString: $0) } }
    }

    /// CLDR's category of a count: zero, one, two, few, many or other.
    static func pluralCategory(of count: Double, in language: String) -> String {
        typealias Open = @convention(c) (Text, Status) -> OpaquePointer?
        typealias Select =
            @convention(c) (OpaquePointer, Double, UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32
        var status: Int32 = 0
        if pluralRules[language] == nil {
            let open: Open = function("uplrules_open")
            pluralRules[language] = language.replacingOccurrences(of: "-", with: "_").withCString {
                open($0, &status)
            }
        }
        guard let rules = pluralRules[language] else { return "other" }
        let select: Select = function("uplrules_select")
        var keyword = [UInt16](repeating: 0, count: 16)
        let length = select(rules, count, &keyword, 16, &status)
        return String(decoding: keyword.prefix(max(0, Int(length))), as: UTF16.self)
    }

    enum UnitWidth: String {
        case narrow, short
        case full = "full-name"
    }

    /// A quantity of one of CLDR's units, such as "kilometer". `options` are more stems of a number skeleton.
    static func string(
        for value: Double, of unit: String, width: UnitWidth, locale: Locale, options: String = ""
    ) -> String {
        typealias Object = OpaquePointer?
        let open: @convention(c) (UnsafePointer<UInt16>, Int32, Text, Status) -> Object = function(
            "unumf_openForSkeletonAndLocale")
        let openResult: @convention(c) (Status) -> Object = function("unumf_openResult")
        let format: @convention(c) (Object, Double, Object, Status) -> Void = function("unumf_formatDouble")
        let copy: @convention(c) (Object, UnsafeMutablePointer<UInt16>, Int32, Status) -> Int32 = function(
            "unumf_resultToString")
        let closeResult: @convention(c) (Object) -> Void = function("unumf_closeResult")
        let close: @convention(c) (Object) -> Void = function("unumf_close")
        let skeleton = Array("unit/\(unit) unit-width-\(width.rawValue) \(options)".utf16)
        var status: Int32 = 0
        let formatter = locale.identifier.withCString { open(skeleton, Int32(skeleton.count), $0, &status) }
        let result = openResult(&status)
        defer {
            closeResult(result)
            close(formatter)
        }
        format(formatter, value, result, &status)
        var text = [UInt16](repeating: 0, count: 512)
        let length = copy(result, &text, 512, &status)
        return String(decoding: text.prefix(max(0, Int(length))), as: UTF16.self)
    }

    /// By language. The driver lets only one thread run at a time.
    nonisolated(unsafe) private static var pluralRules: [String: OpaquePointer] = [:]

    private static func function<Function>(_ name: String) -> Function {
        let program = dlopen(nil, RTLD_NOW)
        guard let address = dlsym(program, name) ?? dlsym(program, "swift_" + name) else {
            fail(.cannotRun, "this toolchain's ICU has no \(name), which languages need")
        }
        return unsafeBitCast(address, to: Function.self)
    }
}
