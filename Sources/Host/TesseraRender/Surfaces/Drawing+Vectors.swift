import CCairo
import TesseraBase

extension Drawing {
    /// Cairo's coordinates end at 2²³.
    private static let longestVectorSide: Double = 8_000_000

    func svg() throws -> [UInt8] {
        let text = SVGText()
        let document = try vectorFile(svgText: text) {
            cairo_svg_surface_create_for_stream($0, $1, size.width, size.height)
        }
        return SVGDocument.finish(document, text: text, size: size, title: title)
    }

    func pdf() throws -> [UInt8] {
        try vectorFile { write, closure in
            let surface = cairo_pdf_surface_create_for_stream(write, closure, size.width, size.height)
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_TITLE, title.withoutControlCharacters)
            // Cairo leaves out a date that it cannot read, and would otherwise write the time of day.
            cairo_pdf_surface_set_metadata(surface, CAIRO_PDF_METADATA_CREATE_DATE, "")
            return surface
        }
    }

    private func vectorFile(
        svgText: SVGText? = nil,
        makeSurface: (cairo_write_func_t, UnsafeMutableRawPointer) -> OpaquePointer?
    ) throws -> [UInt8] {
        guard max(size.width, size.height) <= Self.longestVectorSide else {
            throw TesseraError(
                "a side of an SVG or PDF is over the limit of \(Self.longestVectorSide.exactDescription) points"
            )
        }
        var bytes: [UInt8] = []
        try withUnsafeMutablePointer(to: &bytes) { output in
            let append: cairo_write_func_t = { output, data, count in
                output?.assumingMemoryBound(to: [UInt8].self).pointee +=
                    UnsafeBufferPointer(start: data, count: Int(count))
                return CAIRO_STATUS_SUCCESS
            }
            let surface = makeSurface(append, output)
            defer { cairo_surface_destroy(surface) }
            try Canvas.paint(self, on: surface, size: size, transform: .identity, svgText: svgText)
            cairo_surface_finish(surface)
            try Canvas.check(cairo_surface_status(surface))
        }
        return bytes
    }
}
