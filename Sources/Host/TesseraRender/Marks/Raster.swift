import CCairo
import TesseraImage

/// Pixels in Cairo's form: a photo cut to its tile, or a colour emoji.
struct Raster: Hashable, Sendable {
    let size: PixelSize
    /// Premultiplied ARGB.
    let pixels: [UInt32]
    let isOpaque: Bool

    /// Reading every pixel would cost more than the rare collision does.
    func hash(into hasher: inout Hasher) {
        hasher.combine(size)
        hasher.combine(pixels[pixels.count / 2])
    }

    /// A surface with its own copy of the pixels, which the caller destroys.
    func makeSurface() -> OpaquePointer? {
        let format = isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32
        let surface = cairo_image_surface_create(format, Int32(size.width), Int32(size.height))
        if let data = cairo_image_surface_get_data(surface) {
            UnsafeMutableRawPointer(data).copyMemory(from: pixels, byteCount: pixels.count * 4)
            cairo_surface_mark_dirty(surface)
        }
        return surface
    }

    /// Runs `body` with a surface that borrows the pixels, and must not be written to or kept.
    func withSurface(_ body: (OpaquePointer?) -> Void) {
        pixels.withUnsafeBytes {
            let surface = cairo_image_surface_create_for_data(
                UnsafeMutableRawPointer(mutating: $0.baseAddress)?.assumingMemoryBound(to: UInt8.self),
                isOpaque ? CAIRO_FORMAT_RGB24 : CAIRO_FORMAT_ARGB32, Int32(size.width), Int32(size.height),
                Int32(size.width * 4))
            body(surface)
            cairo_surface_destroy(surface)
        }
    }
}

extension Raster {
    /// Whatever `draw` paints with a Cairo context.
    init(size: PixelSize, isOpaque: Bool, draw: (OpaquePointer?) -> Void) {
        var pixels = [UInt32](repeating: 0, count: size.width * size.height)
        pixels.withUnsafeMutableBytes {
            let surface = cairo_image_surface_create_for_data(
                $0.baseAddress?.assumingMemoryBound(to: UInt8.self), CAIRO_FORMAT_ARGB32, Int32(size.width),
                Int32(size.height), Int32(size.width * 4))
            let context = cairo_create(surface)
            draw(context)
            cairo_destroy(context)
            cairo_surface_destroy(surface)
        }
        self.init(size: size, pixels: pixels, isOpaque: isOpaque)
    }
}
