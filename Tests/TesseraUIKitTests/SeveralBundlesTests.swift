import TesseraLayout
import Testing

@testable import TesseraUIKit

private final class Token {}

private func colorSet(red: Int) -> [UInt8] {
    #"{"colors": [{"color": {"components": {"red": "\#(red)", "green": "0", "blue": "0"}}}]}"#.bytes
}

private func svg(width: Int) -> [UInt8] {
    #"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 \#(width) 9"/>"#.bytes
}

@MainActor struct SeveralBundlesTests {
    /// Each bundle has the files in the folder of its name. This module is the framework's.
    private func withBundles(language: String? = nil, _ body: (DetachedPlatform) throws -> Void) throws {
        let files: [String: [UInt8]] = [
            "Shop.app/A.xcassets/Ink.colorset/Contents.json": colorSet(red: 255),
            "Shop.app/en.lproj/Localizable.strings": #""ok" = "App";"#.bytes,
            "Shop.app/Group/flat.json": [], "Shop.app/Kept/deep.json": [],
            "Shop.app/Old.bundle/en.lproj/Localizable.strings": #""ok" = "Old";"#.bytes,
            "Kit.framework/A.xcassets/Ink.colorset/Contents.json": colorSet(red: 0),
            "Kit.framework/A.xcassets/star.imageset/contents.json":
                #"{"images": [{"filename": "Caf\u00e9.svg"}]}"#.bytes,
            "Kit.framework/A.xcassets/star.imageset/cafe\u{301}.SVG": svg(width: 12),
            "Kit.framework/Card.xib":
                #"<document><objects><imageView id="a" image="star"><rect key="frame"/></imageView></objects></document>"#
                .bytes,
            "Pad.bundle/en.lproj/Localizable.strings": #""ok" = "Pad";"#.bytes,
            "Pad.bundle/de.lproj/Localizable.strings": #""ok" = "Block";"#.bytes,
        ]
        try withApp(files, language: language) { platform in
            let all = platform.bundles[0].files
            var bundles = ["Shop.app", "Kit.framework", "Pad.bundle"].map { name in
                var bundle = AppBundle(name: name)
                bundle.files = all.filter { $0.contains("/\(name)/") }
                bundle.info = ["CFBundleIdentifier": .string("com." + name)]
                return bundle
            }
            let app = try #require(all.first { $0.hasSuffix("flat.json") }).folder.folder
            bundles[0].folders = [app + "/Kept", app + "/Old.bundle"]
            bundles[0].accentColorName = "Ink"
            bundles[1].modules = ["TesseraUIKitTests"]
            bundles[2].resourceModule = "Pad"
            platform.bundles = bundles
            try body(platform)
        }
    }

    @Test func eachBundleHasItsOwnAssets() throws {
        try withBundles { platform in
            let kit = Bundle(for: Token.self)
            #expect(kit == Bundle(identifier: "com.Kit.framework") && Bundle(for: UIView.self) == .main)
            #expect(Bundle(identifier: "com.other") == nil)
            #expect(
                UIColor(named: "Ink") == .red && UIColor(named: "Ink", in: kit, compatibleWith: nil) == .black
            )
            #expect(UIView().tintColor == .red)
            #expect(UIImage(named: "star") == nil)
            #expect(UIImage(named: "star", in: kit, with: nil)?.size.width == 12)
            #expect((kit.loadNibNamed("Card", owner: nil)?.first as? UIImageView)?.image?.size.width == 12)
            #expect(platform.standIns.isEmpty)
        }
    }

    @Test func aResourceBundleIsFoundUnderAnyOther() throws {
        try withBundles(language: "de") { _ in
            let found = [
                Bundle(url: Bundle(for: Token.self).bundleURL.appendingPathComponent("Pad.bundle")),
                Bundle._named("Pad"),
                Bundle.main.path(forResource: "Old", ofType: "bundle").flatMap(Bundle.init(path:)), .main,
            ]
            // The app has no German, so its libraries do not use theirs.
            #expect(
                found.map { $0?.localizedString(forKey: "ok", value: nil, table: nil) } == [
                    "Pad", "Pad", "Old", "App",
                ])
            #expect(Bundle(path: Bundle.main.bundlePath + "/None.bundle") == nil)
        }
    }

    @Test func onlyCopiedFoldersAreKept() throws {
        try withBundles { _ in
            func has(_ name: String, in folder: String?) -> Bool {
                Bundle.main.url(forResource: name, withExtension: "json", subdirectory: folder) != nil
            }
            #expect(has("flat", in: nil) && has("deep", in: "Kept"))
            #expect(!has("flat", in: "Group") && !has("deep", in: nil))
        }
    }

    @Test func aBundlesFolderCanBeListed() throws {
        try withBundles { platform in
            AppResources.installationFolder = platform.bundles[0].folders[0].folder.folder + "/Installed"
            defer { AppResources.installationFolder = nil }
            let names = try FileManager.default.contentsOfDirectory(atPath: Bundle.main.bundlePath)
            #expect(names.sorted() == ["Info.plist", "Kept", "Old.bundle", "en.lproj", "flat.json"])
        }
    }

    @Test(arguments: [("en", false, 10), ("de-AT", false, 20), ("en", true, 30)])
    func anImageSetFollowsTheLanguageAndTheDirection(language: String, isRightToLeft: Bool, width: Double)
        throws
    {
        let set = """
            {"images": [{"filename": "b.svg", "locale": "de"}, {"filename": "c.svg", "language-direction": "right-to-left"},
              {"filename": "a.svg", "language-direction": "left-to-right"}]}
            """
        let files = [
            "Contents.json": set.bytes, "a.svg": svg(width: 10), "b.svg": svg(width: 20),
            "c.svg": svg(width: 30),
        ]
        let placed = Dictionary(uniqueKeysWithValues: files.map { ("A.xcassets/list.imageset/" + $0, $1) })
        try withApp(placed, language: language) { platform in
            platform.scene.layoutDirection = isRightToLeft ? .rightToLeft : .leftToRight
            let picture = UIImage(named: "list")?.picture()
            #expect(picture?.size.width == CGFloat(width) && picture?.isMirrored == false)
        }
    }
}
