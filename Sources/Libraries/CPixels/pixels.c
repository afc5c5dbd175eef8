#include "CPixels.h"

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "RGBA bytes are written as ABGR words");

void tessera_straighten(uint32_t *pixels, size_t count) {
    uint32_t common = UINT32_MAX;
    for (size_t index = 0; index < count; index++) {
        uint32_t pixel = pixels[index], red_and_blue = pixel & 0x00FF00FF;
        common &= pixel;
        pixels[index] = (pixel & 0xFF00FF00) | red_and_blue >> 16 | red_and_blue << 16;
    }
    if (common >> 24 == 255) return;
    for (uint8_t *pixel = (uint8_t *)pixels; count > 0; count--, pixel += 4) {
        unsigned alpha = pixel[3];
        if (alpha == 0 || alpha == 255) continue;
        for (int channel = 0; channel < 3; channel++) {
            unsigned value = (pixel[channel] * 255u + alpha / 2) / alpha;
            pixel[channel] = value < 255 ? (uint8_t)value : 255;
        }
    }
}

bool tessera_premultiply(const uint8_t *source, size_t step, uint32_t *pixels, size_t count) {
    uint32_t common = 255;
    for (size_t index = 0; index < count; index++) {
        const uint8_t *pixel = source + index * step * 4;
        uint32_t alpha = pixel[3];
        common &= alpha;
        pixels[index] = alpha << 24 | (pixel[0] * alpha + 127) / 255 << 16 |
                        (pixel[1] * alpha + 127) / 255 << 8 | (pixel[2] * alpha + 127) / 255;
    }
    return common == 255;
}
