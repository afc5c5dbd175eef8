#include "CPNGEncoding.h"
#include <stdlib.h>
#include <string.h>

enum { filter_none = 0, filter_up = 2 };

static void filter_rows(const uint8_t *pixels, size_t width, size_t rows, size_t channels, uint8_t *out) {
    for (size_t y = 0; y < rows; y++, pixels += width * 4, out += width * channels) {
        bool repeats = y > 0 && memcmp(pixels, pixels - width * 4, width * 4) == 0;
        *out++ = repeats ? filter_up : filter_none;
        if (repeats) {
            memset(out, 0, width * channels);
        } else if (channels == 4) {
            memcpy(out, pixels, width * 4);
        } else {
            for (size_t x = 0; x < width; x++) memcpy(out + x * 3, pixels + x * 4, 3);
        }
    }
}

tessera_band tessera_compress_band(const uint8_t *pixels, size_t width, size_t rows, bool has_alpha) {
    size_t channels = has_alpha ? 4 : 3;
    tessera_band band = {.filtered_count = (1 + width * channels) * rows};
    uint8_t *filtered = malloc(band.filtered_count);
    z_stream stream = {0};
    if (filtered && deflateInit2(&stream, 3, Z_DEFLATED, -MAX_WBITS, 8, Z_DEFAULT_STRATEGY) == Z_OK) {
        filter_rows(pixels, width, rows, channels, filtered);
        band.checksum = (uint32_t)adler32_z(1, filtered, band.filtered_count);
        size_t capacity = deflateBound(&stream, band.filtered_count) + 16;
        band.bytes = malloc(capacity);
        stream.next_in = filtered;
        stream.avail_in = (uInt)band.filtered_count;
        stream.next_out = band.bytes;
        stream.avail_out = (uInt)capacity;
        deflate(&stream, Z_SYNC_FLUSH);
        band.count = stream.total_out;
        deflateEnd(&stream);
    }
    free(filtered);
    return band;
}

bool tessera_is_opaque(const uint8_t *pixels, size_t count) {
    uint8_t alpha = 255;
    for (size_t index = 0; index < count; index++) alpha &= pixels[index * 4 + 3];
    return alpha == 255;
}
