import TesseraHost
import TesseraLayout
import Testing

/// What UIKit throws on ends the process, so these run the app's code. One program serves all the faults.
@Suite struct ListExceptionTests {
    private static let table: String = """
        import UIKit
        class Rows: UITableViewController {
            override func tableView(_ table: UITableView, numberOfRowsInSection section: Int) -> Int { 2 }
            override func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 70 }
        }
        final class Shop: Rows {
            let fault = UserDefaults.standard.string(forKey: "fault")
            override func viewDidAppear(_ animated: Bool) {
                if fault == "insert" { tableView.insertRows(at: [[0, 0]], with: .none) }
                if fault == "reload" { tableView.reloadRows(at: [[0, 5]], with: .none) }
                if fault == "scroll" { tableView.scrollToRow(at: [0, 7], at: .top, animated: false) }
            }
            override func tableView(_ table: UITableView, heightForRowAt path: IndexPath) -> CGFloat { 80 }
            override func tableView(_ table: UITableView, cellForRowAt path: IndexPath) -> UITableViewCell {
                fault == "dequeue" ? table.dequeueReusableCell(withIdentifier: "row", for: path) : UITableViewCell()
            }
        }
        """

    private static let layouts: String = """
        import UIKit
        final class Bands: UICollectionViewFlowLayout {
            override func prepare() {
                guard let view = collectionView, view.bounds.width > 0 else { return }
                itemSize = CGSize(width: 50, height: 400 / Int(view.bounds.height / 100))
            }
        }
        func makeLayout(source: SceneSource) -> UICollectionViewLayout {
            guard UserDefaults.standard.string(forKey: "fault") == "badges" else { return Bands() }
            let size = NSCollectionLayoutSize(widthDimension: .absolute(60), heightDimension: .absolute(60))
            let badges = [NSDirectionalRectEdge.top, .bottom].map {
                NSCollectionLayoutSupplementaryItem(layoutSize: size, elementKind: "dot", containerAnchor: .init(edges: $0))
            }
            let item = NSCollectionLayoutItem(layoutSize: size, supplementaryItems: badges)
            return UICollectionViewCompositionalLayout(section: .init(group: .horizontal(layoutSize: size, subitems: [item])))
        }
        """

    private func scene(_ scene: Scene, with fault: String) -> Scene {
        var faulty = scene
        faulty.defaults = ["fault": .string(fault)]
        return faulty
    }

    @Test func aTablesExceptionsAreCrashesThatNameTheirCause() throws {
        try withLayout(["Shop.swift": Self.table]) { layout throws in
            let sound = Scene(swiftLayout: SwiftLayout(sources: layout.sources, screen: "Shop"))
            #expect(try sound.list().frames.map { $0[3] } == [80, 80])
            for (fault, cause) in [
                ("insert", "does not add up"), ("reload", "reloads item 5"),
                ("scroll", "cannot scroll to item 7"),
                ("dequeue", "no cell registered for the identifier 'row'"),
            ] {
                let error = try #require(throws: TesseraError.self) { try scene(sound, with: fault).list() }
                #expect(error.diagnostics.map(\.kind) == [.crash] && "\(error)".contains(cause), "\(error)")
            }
        }
    }

    @Test func twoBadgesOfAKindAndATrapAtZeroHeightAreCrashes() throws {
        try withLayout(["Layouts.swift": Self.layouts]) { layout throws in
            let bands = Scene(swiftLayout: layout, sections: [Section(items: 3)])
            let found = try swiftLayoutFindings(in: bands, measuring: MonospacedMeasurer())
            #expect(found.filter { $0.rule == .crash }.map { $0.message.contains("zero size") } == [true])
            let error = try #require(throws: TesseraError.self) { try scene(bands, with: "badges").list() }
            #expect(error.diagnostics.map(\.kind) == [.crash] && "\(error)".contains("of kind dot"))
        }
    }
}
