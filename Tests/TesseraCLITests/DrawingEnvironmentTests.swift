import TesseraSystem
import TestSupport
import Testing

@Suite struct DrawingEnvironmentTests {
    @Test(arguments: ["png", "svg", "pdf"])
    func neitherLocaleNorFontSettingsChangeAByte(format: String) throws {
        try withTemporaryDirectory { folder in
            let scene =
                #"{viewport: [200.5, 150], sections: [{header: Wavy fit, items: ["直角 骨", "سلام ✓ 🎉"]}]}"#
            let fontSettings = """
                <fontconfig><dir>/usr/share/fonts</dir><match>
                <edit name="family" mode="assign_replace"><string>serif</string></edit>
                <edit name="embolden"><bool>true</bool></edit><edit name="antialias"><bool>false</bool></edit>
                </match></fontconfig>
                """
            try Files.write(fontSettings, to: folder + "/fonts.conf")
            let unusual = [
                "FONTCONFIG_FILE": folder + "/fonts.conf", "LC_ALL": "de_DE.UTF-8", "LANGUAGE": "zh_CN:ur",
                "PANGO_LANGUAGE": "zh-tw", "FC_LANG": "ko", "TZ": "Asia/Tokyo",
            ]
            let files = try [[:], unusual].map {
                try runTessera("render - -o - --format \(format)", input: scene, environment: $0).bytes
            }
            #expect(files[0].count > 1000 && Set(files).count == 1)
        }
    }
}
