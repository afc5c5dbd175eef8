import TesseraLayout
import TesseraUIKit
import TesseraWire
import TestSupport
import Testing

@testable import TesseraDriver

@MainActor @Suite struct TableViewTests {
    @Test func aSelfSizingRowIsItsContentAndItsSeparator() {
        let (probe, table, platform) = openTable { RowsController(heights: [[20, 40]]) }
        #expect(probe.frames == [[0, 0, 300, 21], [0, 21, 300, 41]] && platform.standIns.isEmpty)
        // Each box has a required height, which the separator's point breaks.
        #expect(Audit(of: probe).report().findings == [])
        table.separatorStyle = .none
        #expect(probe.spans == [[0, 20], [20, 40]])
    }

    @Test func aFixedRowThatBreaksItsConstraintsIsAFault() {
        let (probe, table, _) = openTable { RowsController(heights: [[20]]) }
        table.rowHeight = 50
        #expect(Audit(of: probe).report().findings.map(\.rule) == [.conflictingConstraints])
    }

    @Test func fixedRowsAreMadeOnlyOnScreenAndAreReused() {
        let controller = RowsController(heights: [Array(repeating: 50, count: 100_000)])
        let (probe, table, _) = openTable {
            controller.tableView.rowHeight = 50
            return controller
        }
        #expect(table.contentSize.height == 5_000_000 && controller.madeCount == 8)
        probe.scroll(to: Point(x: 0, y: 4_000_025))
        #expect(table.indexPathsForVisibleRows?.map(\.row) == Array(80_000...80_008))
        #expect(table.visibleCells.count { ($0 as? BoxRow)?.reuseCount == 1 } == 8)
        #expect(table.rectForRow(at: [0, 99_999]) == CGRect(x: 0, y: 4_999_950, width: 300, height: 50))
        #expect(table.indexPathForRow(at: CGPoint(x: 9, y: 175)) == [0, 3])
    }

    @Test func rowsPastTheLimitAreMeasuredAsTheyComeOnScreen() throws {
        let (probe, table, platform) = openTable(Scene(offset: .end)) {
            RowsController(heights: [Array(repeating: 29, count: 2100)])
        }
        let last = try #require(probe.elements(in: probe.screen.visibleRect).last)
        #expect(last.item == 2099 && last.frame.height == 30 && last.frame.maxY == table.bounds.maxY)
        #expect(platform.standIns.contains { $0.kind == .estimate && $0.affects == .frames })
    }

    @Test func aPlainHeaderPinsUntilItsLastRowPushesIt() {
        let (probe, table, _) = openTable {
            RowsController(heights: [[99, 99], [499]], title: "Knots")
        }
        #expect(probe.spans == [[22, 28], [50, 100], [150, 100], [272, 28], [300, 500]])
        probe.scroll(to: Point(x: 0, y: 100))
        #expect(probe.spans[0] == [100, 28] && table.rectForHeader(inSection: 0).minY == 22)
        probe.scroll(to: Point(x: 0, y: 240))
        #expect(probe.spans[0] == [222, 28])
        table.scrollToRow(at: [1, 0], at: .top, animated: false)
        #expect(table.contentOffset.y == 272)
    }

    @Test func groupedSectionsHaveTheirGapsAndCards() {
        let (bare, table, _) = openTable { RowsController(.insetGrouped, heights: [[49], [49]]) }
        #expect(
            bare.frames == [[16, 35, 268, 50], [16, 120, 268, 50]] && table.contentSize.height == 207.5)
        let (titled, _, _) = openTable { RowsController(.grouped, heights: [[49], [49]], title: "Sails") }
        #expect(titled.spans == [[0, 55.5], [55.5, 50], [123, 38], [161, 50]])
    }

    @Test func headerAndFooterViewsOfTheTableAreNoElements() {
        let (probe, table, _) = openTable { RowsController(.grouped, heights: [[49]]) }
        table.tableHeaderView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 80))
        table.tableFooterView = UIView(frame: CGRect(x: 0, y: 0, width: 0, height: 30))
        #expect(probe.spans == [[80, 50]])
        #expect(table.tableFooterView?.frame == CGRect(x: 0, y: 147.5, width: 300, height: 30))
    }

    @Test func editingAndAccessoriesNarrowTheContentView() throws {
        let (probe, table, _) = openTable { RowsController(heights: [[49]]) }
        let cell = try #require(table.cellForRow(at: [0, 0]))
        cell.accessoryType = .disclosureIndicator
        probe.settle()
        #expect(cell.contentView.frame == CGRect(x: 0, y: 0, width: 273.5, height: 50))
        #expect(cell.contentView.layoutMargins == UIEdgeInsets(top: 15, left: 16, bottom: 15, right: 8))
        table.setEditing(true, animated: false)
        probe.settle()
        #expect(cell.isEditing && cell.contentView.frame == CGRect(x: 40, y: 0, width: 260, height: 50))
    }

    @Test func aSelectionFollowsItsRowThroughAnUpdate() {
        let controller = RowsController(heights: [[49, 49]])
        let (probe, table, _) = openTable { controller }
        table.selectRow(at: [0, 1], animated: false, scrollPosition: .none)
        controller.heights[0].insert(9, at: 0)
        table.insertRows(at: [[0, 0]], with: .none)
        probe.settle()
        #expect(
            table.indexPathForSelectedRow == [0, 2]
                && table.visibleCells.map(\.isSelected) == [false, false, true])
    }

    @Test func aStepsRowHasTheHeightThatItIsGiven() throws {
        let (probe, _, _) = openTable { RowsController(heights: [[19, 29]]) }
        _ = try probe.perform(.update([.insert([Item(height: 70), Item()], at: ItemPlace(1, in: 0))]))
        #expect(probe.frames.map { $0[3] } == [20, 70, 20, 30])
    }

    @Test func anEmptyTableGetsSamples() {
        let (probe, _, platform) = openTable { RowsController(heights: [[]]) }
        #expect(probe.core.counts.shown == [30] && platform.standIns.contains { $0.affects == .items })
    }

    @Test func aTableThatTheAppEmptiesStaysEmpty() {
        let controller = RowsController(heights: [[49]])
        let (probe, table, platform) = openTable { controller }
        controller.heights = [[]]
        table.deleteRows(at: [[0, 0]], with: .none)
        #expect(probe.frames == [] && platform.standIns.isEmpty)
    }

    @Test func aCellAloneFitsItsConstraintsOrItsStyle() {
        UIApplication.currentPlatform = DetachedPlatform()
        func height(of cell: UITableViewCell) -> CGFloat {
            cell.systemLayoutSizeFitting(
                CGSize(width: 360, height: 0), withHorizontalFittingPriority: .required,
                verticalFittingPriority: .fittingSizeLevel
            ).height
        }
        let subtitled = UITableViewCell(style: .subtitle, reuseIdentifier: nil)
        subtitled.textLabel?.text = "Oslo"
        #expect(height(of: subtitled) == 52)
        subtitled.detailTextLabel?.text = "Boarding"
        #expect(height(of: subtitled) == 62 && height(of: BoxRow()) == 10)
    }

    @Test(arguments: 0..<16)
    func batchesOfUpdatesLeaveWhatAFreshTableHas(seed: Int) {
        var random = SeededRandom(seed: seed)
        let style = random.pick([UITableView.Style.plain, .grouped, .insetGrouped])
        let title = random.bool() ? "Title" : nil
        func rows() -> [CGFloat] { (0..<random.int(2...7)).map { _ in CGFloat(random.int(10...90)) } }
        let controller = RowsController(style, heights: [rows(), rows()], title: title)
        let (probe, table, _) = openTable { controller }
        for _ in 0..<5 {
            let section = random.int(0...controller.heights.count - 1)
            let count = controller.heights[section].count
            let old = IndexPath(row: random.int(0...count - 1), section: section)
            let new = IndexPath(row: random.int(0...count - 1), section: section)
            table.beginUpdates()
            switch random.int(0...3) {
            case 0:
                controller.heights[section].remove(at: old.row)
                controller.heights[section].insert(CGFloat(random.int(10...90)), at: new.row)
                table.deleteRows(at: [old], with: .none)
                table.insertRows(at: [new], with: .none)
            case 1:
                controller.heights[section].insert(
                    controller.heights[section].remove(at: old.row), at: new.row)
                table.moveRow(at: old, to: new)
            case 2:
                controller.heights[section][old.row] = CGFloat(random.int(10...90))
                table.reloadRows(at: [old], with: .none)
            default:
                controller.heights.insert(rows(), at: section)
                table.insertSections([section], with: .none)
            }
            table.endUpdates()
            if random.bool() { probe.settle() }
        }
        let updated = probe.allElements()
        let fresh = openTable { RowsController(style, heights: controller.heights, title: title) }.probe
            .allElements()
        #expect(updated.map(\.frame) == fresh.map(\.frame))
        #expect(
            updated.filter { $0.kind == .cell }.map { CGFloat($0.frame.height) - 1 }
                == Array(controller.heights.joined()))
        #expect(updated.map { $0.views.count } == fresh.map { $0.views.count })
    }

    @Test func aDiffableTableTakesItsSnapshots() {
        var source: UITableViewDiffableDataSource<Int, String>?
        var snapshot = NSDiffableDataSourceSnapshot<Int, String>()
        snapshot.appendSections([0])
        snapshot.appendItems(["a", "b", "c"])
        let (probe, table, _) = openTable {
            let controller = UITableViewController(style: .plain)
            source = .init(tableView: controller.tableView) { _, _, text in
                let cell = UITableViewCell()
                cell.textLabel?.text = text
                return cell
            }
            source?.apply(snapshot)
            return controller
        }
        let kept = table.cellForRow(at: [0, 2])
        snapshot.deleteItems(["a"])
        snapshot.appendItems(["d"])
        source?.apply(snapshot)
        probe.settle()
        #expect(
            table.visibleCells.map { $0.textLabel?.text } == ["b", "c", "d"]
                && table.cellForRow(at: [0, 1]) === kept)
    }
}
