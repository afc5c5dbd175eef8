#include "CImageDecoding.h"

#include <lcms2.h>
#include <stdlib.h>
#include <string.h>

/// A transform to sRGB as RGBA8, or null unless the profile is a sound one for `space`.
static cmsHTRANSFORM make_transform(
    const uint8_t *profile, size_t length, cmsColorSpaceSignature space, cmsUInt32Number format) {
    cmsHPROFILE source = length > 0 ? cmsOpenProfileFromMem(profile, (cmsUInt32Number)length) : NULL;
    if (!source) return NULL;
    cmsHTRANSFORM transform = NULL;
    cmsHPROFILE target = cmsGetColorSpace(source) == space ? cmsCreate_sRGBProfile() : NULL;
    if (target) {
        transform = cmsCreateTransform(source, format, target, TYPE_RGBA_8, INTENT_PERCEPTUAL, 0);
        cmsCloseProfile(target);
    }
    cmsCloseProfile(source);
    return transform;
}

// The many profiles that stand for sRGB differ from it by rounding, which must not change a photo's pixels.
static bool is_near(const uint8_t *first, const uint8_t *second, size_t count) {
    for (size_t i = 0; i < count; i++) {
        if (abs(first[i] - second[i]) > 2) return false;
    }
    return true;
}

static void convert_color(cmsHTRANSFORM transform, uint8_t *pixels, size_t count) {
    // Dark channels beside bright ones magnify rounding, so the samples keep away from black.
    static const uint8_t levels[] = {48, 96, 144, 200, 255};
    enum { SAMPLES = 5 * 5 * 5 };
    uint8_t samples[SAMPLES * 4], converted[SAMPLES * 4];
    for (int i = 0; i < SAMPLES; i++) {
        memcpy(samples + i * 4, (uint8_t[]){levels[i % 5], levels[i / 5 % 5], levels[i / 25], 0xFF}, 4);
    }
    memcpy(converted, samples, sizeof samples);
    cmsDoTransform(transform, converted, converted, SAMPLES);
    // Little CMS does not write alpha, so converting in place keeps it.
    if (!is_near(samples, converted, sizeof samples)) cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
}

static void convert_gray(cmsHTRANSFORM transform, uint8_t *pixels, size_t count) {
    uint8_t levels[256], converted[256 * 4], table[256];
    for (int i = 0; i < 256; i++) levels[i] = (uint8_t)i;
    cmsDoTransform(transform, levels, converted, 256);
    for (int i = 0; i < 256; i++) table[i] = converted[i * 4 + 1];
    if (is_near(levels, table, 256)) return;
    for (size_t i = 0; i < count * 4; i++) {
        if (i % 4 != 3) pixels[i] = table[pixels[i]];
    }
}

void tessera_convert_to_srgb(const uint8_t *profile, size_t length, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform = make_transform(profile, length, cmsSigRgbData, TYPE_RGBA_8);
    if (transform) {
        convert_color(transform, pixels, count);
    } else if ((transform = make_transform(profile, length, cmsSigGrayData, TYPE_GRAY_8))) {
        convert_gray(transform, pixels, count);
    }
    if (transform) cmsDeleteTransform(transform);
}

bool tessera_convert_inks_to_srgb(
    const uint8_t *profile, size_t length, bool is_inverted, uint8_t *pixels, size_t count) {
    cmsHTRANSFORM transform =
        make_transform(profile, length, cmsSigCmykData, is_inverted ? TYPE_CMYK_8_REV : TYPE_CMYK_8);
    if (!transform) return false;
    cmsDoTransform(transform, pixels, pixels, (cmsUInt32Number)count);
    cmsDeleteTransform(transform);
    for (size_t i = 0; i < count; i++) pixels[i * 4 + 3] = 0xFF;
    return true;
}
