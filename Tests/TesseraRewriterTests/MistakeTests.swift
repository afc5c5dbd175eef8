import TesseraBuild
import Testing

@testable import TesseraRewriter

/// Which of the compiler's errors would be Xcode's too.
@Suite struct MistakeTests {
    @Test(arguments: [
        ("struct Book {}", "", true), ("struct Book: Hashable {}", "", true),
        ("struct Book {}", "import Rx", true),
        ("struct Book: Hashable {}", "import Rx", false), ("final class Book: UIView {}", "", false),
        ("struct Book: Mappable {}", "", false), ("@Model final class Book {}", "", false),
        ("struct Book {}\nextension Book { var titel: Missing { .init() } }", "", false),
    ])
    func aMemberThatNothingCouldAddIsAMistake(book: String, imports: String, isMistake: Bool) throws {
        let result = try Rewriting(
            ["Shop.swift": imports + "\n" + shop("_ = Book().titel"), "Book.swift": book], screen: "Shop")
        let method = try #require(result.selection.kept.first { $0.name == "viewDidLoad" })
        let statement = try #require(method.code.children.last)
        let error = TracedError(
            origin: .code(statement, offset: statement.range.lowerBound),
            message: "value of type 'Book' has no member 'titel'")
        #expect(result.losses.isMistake(error) == isMistake)
    }

    @Test(arguments: [
        ("Previews/Previews.swift", "", true), ("Previews/Helpers.swift", "", true),
        ("App/More.swift", "", false),
        ("Previews/Helpers.swift", "func open(_ shop: Shop) { shop.fill() }", false),
    ])
    func aHelperThatOnlyThePreviewUsesMustCompile(file: String, launch: String, isRefused: Bool) throws {
        var files = [
            "App/Shop.swift": shop(""), "App/Launch.swift": launch,
            "Previews/Previews.swift":
                "func preview() -> UIViewController { let shop = Shop(); shop.fill(); return shop }",
        ]
        files[file, default: ""] += "\nextension Shop { func fill() { title = Brand.name } }"
        let result = try Rewriting(files, screen: "preview")
        let outcome = Result {
            try PreviewCode(of: result.entries[0].declaration, in: result.selection).requireWhole(
                sites: Dictionary(grouping: result.module.sites.all, by: \.declaration), after: result.losses)
        }
        #expect(((try? outcome.get()) == nil) == isRefused)
    }
}
