// Conversions between Cairo's pixels (premultiplied ARGB words) and a bitmap's (straight RGBA bytes),
// in C so that they are quick in a debug build too.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/// Rewrites `count` of Cairo's pixels as a bitmap's.
void tessera_straighten(uint32_t *pixels, size_t count);

/// Writes every `step`th of a bitmap's pixels as Cairo's, `count` in all. Returns whether all are opaque.
bool tessera_premultiply(const uint8_t *source, size_t step, uint32_t *pixels, size_t count);

/// Blurs the opacity of Cairo's pixels with three box filters that reach `reach` each way, and gives them one
/// colour. `line` is room for the longer side.
void tessera_blur_shadow(uint32_t *pixels, ptrdiff_t width, ptrdiff_t height, ptrdiff_t reach, uint32_t *line,
                         uint8_t red, uint8_t green, uint8_t blue, uint8_t alpha);
