import TesseraLayout
import TesseraUIKit
import Testing

@MainActor struct FontAndSymbolTests {
    @Test func aFontOfIOSKeepsItsHeightsAndHasAnOpenFace() throws {
        try withApp { platform in
            let label = UILabel("Hello")
            label.font = UIFont(name: "Helvetica-Bold", size: 20)
            #expect(abs(label.font.lineHeight - 23) < 0.001)
            // Adobe's metrics give 722 + 556 + 278 + 278 + 611 thousandths.
            #expect(abs(label.intrinsicContentSize.width - 48.9) <= 0.5)
            label.sizeToFit()
            let font = try #require(label.captured.layer.text?.lines[0][0].font)
            #expect(font.family == "Liberation Sans" && font.weight == 700)
            #expect(!platform.standIns.contains { $0.affects == .frames })
        }
    }

    @Test func aFontWhoseWidthsAreUnknownAffectsFrames() throws {
        try withApp { platform in
            let label = UILabel("Hello")
            label.font = UIFont(name: "AvenirNext-Medium", size: 10)
            label.sizeToFit()
            #expect(label.frame.height == 14)
            #expect(platform.standIns.contains { $0.affects == .frames })
        }
    }

    @Test func aCharacterWithNoGlyphIsAStandIn() throws {
        try withApp { platform in
            _ = UILabel("日本語 😀", in: CGSize(width: 200, height: 30)).captured
            #expect(!platform.standIns.contains { $0.kind == .placeholder })
            _ = UILabel("\u{10FFF0}", in: CGSize(width: 200, height: 30)).captured
            #expect(platform.standIns.contains { $0.message.contains("U+10FFF0") })
        }
    }

    @Test func aSymbolHasItsRecordedSize() throws {
        try useDevice("iphone-se")
        #expect(UIImage(systemName: "photo")?.size == CGSize(width: 24, height: 17.5))
        let large = UIImage.SymbolConfiguration(pointSize: 26)
        let image = try #require(UIImage(systemName: "circle.fill", withConfiguration: large))
        #expect(image.size == CGSize(width: 31, height: 30))
        #expect(
            UIImageView(image: image).captured.layer.image?.symbol == ViewSymbol(size: 26, weight: 400))
    }

    @Test(arguments: [(UIContentSizeCategory.medium, 21.0), (.large, 22), (.extraExtraExtraLarge, 29)])
    func aTextStyleHasAWholePitch(category: UIContentSizeCategory, pitch: Double) throws {
        try useDevice()
        let traits = UITraitCollection(preferredContentSizeCategory: category)
        let font = UIFont.preferredFont(forTextStyle: .body, compatibleWith: traits)
        #expect(abs(font.lineHeight + font.leading - pitch) < 0.001)
    }

    @Test func aShortLabelLeavesNoWordAlone() throws {
        try useDevice()
        let width = UILabel("first and then a").intrinsicContentSize.width + 2
        let label = UILabel("first and then a four", lines: 0, in: CGSize(width: width, height: 100))
        #expect(label.shownLines == ["first and then", "a four"])
        label.lineBreakStrategy = []
        #expect(label.shownLines == ["first and then a", "four"])
    }
}
