// In C so that users' tests, which are built without optimisation, still read references quickly.
#include "CImageDecoding.h"

#include <libdeflate.h>
#include <stdlib.h>
#include <string.h>

enum { FILTER_NONE, FILTER_SUB, FILTER_UP, FILTER_AVERAGE, FILTER_PAETH };

// Zeros before each row stand for the pixel left of the first.
enum { MARGIN = 4 };

static inline int paeth(int left, int above, int corner) {
    int to_left = abs(above - corner), to_above = abs(left - corner);
    int to_corner = abs(left + above - 2 * corner);
    if (to_left <= to_above && to_left <= to_corner) return left;
    return to_above <= to_corner ? above : corner;
}

static inline bool unfilter(
    int filter, const uint8_t *restrict in, const uint8_t *restrict above, uint8_t *restrict row,
    ptrdiff_t count, ptrdiff_t step) {
    switch (filter) {
    case FILTER_NONE:
        memcpy(row, in, (size_t)count);
        return true;
    case FILTER_SUB:
        for (ptrdiff_t i = 0; i < count; i++) row[i] = (uint8_t)(in[i] + row[i - step]);
        return true;
    case FILTER_UP:
        for (ptrdiff_t i = 0; i < count; i++) row[i] = (uint8_t)(in[i] + above[i]);
        return true;
    case FILTER_AVERAGE:
        for (ptrdiff_t i = 0; i < count; i++) row[i] = (uint8_t)(in[i] + (row[i - step] + above[i]) / 2);
        return true;
    case FILTER_PAETH:
        for (ptrdiff_t i = 0; i < count; i++) {
            row[i] = (uint8_t)(in[i] + paeth(row[i - step], above[i], above[i - step]));
        }
        return true;
    default:
        return false;
    }
}

static void expand(
    const uint8_t *restrict row, size_t width, size_t channels, const uint8_t *palette,
    uint8_t *restrict out) {
    if (channels == 4) {
        memcpy(out, row, width * 4);
    } else if (channels == 1) {
        for (size_t x = 0; x < width; x++) memcpy(out + x * 4, palette + row[x] * 4, 4);
    } else {
        uint32_t opaque, pixel;
        memcpy(&opaque, (uint8_t[]){0, 0, 0, 0xFF}, 4);
        for (size_t x = 0; x < width; x++) {
            memcpy(&pixel, row + x * 3, 4);
            pixel |= opaque;
            memcpy(out + x * 4, &pixel, 4);
        }
    }
}

static bool is_zero(const uint8_t *bytes, size_t count) {
    return bytes[0] == 0 && memcmp(bytes, bytes + 1, count - 1) == 0;
}

bool tessera_png_decode_plain(
    const uint8_t *stream, size_t length, size_t width, size_t height, size_t channels,
    const uint8_t *palette, uint8_t *pixels) {
    size_t count = width * channels, stride = width * 4, inflated_length = (count + 1) * height;
    // At the buffer's end, each filtered row has been read before finished rows grow over it.
    uint8_t *filtered = pixels + (stride + 1) * height - inflated_length;
    struct libdeflate_decompressor *decompressor = libdeflate_alloc_decompressor();
    uint8_t *scratch = calloc(2, count + 2 * MARGIN);
    bool succeeded = decompressor && scratch &&
        libdeflate_zlib_decompress(decompressor, stream, length, filtered, inflated_length, NULL) ==
            LIBDEFLATE_SUCCESS;
    for (size_t y = 0, turn = 0; succeeded && y < height; y++, filtered += count + 1) {
        uint8_t *out = pixels + y * stride;
        // Most rows of a layout's picture repeat the one above.
        if (y > 0 && (filtered[0] == FILTER_UP || filtered[0] == FILTER_PAETH) && is_zero(filtered + 1, count)) {
            memcpy(out, out - stride, stride);
            continue;
        }
        uint8_t *row = scratch + MARGIN + turn * (count + 2 * MARGIN);
        turn = 1 - turn;
        const uint8_t *above = scratch + MARGIN + turn * (count + 2 * MARGIN);
        succeeded = unfilter(filtered[0], filtered + 1, above, row, (ptrdiff_t)count, (ptrdiff_t)channels);
        expand(row, width, channels, palette, out);
    }
    free(scratch);
    libdeflate_free_decompressor(decompressor);
    return succeeded;
}
