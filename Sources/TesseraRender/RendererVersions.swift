import CCairo
import CPango

/// The versions of what a picture's pixels depend on, besides Tessera.
package enum RendererVersions {
    package static var cairo: String { String(cString: cairo_version_string()) }
    package static var pango: String { String(cString: pango_version_string()) }

    /// The version in the default font's file, or `nil` if it is not installed.
    package static var inter: String? { Typesetter.interVersion }

    /// All of them on one line, such as "Cairo 1.16.0, Pango 1.50.12, Inter 4.000".
    package static var summary: String { "Cairo \(cairo), Pango \(pango), Inter \(inter ?? "missing")" }
}
