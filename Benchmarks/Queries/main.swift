import TesseraLayout
import TesseraRender

// Prints the microseconds that one screen's rect query takes among 1,000 items and among 1,000,000.

func waterfall(count: Int) throws -> any PreparedLayout {
    let items = Items([0.75, 1.5, 1, 0.6, 1.3, 0.9, 1.1].map { Item(ratio: $0) }, count: count)
    let section = Section(layout: WaterfallLayout(columns: 3, spacing: 8, sectionInset: 8), items: items)
    return try Scene(sections: [section]).prepare(measuring: ContentMeasurer())
}

func microsecondsPerQuery(in layout: any PreparedLayout) throws -> Double {
    let (queries, range) = (5000, try layout.contentSize.height - 844)
    let elapsed = try ContinuousClock().measure {
        for _ in 0..<queries {
            // Far apart, so that the caches do not flatter the large layout.
            let screen = Rect(x: 0, y: .random(in: 0...range), width: 390, height: 844)
            guard try !layout.attributes(in: screen).isEmpty else { throw TesseraError("a screen is empty") }
        }
    }
    return elapsed / .microseconds(queries)
}

let layouts: [any PreparedLayout] = try [1000, 1_000_000].map(waterfall)
let rounds: [[Double]] = try (0..<7).map { _ in try layouts.map(microsecondsPerQuery) }
for index in layouts.indices { print(rounds.map { $0[index] }.sorted()[rounds.count / 2]) }
