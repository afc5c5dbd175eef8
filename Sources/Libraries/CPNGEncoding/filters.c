#include "filters.h"
#include "CPNGEncoding.h"
#include <stdlib.h>
#include <string.h>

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

void tessera_filter_row(const uint8_t *row, bool is_first, size_t width, size_t channels, uint8_t *out) {
    if (!is_first && memcmp(row, row - width * 4, width * 4) == 0) {
        *out++ = filter_up;
        memset(out, 0, width * channels);
    } else if (!is_first && is_busy(row, width)) {
        *out++ = filter_paeth;
        subtract_paeth(row, width, channels, out);
    } else {
        // Flat colours compress best unfiltered.
        *out++ = filter_none;
        // Whole words are quicker to copy. Without alpha, each one's last byte is overwritten by the next.
        for (size_t x = 0; x < width; x++) memcpy(out + x * channels, row + x * 4, 4);
    }
}

bool tessera_is_opaque(const uint8_t *pixels, size_t count) {
    uint8_t alpha = 255;
    for (size_t index = 0; index < count; index++) alpha &= pixels[index * 4 + 3];
    return alpha == 255;
}
