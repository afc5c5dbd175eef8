import TesseraLayout
import TestSupport
import Testing

func across(_ fraction: Double) -> LayoutItem { LayoutItem(width: .fractionalWidth(fraction)) }

extension Scene {
    init(width: Double = 300, group: LayoutItem, _ items: Items) {
        self.init(width: width, CompositionalLayout(group: group), items)
    }
}

struct CompositionalSizeTests {
    @Test func onlyInsetsAcrossTheAdvanceAreRemoved() throws {
        var layout = CompositionalLayout(
            group: .horizontal(height: .fractionalHeight(0.5)), contentInsets: 20)
        #expect(try Scene(layout, 1).with { $0.contentInset.top = 90 }.frames() == [[20, 20, 260, 200]])
        layout.orthogonalScrollingBehavior = .continuous
        #expect(try Scene(layout, 1).frames() == [[20, 20, 300, 180]])
    }

    @Test func spacingAndGroupInsetsGoBeforeFractionsAreTaken() throws {
        let square = LayoutItem(width: .fractionalWidth(0.5), height: .fractionalWidth(0.5))
        let group = LayoutItem.horizontal(
            height: 200, contentInsets: 10, interItemSpacing: 20, subitems: [square])
        #expect(try Scene(group: group, 2).frames() == [[10, 10, 130, 130], [160, 10, 130, 130]])
    }

    @Test func itemInsetsShrinkTheFrameExceptOnAnEstimatedAxis() throws {
        let item = LayoutItem(width: 150, height: .estimated(30), contentInsets: 10)
        #expect(
            try Scene(group: .horizontal(height: 50, subitems: [item]), 2).frames() == [
                [10, 0, 130, 30], [160, 0, 130, 30],
            ])
    }

    @Test func fractionsRoundDownAndAbsoluteLengthsAccumulate() throws {
        #expect(
            try Scene(width: 320, group: .horizontal(height: 9, subitems: [across(1 / 3)]), 3).xs() == [
                0, 106.5, 213,
            ])
        let scene = Scene(group: .horizontal(height: 10.125), 4)
        #expect(
            try scene.frames().map { [$0[1], $0[3]] } == [[0, 10], [10, 10], [20.5, 10], [30.5, 10]])
    }
}

struct CompositionalGroupTests {
    @Test func subitemsRepeatUpToTheFirstThatWouldNotFit() throws {
        let group = LayoutItem.horizontal(height: 10, subitems: [across(0.4), across(0.1), across(0.3)])
        #expect(try Scene(group: group, 4).xs() == [0, 120, 150, 0])
    }

    @Test func aCountSharesTheLengthUnlessTheSubitemRepeats() throws {
        var group = LayoutItem.horizontal(
            height: 10, interItemSpacing: 5, count: 3, subitems: [LayoutItem(width: 7)])
        #expect(try Scene(group: group, 2).frames() == [[0, 0, 96.5, 10], [101.5, 0, 96.5, 10]])
        group.contents = .run(
            .horizontal, spacing: 5, subitems: [LayoutItem(width: 7)], repetition: .repeating(3))
        #expect(try Scene(group: group, 4).xs() == [0, 12, 24, 0])
    }

    @Test func flexibleGapsAndEdgesShareTheSpareRoomEvenInAShortRow() throws {
        var item = LayoutItem(width: 80)
        #expect(
            try Scene(group: .horizontal(height: 9, interItemSpacing: 10, subitems: [item]), 3).xs() == [
                0, 90, 180,
            ])
        #expect(
            try Scene(group: .horizontal(height: 9, interItemSpacing: .flexible(10), subitems: [item]), 2)
                .xs() == [0, 110])
        item.edgeSpacing.leading = .flexible(0)
        #expect(
            try Scene(group: .horizontal(height: 9, interItemSpacing: .flexible(10), subitems: [item]), 2)
                .xs() == [8, 114])
    }

    @Test func edgeSpacingLiesOutside() throws {
        let item = LayoutItem(
            width: .fractionalWidth(0.5), height: 20, edgeSpacing: EdgeSpacing(leading: 4, top: .flexible(0)))
        let group = LayoutItem.horizontal(
            height: 50, edgeSpacing: EdgeSpacing(leading: 6, top: 1, bottom: 2), subitems: [item])
        let scene = Scene(CompositionalLayout(group: group, interGroupSpacing: 7), 2)
        #expect(try scene.frames() == [[10, 31, 150, 20], [10, 91, 150, 20]])
    }

    @Test func narrowGroupsNeverSitSideBySide() throws {
        #expect(
            try Scene(group: .horizontal(width: 50, height: 30), 2).frames() == [
                [0, 0, 50, 30], [0, 30, 50, 30],
            ])
    }

    @Test(arguments: [(1, 40), (2, 70), (3, 100), (4, 140)])
    func aPartlyFilledLastGroupIsShortened(count: Int, height: Double) throws {
        let column = LayoutItem.vertical(width: .fractionalWidth(1), subitems: [LayoutItem(height: 30)])
        #expect(
            try Scene(group: .horizontal(height: 100, subitems: [column]), Items(count: count)).height()
                == height)
    }

    @Test func aCustomGroupRepeatsUnclippedAndKnowsItsSize() throws {
        let group = LayoutItem.custom(height: 50) { [Rect(-5, 0, $0.width + 10, 10), Rect(0, 20, 10, 10)] }
        let scene = Scene(group: group, 3)
        #expect(try scene.frames() == [[-5, 0, 310, 10], [0, 20, 10, 10], [-5, 50, 310, 10]])
        #expect(try scene.height() == 80)
    }

    @Test func slotsAreNeverListedSoNestedCountsCostNothing() throws {
        let group = (0..<4).reduce(LayoutItem(width: 1, height: 1)) { inner, _ in
            var outer = LayoutItem(width: 1, height: 1)
            outer.contents = .run(.vertical, spacing: 0, subitems: [inner], repetition: .repeating(1_000_000))
            return outer
        }
        #expect(try Scene(group: group, 3).ys() == [0, 1, 2])
    }

    @Test(arguments: [
        (
            LayoutItem.horizontal(height: 9, subitems: [LayoutItem(width: 301)]),
            "width 300: its first subitem needs 301"
        ),
        (.horizontal(height: 9, subitems: [LayoutItem(width: 0)]), "for ever"),
        (.horizontal(height: 9, interItemSpacing: -10, subitems: [LayoutItem(width: 10)]), "for ever"),
        (.horizontal(height: 0), "300 × 0"),
        (.horizontal(width: 0, height: 9), "width 0; make the group's width more than 0"),
        (.horizontal(height: 9, count: 0), "count 0"),
        (.horizontal(height: 9, interItemSpacing: 200, count: 3), "3 subitems with gaps of 200"),
        (.horizontal(height: 9, subitems: []), "no subitems"),
        (.custom(height: 9) { _ in [] }, "no frames"),
        (.horizontal(height: .absolute(.nan)), "a height is nan"),
    ])
    func aGroupThatShowsNothingIsAnError(group: LayoutItem, cause: String) {
        let message = errorMessage { try Scene(group: group, 3).list() }
        #expect(message.contains("section 0: ") && message.contains(cause), "\(message)")
    }
}

struct CompositionalEstimateTests {
    private let selfSizing = LayoutItem(width: .fractionalWidth(0.5), height: .estimated(30))

    @Test func aGroupIsAsThickAsItsLargestItem() throws {
        let scene = Scene(
            group: .horizontal(height: .estimated(99), subitems: [selfSizing]),
            [letters(40), Item(), Item(height: 7)])
        #expect(try scene.frames() == [[0, 0, 150, 60], [150, 0, 150, 30], [0, 60, 150, 7]])
        #expect(try scene.height() == 67)
        #expect(try Scene(group: .horizontal(height: .estimated(99)), 1).height() == 99)
    }

    @Test func aGroupEstimatedAlongItsAxisHoldsItsListOnce() throws {
        let group = LayoutItem.vertical(
            height: .estimated(500), interItemSpacing: 5, subitems: [selfSizing, selfSizing])
        let scene = Scene(CompositionalLayout(group: group, interGroupSpacing: 100), tall(10, 20, 40))
        #expect(try scene.ys() == [0, 15, 135])
        #expect(try scene.height() == 175)
    }

    @Test func aFixedGroupKeepsItsSizeAndACountIgnoresMeasures() throws {
        #expect(
            try Scene(group: .horizontal(height: 50, subitems: [selfSizing]), tall(90, 10, 5)).height() == 100
        )
        let counted = Scene(
            group: .vertical(height: .estimated(80), count: 2, subitems: [selfSizing]), tall(5, 5, 5))
        #expect(try counted.ys() + [counted.height()] == [0, 40, 80, 120])
    }

    @Test func measuredWidthsWrapIntoTheNextGroup() throws {
        let tag = LayoutItem(width: .estimated(400), height: .estimated(5))
        let group = LayoutItem.horizontal(height: .estimated(5), interItemSpacing: 10, subitems: [tag])
        let scene = Scene(group: group, [letters(10), letters(8), letters(10), letters(1), letters(45)])
        #expect(
            try scene.frames() == [
                [0, 0, 100, 20], [110, 0, 80, 20], [200, 0, 100, 20], [0, 20, 10, 20], [0, 40, 300, 40],
            ])
    }
}
