import TesseraLayout
import TesseraSystem
import TesseraUIKit
import TestSupport
import Testing

@testable import TesseraDriver

@MainActor @Suite struct SettingTests {
    /// The settings of collection views and their layouts that nothing reads, none of which can move a frame.
    private static let harmless: Set<String> = [
        "action", "allowsFocus", "allowsMultipleSelectionDuringEditing", "allowsRotation",
    ]

    /// A setting that is stored and never read would compile, and then be ignored in silence.
    @Test func everySettingIsReadOrKnownToMoveNoFrame() throws {
        let paths = try ["TesseraUIKit", "TesseraDriver"].flatMap {
            try Files.files(under: projectPath("Sources/" + $0))
        }
        var (settings, uses) = (Set<String>(), [Substring: Int]())
        for path in paths where path.hasSuffix(".swift") {
            let isOfCollections = ["/Collections/", "/Layouts/", "/Compositional/", "/UIScrollView.swift"]
                .contains(where: path.contains)
            for line in String(decoding: try Files.read(path), as: UTF8.self).split(separator: "\n") {
                let words = line.prefix { $0 != "/" }.split { !$0.isLetter && !$0.isNumber }
                let name = words.drop { $0 != "var" }.dropFirst().first
                for word in words where word != name { uses[word, default: 0] += 1 }
                guard isOfCollections, let name, ["open", "public"].contains(words[0]), !line.contains("{")
                else { continue }
                settings.insert(String(name))
            }
        }
        let unread = settings.filter { uses[$0[...]] == nil }
        #expect(settings.count > 50)
        #expect(unread == Self.harmless, "\(unread.sorted())")
    }

    private func section(_ change: (NSCollectionLayoutItem) -> Void = { _ in }) -> NSCollectionLayoutSection {
        let size = NSCollectionLayoutSize(widthDimension: .fractionalWidth(1), heightDimension: .absolute(50))
        let item = NSCollectionLayoutItem(layoutSize: size)
        let group = NSCollectionLayoutGroup.horizontal(layoutSize: size, subitems: [item])
        change(item)
        return NSCollectionLayoutSection(group: group)
    }

    @Test func aChangeAfterTheCopyIsLostUnlessItIsCopiedAgain() {
        _ = LostChanges.takeAll()
        let layout = UICollectionViewCompositionalLayout(section: section { $0.contentInsets.top = 9 })
        layout.configuration.interSectionSpacing = 40
        let (session, _) = open { BoxesController(layout, heights: [[1], [1]]) }
        #expect(session.frames == [[0, 0, 300, 50], [0, 50, 300, 50]] && LostChanges.takeAll().count == 2)

        let configuration = layout.configuration
        configuration.interSectionSpacing = 40
        layout.configuration = configuration
        #expect(session.frames[1][1] == 90 && LostChanges.takeAll().isEmpty)
    }

    @Test func marginsNarrowTheProvidersContainerAndTheSection() {
        var width: CGFloat = 0
        let configuration = UICollectionViewCompositionalLayoutConfiguration()
        configuration.contentInsetsReference = .layoutMargins
        let layout = UICollectionViewCompositionalLayout(
            sectionProvider: { _, environment in
                width = environment.container.effectiveContentSize.width
                return section()
            }, configuration: configuration)
        let (session, _) = open { BoxesController(layout, heights: [[1]]) }
        #expect(session.frames == [[8, 0, 284, 50]] && width == 284)
    }

    @Test func aPagingViewRestsOnAPage() {
        let (session, _) = open { BoxesController(rows(100), heights: [Array(repeating: 1, count: 10)]) }
        session.view.isPagingEnabled = true
        #expect(
            [190, 210, 600].map { session.targetContentOffset(forProposed: Point(x: 0, y: $0)).y } == [
                0, 400, 600,
            ])
    }

    @Test func aDelegatesSizeIsTheEstimateThatACellIsOffered() {
        final class Sized: BoxesController, ItemSizeCallback {
            func collectionView(_: UICollectionView, layout: UICollectionViewLayout, sizeForItemAt: IndexPath)
                -> CGSize
            {
                CGSize(width: 200, height: 70)
            }

            override func viewDidLoad() {
                collectionView.register(UICollectionViewCell.self, forCellWithReuseIdentifier: "box")
            }
        }
        let layout = rows()
        layout.estimatedItemSize = UICollectionViewFlowLayout.automaticSize
        #expect(open { Sized(layout, heights: [[1]]) }.session.frames == [[50, 0, 200, 70]])
    }

    @Test func theRectQueryCoversWholePages() {
        let (session, _) = open(Scene(offset: 40)) {
            BoxesController(rows(100), heights: [Array(repeating: 1, count: 10)])
        }
        #expect(session.view.queriedRect == CGRect(x: 0, y: 0, width: 300, height: 800))
    }
}
