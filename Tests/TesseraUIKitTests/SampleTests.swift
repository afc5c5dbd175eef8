import TesseraLayout
import TesseraUIKit
import TestSupport
import Testing

@testable import TesseraDriver

private final class Card: UIView {
    let title = UILabel()
    let note = UILabel()
    let priceLabel = UILabel()
    let badgeLabel = UILabel()
    let picture = UIImageView()
    let coverImage = UIImageView()
    let checkmarkView = UIImageView()
    let artworkView = UIView()

    convenience init(showing views: (Card) -> [UIView]) {
        self.init(width: 200, height: 200)
        for view in views(self) {
            view.frame = CGRect(x: 0, y: subviews.count * 30, width: 200, height: 24)
            addSubview(view)
        }
    }

    var texts: [String] { captured.views.compactMap(\.layer.text?.string) }
}

@MainActor struct SampleTests {
    @Test func samplesFillOnlyWhatIsEmpty() throws {
        try useDevice()
        let (kept, button) = (UILabel("Kept"), UIButton(type: .system))
        let card = Card { [$0.title, $0.picture, $0.note, kept, button] }
        card.note.text = "Label"
        #expect(!SampleContent(filling: card, item: 0).isEmpty)
        #expect(card.texts == ["Morning light", "A few words", "Kept"] && card.picture.image != nil)
        #expect(button.titleLabel?.text == nil)
        #expect(SampleContent(filling: card, item: 0).isEmpty)
    }

    @Test func aViewsNameSaysWhatItHolds() throws {
        try useDevice()
        let card = Card { [$0.priceLabel, $0.title, $0.badgeLabel, $0.checkmarkView, $0.artworkView] }
        let samples = SampleContent(filling: card, item: 0)
        #expect(samples.whileFitted(to: card) { card.texts } == ["$4.99", "Morning light"])
        #expect(card.checkmarkView.image == nil)
        #expect(card.artworkView.captured.views.map { $0.layer.image != nil } == [true])
    }

    @Test func aSymbolGivesWayToAPictureOnlyWhereItsNameOrSizeAsksForOne() throws {
        try useDevice()
        let card = Card { [$0.picture, $0.coverImage] }
        for view in [card.picture, card.coverImage] { view.image = UIImage(systemName: "music.note") }
        let samples = SampleContent(filling: card, item: 0)
        #expect([card.picture, card.coverImage].map(\.image?.isSymbolImage) == [true, false])
        for (height, isSymbol) in [(99, true), (100, false)] as [(CGFloat, Bool)] {
            card.picture.frame.size.height = height
            #expect(samples.whileFitted(to: card) { card.picture.image?.isSymbolImage } == isSymbol)
        }
    }

    @Test func aSampleGivesWayToTheAppsOwnText() throws {
        try useDevice()
        let own = UILabel("Sold out")
        let card = Card { [$0.title, own] }
        card.title.frame = own.frame
        #expect(SampleContent(filling: card, item: 0).whileFitted(to: card) { card.texts } == ["Sold out"])
    }

    @Test func whiteTextGetsAColourBehindIt() throws {
        try useDevice()
        let card = Card { [$0.title] }
        card.title.textColor = .white
        let samples = SampleContent(filling: card, item: 0)
        #expect(samples.whileFitted(to: card) { card.backgroundColor } == .systemGray)
        let page = UIView(width: 300, height: 300)
        page.backgroundColor = .black
        page.addSubview(card)
        #expect(samples.whileFitted(to: card) { card.backgroundColor } == nil)
        card.backgroundColor = .blue
        #expect(samples.whileFitted(to: card) { card.backgroundColor } == .blue)
    }

    @Test(arguments: 0..<20)
    func aSampleIsNeverCutShortAndIsPutBack(seed: Int) throws {
        try useDevice()
        var random = SeededRandom(seed: seed)
        let card = Card { [$0.title, $0.note] }
        for label in [card.title, card.note] { label.frame.size.width = random.double(12...120) }
        let samples = SampleContent(filling: card, item: seed)
        let before = card.captured
        let fitted = samples.whileFitted(to: card) { card.captured }
        #expect(fitted.views.map(\.layer.text?.isTruncated) == [false, false])
        #expect(card.captured == before)
    }
}
