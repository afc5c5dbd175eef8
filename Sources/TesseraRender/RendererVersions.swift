import CCairo
import CPango

/// The versions of what a picture's pixels depend on, besides Tessera.
package enum RendererVersions {
    package static var cairo: String { String(cString: cairo_version_string()) }
    package static var pango: String { String(cString: pango_version_string()) }

    package static var freeType: String {
        var library: FT_Library?
        var (major, minor, patch): (FT_Int, FT_Int, FT_Int) = (0, 0, 0)
        FT_Init_FreeType(&library)
        FT_Library_Version(library, &major, &minor, &patch)
        FT_Done_FreeType(library)
        return "\(major).\(minor).\(patch)"
    }

    /// The version in the default font's file, or `nil` if it is not installed.
    package static var inter: String? { Typesetter.interVersion }

    /// All of them on one line.
    package static var summary: String {
        "Cairo \(cairo), Pango \(pango), FreeType \(freeType), Inter \(inter ?? "missing")"
    }
}
