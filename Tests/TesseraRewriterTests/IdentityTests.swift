import TesseraBuild
import Testing

@testable import TesseraRewriter

@Suite struct IdentityTests {
    private func table(_ statements: String, members: String = "") throws -> SiteTable {
        try Rewriting(["Shop.swift": shop(statements, members: members)], screen: "Shop").table
    }

    private func lost(_ statements: String) throws -> [Site] {
        try table(statements).sites.sorted { $0.key < $1.key }.map(\.value).filter { $0.reason != nil }
    }

    @Test(arguments: [
        ("title = Brand.name(for: .shop)", true),
        ("title=Brand .name(\n for : .shop // The long one.\n);", true),
        ("title = Brand.name(for: .cart)", false), ("title = Brand.names(for: .shop)", false),
    ])
    func onlyTokensMakeTheHash(statement: String, isSame: Bool) throws {
        let site = try #require(lost("view.tag = 1\n\n" + statement).first)
        #expect(site.declaration == "Shop.viewDidLoad()")
        #expect(try (site.code == lost("title = Brand.name(for: .shop)").first?.code) == isSame)
    }

    @Test func aLostConditionStandsForItsBodyAndNotForItsElse() throws {
        func code(_ body: Int, else other: Int) throws -> String? {
            try lost("if Flags.isOn { view.tag = \(body) } else { view.tag = \(other) }").first?.code
        }
        #expect(try code(1, else: 2) != code(3, else: 2))
        #expect(try code(1, else: 2) == code(1, else: 3))
    }

    @Test func whatFollowsFromALossNamesIt() throws {
        let table = try table("let user = Session.user\nlet name = user.name\ntitle = name\nBrand.apply()")
        let causes = table.sites.sorted { $0.key < $1.key }.map(\.value).filter { $0.reason != nil }.map {
            $0.cause.flatMap { table.sites[$0]?.text }
        }
        #expect(causes == [nil, "let user = Session.user", "let user = Session.user", nil])
    }

    @Test func aLostStatementKnowsTheCodeThatItWouldHaveCalled() throws {
        func routines(_ suffix: String) throws -> [String] {
            let members =
                "func show(_ text: String) { title = mark(text) }\nfunc mark(_ text: String) -> String { text + \"\(suffix)\" }"
            return try table("show(Brand.name)", members: members).routines.map(\.code)
        }
        let both = try [routines("!"), routines("?")]
        #expect(Set(both[0]).symmetricDifference(both[1]).count == 2, "only the hash of `mark` differs")
    }

    @Test func aLostStatementKnowsTheConstantsThatItWouldHaveRead() throws {
        func routines(_ host: String) throws -> [String] {
            try table("_ = Self.host\nCloud.load(Self.host)", members: "static let host = \"\(host)\"")
                .routines.map(\.code)
        }
        #expect(try routines("a.example") != routines("b.example"))
    }

    @Test(arguments: [
        ("Analytics.track(\"a\", kind: .screen)", true), ("view.tintColor = Brand.ink", true),
        ("view.tintColor = Brand.ink\n_ = view.tintColor", false), ("Analytics.watch(self)", false),
        ("Binder.bind(collectionView)", false), ("collectionView.dataSource = Store.source", false),
    ])
    func onlyCodeThatNothingReadsIsInert(statement: String, isInert: Bool) throws {
        #expect(try lost(statement).first?.isInert == isInert)
    }

    @Test(arguments: [
        ("section.contentInsets = Brand.insets", Site.Impact.frames), ("Brand.style(section)", .frames),
        ("Analytics.track()", .look),
    ])
    func aSkipThatMayChangeALayoutAffectsFrames(statement: String, impact: Site.Impact) throws {
        let helper = "func style(_ section: NSCollectionLayoutSection!) { \(statement) }"
        let result = try Rewriting(["Shop.swift": shop("style(nil)", members: helper)], screen: "Shop")
        #expect(result.skips == [statement: impact])
    }
}
