import TesseraLayout
import TesseraUIKit
import Testing

@MainActor struct ConfigurationTests {
    @Test func aListsGuidesFollowThePartsThatItHas() throws {
        try useDevice()
        var content = UIListContentConfiguration.cell()
        (content.text, content.directionalLayoutMargins.leading) = ("Tea", 30)
        let (holder, list) = (UIView(width: 300, height: 60), UIListContentView(configuration: content))
        list.frame = holder.bounds
        holder.addSubview(list)
        let (mark, guide) = (holder.addConstrained(SizedView(5, 5)), try #require(list.textLayoutGuide))
        mark.leadingAnchor.constraint(equalTo: guide.leadingAnchor).isActive = true
        holder.layoutIfNeeded()
        #expect(mark.frame.minX == 30)
        #expect(list.imageLayoutGuide == nil && list.secondaryTextLayoutGuide == nil)
    }

    @Test func aGlassButtonIsAStandIn() throws {
        let styles: [() -> UIButton.Configuration] = [
            { .glass() }, { .clearGlass() }, { .prominentGlass() }, { .prominentClearGlass() },
        ]
        for style in styles {
            let platform = try useDevice()
            _ = UIButton(configuration: style())
            #expect(platform.standIns.map(\.subject) == ["glass button"])
        }
    }

    @Test func transformersColourTheImagesOfButtonsAndLists() throws {
        try useDevice()
        var configuration = UIButton.Configuration.plain()
        configuration.image = UIImage(systemName: "heart")
        configuration.imageColorTransformer = UIConfigurationColorTransformer { _ in .red }
        let button = UIButton(configuration: configuration)
        button.layoutIfNeeded()
        #expect(button.imageView?.tintColor == .red)

        var properties = UIListContentConfiguration.cell().imageProperties
        #expect(properties.resolvedTintColor(for: .green) == .green)
        properties.tintColorTransformer = configuration.imageColorTransformer
        #expect(properties.resolvedTintColor(for: .green) == .red)
    }
}
