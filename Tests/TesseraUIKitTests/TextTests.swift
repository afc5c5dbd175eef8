import TesseraLayout
import TesseraUIKit
import TestSupport
import Testing

@MainActor struct TextTests {
    /// Recorded on iOS 26 at 2x, by iamcgn/swiftui-web.
    @Test(arguments: [
        ("Hello, world", 17.0, 90.0, 20.5), ("Two", 13, 25, 16),
        ("Enter a new name for the file.", 15, 200, 18),
        ("Hg", 28, 36, 33.5), ("A long label that needs room", 17, 218, 20.5),
    ])
    func labelsHaveTheirRecordedSizes(text: String, size: Double, width: Double, height: Double) throws {
        try useDevice("iphone-se")
        let measured = UILabel(text, size: size).intrinsicContentSize
        #expect(abs(measured.width - width) <= 0.5)
        #expect(Double(measured.height) == height)
    }

    /// The widths of a simulator's pictures, in swift-snapshot-testing's `testTraitsWithView`.
    @Test(arguments: [(28.0, 210.7), (43, 320.7), (58, 428.3)])
    func largeTextIsSetMoreTightly(size: Double, width: Double) throws {
        try useDevice()
        #expect(
            abs(UILabel("What's the point?", size: size).intrinsicContentSize.width - width) < width / 100)
    }

    @Test(arguments: [("abc def", 5.5, 40.0), ("abc def", 3.5, 35), ("abc \ndef", 5.5, 30)])
    func theSpaceAtABreakCountsInTheWidth(text: String, columns: Double, width: Double) throws {
        try useDevice()
        let label = label(text, columns: columns, lines: 0)
        #expect(Double(label.sizeThatFits(CGSize(width: columns * 10, height: 0)).width) == width)
    }

    @Test(arguments: [("aaa bbb ccc dd", ["aaa bbb", "ccc dd"]), ("aaa bbbbbbb cc", ["aaa bbbbbbb", "cc"])])
    func aWordGoesDownToALoneOneUnlessTheLastLineWouldBeTheLonger(text: String, lines: [String]) throws {
        try useDevice()
        #expect(label(text, columns: 11, lines: 0).shownLines == lines)
    }

    @Test(arguments: [false, true]) func aFieldsParagraphStyleDecidesHowItIsCut(hasStyle: Bool) throws {
        try useDevice()
        let field = UITextField(frame: CGRect(x: 0, y: 0, width: 55, height: 30))
        var attributes: [NSAttributedString.Key: Any] = [.font: label("", columns: 1, lines: 1).font!]
        if hasStyle { attributes[.paragraphStyle] = NSMutableParagraphStyle() }
        field.attributedPlaceholder = NSAttributedString(string: "Placeholder", attributes: attributes)
        #expect(field.shownLines == [hasStyle ? "Place" : "Plac…"])
        // Five points are left for the sixth letter.
        let clipped = field.captured.layer.parts.filter(\.layer.clips)
        #expect(clipped.compactMap { $0.layer.text?.lines[0][0].text } == (hasStyle ? ["h"] : []))
        #expect(clipped.allSatisfy { abs($0.frame.width - 5) < 0.01 })
    }

    @Test func theSystemFontDoesNotGoByItsPublicName() throws {
        try useDevice()
        #expect(UIFont(name: "San Francisco", size: 17) == nil)
    }

    @Test func textStylesAddLeadingOnlyBetweenLines() throws {
        try useDevice("iphone-se")
        let label = UILabel("One\nTwo", lines: 0)
        #expect(label.intrinsicContentSize.height == 41)
        label.font = .preferredFont(forTextStyle: .subheadline)
        #expect(label.intrinsicContentSize.height == 38)
    }

    @Test(arguments: [
        (-7199.0, "1 hour ago"), (-30.0, "30 seconds ago"), (340_000.0, "in 3 days"),
        (-1_150_000.0, "1 week ago"),
    ])
    func aRelativeDateCountsWholeUnits(interval: Double, expected: String) {
        let (formatter, now) = (RelativeDateTimeFormatter(), Date(timeIntervalSince1970: 1_700_000_000))
        formatter.locale = Locale(identifier: "en_US")
        #expect(formatter.localizedString(for: now + interval, relativeTo: now) == expected)
    }

    @Test func fontsFollowTheTextSize() throws {
        try useDevice { $0.textSize = .extraExtraLarge }
        #expect(UIFont.preferredFont(forTextStyle: .body).pointSize == 21)
        #expect(UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 16)).pointSize == 19)
        #expect(
            UIFontMetrics.default.scaledFont(for: .systemFont(ofSize: 16), maximumPointSize: 18).pointSize
                == 18)
        #expect(UIFont.systemFont(ofSize: 16).pointSize == 16)
    }

    /// Each character of this font is 10 points wide.
    private func label(
        _ text: String, columns: Double, lines: Int, _ mode: NSLineBreakMode = .byTruncatingTail
    ) -> UILabel {
        let label = UILabel(text, lines: lines, in: CGSize(width: columns * 10, height: 500))
        (label.font, label.lineBreakMode) = (
            .monospacedSystemFont(ofSize: 10 * 2048 / 1266, weight: .regular), mode
        )
        return label
    }

    @Test func linesBreakAtSpacesAndHyphensAndInsideLongWords() throws {
        try useDevice()
        #expect(label("one two three", columns: 7, lines: 0).shownLines == ["one two", "three"])
        #expect(label("well-known", columns: 7, lines: 0).shownLines == ["well-", "known"])
        #expect(label("abcdefghij k", columns: 4, lines: 0).shownLines == ["abcd", "efgh", "ij k"])
        #expect(label("a\r\n\nb", columns: 4, lines: 0).shownLines == ["a", "", "b"])
    }

    @Test func textThatDoesNotFitIsCutShort() throws {
        try useDevice()
        // The ellipsis takes one of the 9 columns.
        #expect(label("abcdefghijkl", columns: 9, lines: 1).shownLines == ["abcdefgh…"])
        #expect(label("abcdefghijkl", columns: 9, lines: 1, .byTruncatingHead).shownLines == ["…efghijkl"])
        #expect(label("abcdefghijkl", columns: 9, lines: 1, .byTruncatingMiddle).shownLines == ["abcd…ijkl"])
        #expect(label("one two three four", columns: 9, lines: 1, .byWordWrapping).shownLines == ["one two"])
        #expect(label("abcdefghijkl", columns: 9, lines: 1).captured.isTruncated)
        #expect(!label("abcdefghi", columns: 9, lines: 1).captured.isTruncated)
    }

    @Test func aLabelMayShrinkItsFont() throws {
        try useDevice()
        let label = label("abcdefghij", columns: 8, lines: 1)
        (label.adjustsFontSizeToFitWidth, label.minimumScaleFactor) = (true, 0.5)
        #expect(label.shownLines == ["abcdefghij"])
        label.minimumScaleFactor = 0.9
        #expect(label.captured.isTruncated)
    }

    @Test func attributesChangeSizesAndRuns() throws {
        try useDevice("iphone-se")
        let paragraph = NSMutableParagraphStyle()
        paragraph.lineSpacing = 10
        let text = NSMutableAttributedString(string: "ab\ncd", attributes: [.paragraphStyle: paragraph])
        text.addAttributes(
            [.font: UIFont.systemFont(ofSize: 28), .foregroundColor: UIColor.red],
            range: NSRange(location: 1, length: 1))
        let label = UILabel("", lines: 0)
        label.attributedText = text
        label.sizeToFit()
        // (28 + 17) × 2444 / 2048 + 10 is 63.7.
        #expect(label.frame.height == 64)
        #expect(label.captured.layer.text?.lines.first?.map(\.color.description) == ["#000000", "#ff0000"])
    }

    @Test func textAlwaysFitsTheSizeThatItAskedFor() throws {
        try withApp { _ in
            var random = SeededRandom(seed: 12)
            let pieces = [
                "a", "To", "WAVE", "über", " ", " ", "  ", "-", "\n", "日本", "👩‍👩‍👧", "Привет", "e\u{301}", "1,5",
            ]
            for _ in 0..<200 {
                let text = (0..<Int.random(in: 1...20, using: &random)).compactMap { _ in
                    pieces.randomElement(using: &random)
                }.joined()
                let (label, width) = (
                    UILabel(text, lines: 0), Double(Int.random(in: 30...200, using: &random))
                )
                label.frame.size = label.sizeThatFits(CGSize(width: width, height: 0))
                #expect(label.frame.width <= width + 0.5)
                #expect(!label.captured.isTruncated, "\(text) at \(width)")
                let isInk: (Unicode.Scalar) -> Bool = { !$0.properties.isWhitespace }
                #expect(
                    Array(label.shownLines.joined().unicodeScalars.filter(isInk))
                        == Array(text.unicodeScalars.filter(isInk)))
            }
        }
    }

    @Test func aClosingMarkStaysWithTheWordBeforeItsSpace() throws {
        try useDevice()
        #expect(label("ab cd ! efgh", columns: 5, lines: 0).shownLines == ["ab", "cd !", "efgh"])
        #expect(label("ab cd .5555", columns: 5, lines: 0).shownLines == ["ab cd", ".5555"])
    }

    @Test func aLabelGivesTheStyleOfItsFirstCharacter() throws {
        try useDevice()
        let label = UILabel()
        let font = UIFont.systemFont(ofSize: 31)
        label.attributedText = NSAttributedString(
            string: "a", attributes: [.font: font, .foregroundColor: UIColor.red])
        #expect(label.font.pointSize == 31 && label.textColor == .red)
        label.textColor = .blue
        #expect(label.textColor == .blue)
    }

    @Test func justifiedLinesReachTheEdgeButForAParagraphsLast() throws {
        try useDevice()
        let label = label("a b cc dddd e\nf g", columns: 8, lines: 0)
        label.lineBreakStrategy = []
        label.textAlignment = .justified
        let lines = try #require(label.captured.layer.text?.lines)
        let ends = lines.map { line in line.last.map { $0.origin.x + $0.width } ?? 0 }
        #expect(label.shownLines == ["a b cc", "dddd e", "f g"])
        #expect(abs(ends[0] - label.bounds.width) < 0.02)
        // Every character is equally wide, and the last two lines keep their 6 and 3.
        #expect(abs(ends[1] - 2 * ends[2]) < 0.02 && ends[1] < 0.8 * ends[0])
    }
}
