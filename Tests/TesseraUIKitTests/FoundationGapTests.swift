import TesseraLayout
import Testing

@testable import TesseraUIKit

private final class Book: NSObject {
    let title: String
    let pages: Int
    let tags: [String]
    let note: String? = nil

    init(_ title: String, _ pages: Int, tags: [String] = []) {
        self.title = title
        self.pages = pages
        self.tags = tags
    }
}

@MainActor struct FoundationGapTests {
    @Test(arguments: [
        ("title == 'Émile'", true), ("title = \"emile\"", false), ("title ==[cd] 'emile'", true),
        ("pages > 100 AND NOT (pages >= 301 || note != nil)", true), ("pages BETWEEN {1, 299}", false),
        ("pages IN {1, 300}", true), ("ANY tags BEGINSWITH 'ess'", true), ("ALL tags ENDSWITH 'y'", false),
        ("NONE tags LIKE 'f?ench*'", false), ("tags.@count =< 2 and tags contains 'french'", true),
        ("SELF.title MATCHES '.m'", false), ("title.length <> 5 OR TRUEPREDICATE", true),
        ("pages < -1", false),
    ])
    func aPredicateIsEvaluated(format: String, expected: Bool) throws {
        try withApp { platform in
            #expect(
                NSPredicate(format: format).evaluate(with: Book("Émile", 300, tags: ["essay", "french"]))
                    == expected)
            #expect(platform.standIns.isEmpty)
        }
    }

    @Test func aPredicateTakesArgumentsAndSaysWhatItCannotRead() throws {
        try withApp { platform in
            #expect(
                NSPredicate(format: "SELF MATCHES %@", #"\w+@\w+\.com"#).evaluate(with: "ada@example.com"))
            let books = NSArray(array: [Book("b", 2), Book("a", 3), Book("c", 1)])
            let long = NSArray(array: books.filtered(using: NSPredicate(format: "%K >= %d", "pages", 2)))
            let sorted = long.sortedArray(using: [NSSortDescriptor(key: "title", ascending: true)])
            #expect(sorted.map { ($0 as? Book)?.title } == ["a", "b"])
            let beyond = NSPredicate(format: "pages + 1 == 3")
            #expect(platform.standIns.isEmpty)
            #expect(books.filtered(using: beyond).isEmpty && platform.standIns.first?.kind == .unsupported)
        }
    }

    @Test func theKeychainKeepsItemsForOneScene() throws {
        let query: [String: Any] = [
            kSecClass as String: kSecClassGenericPassword, kSecAttrAccount as String: "ada",
        ]
        func stored() -> Data? {
            var result: AnyObject?
            SecItemCopyMatching(
                query.merging([kSecReturnData: kCFBooleanTrue as Any]) { $1 } as CFDictionary, &result)
            return result as? Data
        }
        try withApp { _ in
            let item = query.merging([kSecValueData: Data([1])]) { $1 } as CFDictionary
            #expect([SecItemAdd(item, nil), SecItemAdd(item, nil)] == [errSecSuccess, errSecDuplicateItem])
            #expect(
                SecItemUpdate(query as CFDictionary, [kSecValueData: Data([2])] as CFDictionary)
                    == errSecSuccess)
            #expect(stored() == Data([2]))
        }
        try withApp { _ in
            #expect(stored() == nil && SecItemDelete(query as CFDictionary) == errSecItemNotFound)
        }
    }

    @Test func weakTablesAndAssociationsKeepNothingAlive() {
        let listeners = NSHashTable<NSObject>.weakObjects()
        let table = NSMapTable<NSString, NSObject>.strongToWeakObjects()
        let key = UnsafeRawPointer(bitPattern: 8)!
        do {
            let object = NSObject()
            listeners.add(object)
            table.setObject(object, forKey: "a")
            objc_setAssociatedObject(object, key, 5, .OBJC_ASSOCIATION_RETAIN)
            #expect(listeners.count == 1 && table.object(forKey: "a") === object)
            #expect(objc_getAssociatedObject(object, key) as? Int == 5)
        }
        #expect(listeners.allObjects.isEmpty && table.object(forKey: "a") == nil)
        #expect(objc_getAssociatedObject(NSObject(), key) == nil)
    }

    @Test func formattersWriteObjectsAndMonths() throws {
        try withApp { _ in
            #expect(
                String(format: "%@ %@", NSNumber(value: 3), URL(string: "a:b")! as any CVarArg) == "3 a:b")
            let formatter = DateComponentsFormatter()
            formatter.unitsStyle = .full
            formatter.allowedUnits = [.year, .month, .day]
            formatter.maximumUnitCount = 2
            #expect(formatter.string(from: DateComponents(year: 1, month: 2, day: 3)) == "1 year, 2 months")
            let measures = MeasurementFormatter()
            measures.locale = Locale(identifier: "de_DE")
            measures.unitOptions = .providedUnit
            measures.unitStyle = .long
            #expect(
                measures.string(from: Measurement(value: 1.5, unit: UnitLength.kilometers)) == "1,5 Kilometer"
            )
        }
    }

    /// Each run's text, after its intents' bits if it has any, and before its link.
    @Test(arguments: [
        ("a **b** *c*", "a |2b| |1c"), ("***a** b*", "3a|1 b"),
        ("snake_case_name 2 * 3", "snake_case_name 2 * 3"),
        ("`*a*` \\*b\\* &amp; &eacute;", "4*a*| *b* & é"), ("[**x**](a:b) ~~y~~ [z]", "2x>a:b| |32y| [z]"),
        ("# T\na\nb\n\n- c", "Ta bc"), ("see https://a.b/c_d.", "see |https://a.b/c_d>https://a.b/c_d|."),
    ])
    func markdownIsRead(markdown: String, expected: String) throws {
        let text = try AttributedString(markdown: markdown)
        let runs = text.runs.map { run in
            (run.inlinePresentationIntent.map { "\($0.rawValue)" } ?? "") + String(text.characters[run.range])
                + (run.link.map { ">\($0)" } ?? "")
        }
        #expect(runs.joined(separator: "|") == expected)
    }

    @Test func markupReachesALabel() throws {
        try withApp { platform in
            @MainActor func runs(_ text: NSAttributedString) -> [String] {
                let label = UILabel("", lines: 0, in: CGSize(width: 300, height: 200))
                label.attributedText = text
                return label.captured.layer.text?.lines.map {
                    $0.map { "\($0.text)@\(Int($0.font.size))/\($0.font.weight)" }.joined()
                } ?? []
            }
            #expect(runs(try NSMutableAttributedString(markdown: "a **b**")) == ["a @17/400b@17/600"])
            let html = """
                <style>body { font-family: -apple-system; font-size: 15px }</style>
                <P>Tea  &amp; <b style='font-size:2em'>cake</b><br>x<!-- y > z --></p> 1 < 2
                """
            let text = try NSMutableAttributedString(
                data: Data(html.utf8),
                options: [
                    .documentType: NSAttributedString.DocumentType.html,
                    .characterEncoding: String.Encoding.utf8.rawValue,
                ],
                documentAttributes: nil)
            #expect(runs(text) == ["Tea & @15/400cake@30/700", "x@15/400", "1 < 2@15/400"])
            #expect(platform.standIns.isEmpty)
            _ = HTMLReader.read("<p style='float: left'><img src=a></p>")
            #expect(platform.standIns.map(\.subject) == ["CSS float", "HTML img"])
        }
    }

    @Test func textKitMeasuresAsALabelDoes() throws {
        try withApp { _ in
            let font = UIFont.monospacedSystemFont(ofSize: 20, weight: .regular)
            let letter = "a".size(withAttributes: [.font: font]).width
            let storage = NSTextStorage(string: "aaa bbb", attributes: [.font: font])
            let manager = NSLayoutManager()
            let container = NSTextContainer(size: CGSize(width: 10 + 5 * letter, height: 0))
            storage.addLayoutManager(manager)
            manager.addTextContainer(container)
            #expect(abs(manager.usedRect(for: container).height - 2 * font.lineHeight) < 0.01)
            let point = CGPoint(x: 5 + 1.5 * letter, y: 1.5 * font.lineHeight)
            #expect(
                manager.characterIndex(
                    for: point, in: container, fractionOfDistanceBetweenInsertionPoints: nil) == 5)
        }
    }

    @Test func linksAreDetected() throws {
        try withApp { _ in
            let text = "See www.a.org/b, or write to ada@a.org."
            let found = try NSDataDetector(types: NSTextCheckingResult.CheckingType.link.rawValue)
                .matches(in: text, range: NSRange(location: 0, length: text.utf16.count))
            #expect(found.map(\.url?.absoluteString) == ["http://www.a.org/b", "mailto:ada@a.org"])
        }
    }

    @Test func theSystemIsThePhones() throws {
        try withApp(language: "de") { _ in
            #expect(
                ProcessInfo() === ProcessInfo.processInfo
                    && ProcessInfo().operatingSystemVersion.majorVersion == 26)
            #expect(UserDefaults.standard.stringArray(forKey: "AppleLanguages") == ["de-DE"])
        }
    }

    @Test func aBitmapHasItsOriginAtTheBottom() throws {
        try withApp { _ in
            let context = try #require(
                CGContext(
                    data: nil, width: 20, height: 10, bitsPerComponent: 8, bytesPerRow: 0,
                    space: CGColorSpaceCreateDeviceRGB(),
                    bitmapInfo: CGImageAlphaInfo.premultipliedLast.rawValue))
            context.fill(CGRect(x: 0, y: 0, width: 4, height: 3))
            let path = try #require(context.parts.first?.layer.shape?.path)
            #expect(CGPath(path).boundingBox == CGRect(x: 0, y: 7, width: 4, height: 3))
            #expect(context.makeImage()?.cropping(to: CGRect(x: 15, y: 0, width: 9, height: 9))?.width == 5)
        }
    }
}
