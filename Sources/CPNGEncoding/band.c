// Filters a band's rows and compresses them.
#include "CPNGEncoding.h"
#include "deflate.h"
#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

enum { filter_none = 0, filter_up = 2, filter_paeth = 4 };

/// Whether most pixels differ from their neighbours, as in a photo. Every eighth is enough to tell.
static bool is_busy(const uint8_t *row, size_t width) {
    size_t changes = 0;
    for (size_t x = 1; x < width; x += 8) changes += memcmp(row + x * 4, row + x * 4 - 4, 4) != 0;
    return changes > width / 16;
}

static void subtract_paeth(const uint8_t *row, size_t width, size_t channels, uint8_t *out) {
    const uint8_t *above = row - width * 4;
    for (size_t channel = 0; channel < channels; channel++) {
        int left = 0, corner = 0;
        for (size_t x = 0; x < width; x++) {
            int own = row[x * 4 + channel], up = above[x * 4 + channel];
            int to_left = abs(up - corner), to_up = abs(left - corner);
            int to_corner = abs(left + up - 2 * corner);
            int other = to_up <= to_corner ? up : corner, to_other = to_up <= to_corner ? to_up : to_corner;
            out[x * channels + channel] = (uint8_t)(own - (to_left <= to_other ? left : other));
            left = own;
            corner = up;
        }
    }
}

/// Flat colours compress best unfiltered. A band's first row has nothing above it to be filtered by.
static void filter_row(const uint8_t *row, bool is_first, size_t width, size_t channels, uint8_t *out) {
    if (!is_first && memcmp(row, row - width * 4, width * 4) == 0) {
        *out++ = filter_up;
        memset(out, 0, width * channels);
    } else if (!is_first && is_busy(row, width)) {
        *out++ = filter_paeth;
        subtract_paeth(row, width, channels, out);
    } else {
        *out++ = filter_none;
        // Whole words are quicker to copy. Without alpha, each one's last byte is overwritten by the next.
        for (size_t x = 0; x < width; x++) memcpy(out + x * channels, row + x * 4, 4);
    }
}

tessera_band tessera_compress_band(uint8_t *memory, size_t width, size_t rows, bool has_alpha) {
    const uint8_t *pixels = memory + tessera_band_headroom(width, rows);
    size_t channels = has_alpha ? 4 : 3, row_length = 1 + width * channels;
    tessera_band band = {.filtered_count = row_length * rows};
    for (size_t y = 0; y < rows; y++) {
        filter_row(pixels + y * width * 4, y == 0, width, channels, memory + y * row_length);
    }
    band.checksum = libdeflate_adler32(1, memory, band.filtered_count);
    bit_stream blocks = {0};
    if (tessera_deflate_rows(memory, band.filtered_count, channels, row_length, &blocks)) {
        band.bytes = blocks.bytes;
        band.count = blocks.count;
    } else {
        free(blocks.bytes);
    }
    return band;
}

bool tessera_is_opaque(const uint8_t *pixels, size_t count) {
    uint8_t alpha = 255;
    for (size_t index = 0; index < count; index++) alpha &= pixels[index * 4 + 3];
    return alpha == 255;
}
