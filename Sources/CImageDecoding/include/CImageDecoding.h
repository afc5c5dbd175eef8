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

/// Decodes any PNG to RGBA8 with its stored values. `pixels` has room for `width` × `height` of them.
bool tessera_png_decode(
    const uint8_t *file, size_t length, uint32_t width, uint32_t height, uint8_t *pixels,
    tessera_failure *failure);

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
} tessera_jpeg_header;

bool tessera_jpeg_read_header(
    const uint8_t *file, size_t length, tessera_jpeg_header *header, tessera_failure *failure);

/// Decodes a JPEG to RGBA8 at 1 ÷ `reduction` of its size, which rounded up is `width` × `height`.
bool tessera_jpeg_decode(
    const uint8_t *file, size_t length, uint32_t reduction, uint32_t width, uint32_t height,
    uint8_t *pixels, tessera_failure *failure);

#endif
