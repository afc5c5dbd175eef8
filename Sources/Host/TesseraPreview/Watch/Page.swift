import TesseraSystem

/// The live preview's page. Its files are compiled in, so that the command needs none beside it.
enum Page {
    static let style: [UInt8] = PackageResources.page_css
    /// The three scripts share their top-level names, and so are served as one module.
    static let script: [UInt8] =
        PackageResources.drawing_js + PackageResources.scrolling_js + PackageResources.inspecting_js

    static func html(title: String) -> String {
        String(
            template: PackageResources.page_html,
            values: [
                "title": title.escapedForMarkup,
                "devices": Device.allCases.map { "<option>\($0.name)</option>" }.joined(),
            ])
    }
}
