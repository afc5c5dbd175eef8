import TesseraLayout
import TestSupport
import Testing

struct PropertyTests {
    @Test(arguments: 0..<60) func cellsNeverOverlapAndTheContentHoldsThem(seed: Int) throws {
        let list = try randomScene(seed).list()
        let cells = list.elements.filter { $0.kind == .cell }
        // Rounding to pixels may move an edge by one.
        let frames = cells.map { $0.frame.expanded(by: -1 / list.scale) }
        #expect(
            frames.indices.allSatisfy { index in !frames[..<index].contains(where: frames[index].intersects) }
        )
        #expect(
            zip(cells, frames).allSatisfy { cell, frame in
                let isInRow = list.sections[cell.section!].contentLength != nil
                return frame.y >= 0 && frame.maxY <= list.contentSize.height
                    && (isInRow || (frame.x >= 0 && frame.maxX <= list.contentSize.width))
            })
    }

    @Test(arguments: 0..<60) func queriesEqualAPlainFilter(seed: Int) throws {
        var random = SeededRandom(seed: seed)
        let scene = random.scene(sideways: seed % 2 == 0).with {
            $0.layoutDirection = seed % 3 == 0 ? .rightToLeft : .leftToRight
        }
        let layout = try scene.prepared()
        let list = try layout.attributeList(.all)
        for _ in 0..<10 {
            let origin = Point(
                x: random.double(-200...list.contentSize.width),
                y: random.double(-200...list.contentSize.height))
            let rect = Rect(
                origin: origin, size: Size(width: random.double(0...900), height: random.double(0...900)))
            #expect(
                try layout.attributes(in: rect) == list.elements.filter { $0.boundingBox.intersects(rect) })
        }
        for cell in list.elements.filter({ $0.kind == .cell }).suffix(5) {
            #expect(try layout.attributes(forItem: cell.item, inSection: cell.section!) == cell)
        }
    }

    @Test func aQueryAmongDriftingColumnsVisitsFewCells() throws {
        final class Counting: Effect, @unchecked Sendable {
            var visits = 0
            let reach = 0.0
            func apply(to cell: inout Attributes, in context: EffectContext) { visits += 1 }
        }
        let effect = Counting()
        let scene = Scene(
            WaterfallLayout(placement: .roundRobin),
            Items([Item(height: 50), Item(height: 100)], count: 20_000))
        let found = try scene.with { $0.effects = [effect] }.prepared().attributes(
            in: Rect(0, 300_000, 300, 400))
        #expect(found.count == 12 && effect.visits < 100)
    }

    @Test(arguments: 0..<60) func sidewaysIsTheTranspose(seed: Int) throws {
        let (upright, sideways) = (try randomScene(seed).list(), try randomScene(seed, sideways: true).list())
        #expect(upright.elements.map(\.identity) == sideways.elements.map(\.identity))
        #expect(
            zip(upright.elements, sideways.elements).allSatisfy {
                $0.boundingBox.transposed.isClose(to: $1.boundingBox)
            })
        #expect(upright.visibleRect.transposed.isClose(to: sideways.visibleRect))
    }

    @Test(arguments: 0..<60) func mirroringTwiceChangesNothing(seed: Int) throws {
        let scene = randomScene(seed, sideways: seed % 2 == 0)
        let mirrored = try scene.with {
            ($0.layoutDirection, $0.contentInset, $0.safeArea) = (
                .rightToLeft, $0.contentInset.mirrored, $0.safeArea.mirrored
            )
        }.list()
        let (plain, width) = (try scene.list(), mirrored.contentSize.width)
        #expect(plain.elements.map(\.identity) == mirrored.elements.map(\.identity))
        #expect(
            zip(plain.elements, mirrored.elements).allSatisfy {
                $0.boundingBox.isClose(to: $1.boundingBox.mirrored(inWidth: width))
            })
        #expect(plain.visibleRect.isClose(to: mirrored.visibleRect.mirrored(inWidth: width)))
    }
}
