#include "CPixels.h"

/// Replaces each of `count` values, `step` apart, with the mean of those within `reach` of it.
static void blur_line(uint32_t *values, ptrdiff_t count, ptrdiff_t step, ptrdiff_t reach, uint32_t *line) {
    uint32_t sum = 0;
    for (ptrdiff_t index = 0; index < count; index++) line[index] = values[index * step];
    for (ptrdiff_t index = -reach; index < count; index++) {
        if (index + reach < count) sum += line[index + reach];
        if (index > reach) sum -= line[index - reach - 1];
        if (index >= 0) values[index * step] = sum / (uint32_t)(2 * reach + 1);
    }
}

void tessera_blur_shadow(uint32_t *pixels, ptrdiff_t width, ptrdiff_t height, ptrdiff_t reach, uint32_t *line,
                         uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha) {
    // Eight more bits keep the passes' rounding out of sight.
    for (ptrdiff_t index = 0; index < width * height; index++) pixels[index] = pixels[index] >> 24 << 8;
    for (int pass = 0; pass < 3; pass++) {
        for (ptrdiff_t y = 0; y < height; y++) blur_line(pixels + y * width, width, 1, reach, line);
        for (ptrdiff_t x = 0; x < width; x++) blur_line(pixels + x, height, width, reach, line);
    }
    for (ptrdiff_t index = 0; index < width * height; index++) {
        uint32_t opacity = (pixels[index] * alpha / 255 + 128) >> 8;
        pixels[index] = opacity << 24 | red * opacity / 255 << 16 | green * opacity / 255 << 8 | blue * opacity / 255;
    }
}
