import TesseraFoundation
import Testing

private enum Medium: String, Decodable {
    case unknown
    case film = "FILM"
    case series = "TV_SERIES"
}

private struct Person: Decodable {
    let id: Int
    let name: String
    let email: String
}

private enum Block: Decodable {
    case quote(String)
    case photo(URL)

    private enum Keys: CodingKey { case type, text, url }

    init(from decoder: any Decoder) throws {
        let container = try decoder.container(keyedBy: Keys.self)
        switch try container.decode(String.self, forKey: .type) {
        case "quote": self = .quote(try container.decode(String.self, forKey: .text))
        case "photo": self = .photo(try container.decode(URL.self, forKey: .url))
        default: throw CocoaError(.coderInvalidValue)
        }
    }
}

/// It takes only a date with a time, whatever its key is called.
private struct Moment: Decodable {
    let date: Date

    init(from decoder: any Decoder) throws {
        date = try Date.ISO8601FormatStyle().parse(decoder.singleValueContainer().decode(String.self))
    }
}

private final class Film: Decodable {
    let id: String
    let title: String
    let medium: Medium
    let cast: [Person]
    let posterURL: URL?
    let release: Moment
    let blocks: [Block]
    let sequel: Film?
    let remakes: [Film]
    let scores: [Int: Double]
}

private struct Page: Decodable {
    let page: Int
    let totalPages: Int
    let hasNext: Bool
    let next: URL?
    let errorMessage: String?
    let results: [Film]
}

@MainActor @Suite struct SampleDecoderTests {
    @Test func aPageIsFullAndIsTheLast() throws {
        _ = openWorld()
        let page = try SampleDecoder.value(of: Page.self, named: "page")
        #expect(page.page == page.totalPages && !page.hasNext && page.next == nil && page.errorMessage == nil)
        #expect(Set(page.results.map(\.id)).count == 12 && Set(page.results.map(\.title)).count == 12)
        #expect(Set(page.results.flatMap(\.cast).map(\.id)).count == 36)
        #expect(Set(page.results.map(\.medium)) == [.film, .series])
        for film in page.results {
            #expect(film.posterURL != nil && film.sequel == nil && film.remakes.isEmpty)
            #expect(film.blocks.count == 3 && film.scores.count == 3)
            #expect(film.cast.allSatisfy { $0.email.contains("@") && $0.name.contains(" ") })
            #expect((0...30 * 86_400).contains(VirtualClock.date.timeIntervalSince(film.release.date)))
        }
    }

    @Test func aTypeThatTakesNoSampleThrowsItsOwnError() {
        struct Fussy: Decodable {
            init(from decoder: any Decoder) throws { throw CocoaError(.coderInvalidValue) }
        }
        #expect(throws: CocoaError.self) { try SampleDecoder.value(of: [[Fussy]].self, named: "") }
    }

    @Test(arguments: [
        ("userEmail", "@"), ("price", "$"), ("avatar_url", "https://"), ("posterURLString", "https://"),
        ("poster_path", ".jpg"), ("created_at", "2025-09-09T"),
    ])
    func textSuitsItsName(name: String, part: String) {
        _ = openWorld()
        #expect(SampleValues.text(named: name).contains(part))
    }
}
