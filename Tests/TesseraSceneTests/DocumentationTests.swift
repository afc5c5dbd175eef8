import TesseraLayout
import TesseraScene
import TesseraSystem
import TestSupport
import Testing

struct DocumentationTests {
    private func blocks(in page: String, language: String) throws -> [String] {
        try String(decoding: Files.read(projectPath("docs/" + page)), as: UTF8.self).split(separator: "```")
            .filter { $0.hasPrefix(language + "\n") }.map { String($0.dropFirst(language.count + 1)) }
    }

    @Test func theExamplesOfScenesRead() throws {
        let examples = try blocks(in: "scenes.md", language: "yaml")
        let base = try #require(examples.first { $0.hasPrefix("# _shop.yaml") })
        try withFiles([
            "_shop.yaml": base, "Photos/a.png": "", "products.json": "[]", "stock.csv": "text\nTea\n",
            "books.json": #"{"data": {"books": []}}"#,
        ]) { folder in
            #expect(Set(examples.map { errors($0, in: folder) }) == ["no error"])
        }
    }

    @Test func theExampleOfAListReads() throws {
        let example = try #require(blocks(in: "attribute-list.md", language: "json").first)
        #expect(try AttributeList(json: Array(example.utf8), name: "example").elements.count == 3)
    }
}
