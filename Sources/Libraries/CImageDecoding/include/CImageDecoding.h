// The parts of decoding that Swift cannot do: libpng and libjpeg report errors by longjmp.
#ifndef C_IMAGE_DECODING_H
#define C_IMAGE_DECODING_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Why a decoder gave up.
typedef struct {
    bool is_truncated;
    char message[200];
} tessera_failure;

/// The versions of the libraries that decode photos and convert their colours, as each numbers itself.
int tessera_jpeg_version(void);
int tessera_webp_version(void);
int tessera_color_management_version(void);

/// Decodes one PNG of any kind to RGBA8, with its stored values.
typedef struct tessera_png_reader tessera_png_reader;

/// Copies a file's next `count` bytes to `out`, and says whether it had that many.
typedef bool (*tessera_png_supplier)(void *context, uint8_t *out, size_t count);

/// A reader, or null if memory ran out.
tessera_png_reader *tessera_png_reader_create(void);
void tessera_png_reader_destroy(tessera_png_reader *reader);

/// Decodes the next `rows` of a picture of `width` × `height`; of an interlaced one, that must be all of them.
///
/// After a failure, the reader can only be destroyed.
bool tessera_png_read_rows(
    tessera_png_reader *reader, tessera_png_supplier supply, void *context, uint32_t width, uint32_t height,
    uint32_t rows, uint8_t *pixels, tessera_failure *failure);

/// Decodes the image data of an 8-bit, non-interlaced PNG, several times faster than libpng does.
///
/// `channels` is 3 or 4; or 1, with a `palette` of 256 RGBA entries. `pixels` has room for
/// `height` × (4 × `width` + 1) bytes, since the stream is inflated in place.
bool tessera_png_decode_plain(
    const uint8_t *stream, size_t length, size_t width, size_t height, size_t channels,
    const uint8_t *palette, uint8_t *pixels);

typedef struct {
    uint32_t width, height;
    /// Where the EXIF data lie in the file, from their TIFF header on. The length is 0 if there are none.
    size_t exif_start, exif_length;
} tessera_photo_header;

bool tessera_jpeg_read_header(
    const uint8_t *file, size_t length, tessera_photo_header *header, tessera_failure *failure);

/// Decodes a JPEG to RGBA8 in sRGB at 1 ÷ `reduction` of its size, which rounded up is `width` × `height`.
bool tessera_jpeg_decode(
    const uint8_t *file, size_t length, uint32_t reduction, uint32_t width, uint32_t height,
    uint8_t *pixels, tessera_failure *failure);

/// Reads the header of a whole WebP file.
bool tessera_webp_read_header(
    const uint8_t *file, size_t length, tessera_photo_header *header, tessera_failure *failure);

/// Decodes a WebP, or the first frame of an animated one, to RGBA8 in sRGB.
bool tessera_webp_decode(
    const uint8_t *file, size_t length, uint32_t width, uint32_t height, uint8_t *pixels,
    tessera_failure *failure);

/// Converts `count` RGBA pixels from an RGB or grey ICC profile to sRGB.
///
/// They are left alone if the profile is sRGB in effect, or cannot be used.
void tessera_convert_to_srgb(const uint8_t *profile, size_t length, uint8_t *pixels, size_t count);

/// Converts `count` CMYK pixels to opaque RGBA in sRGB, and says whether the profile could do it.
bool tessera_convert_inks_to_srgb(
    const uint8_t *profile, size_t length, bool is_inverted, uint8_t *pixels, size_t count);

#endif
