// The loops of the PNG writer, in C so that they are quick in a debug build too.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <zlib.h>

/// Some rows of a picture as deflate blocks. None is final and the last ends on a whole byte, so
/// bands that were compressed apart can be joined.
typedef struct {
    /// The blocks, which last until the compressor's next band; null if memory ran out.
    const uint8_t *bytes;
    size_t count;
    /// The Adler-32 and the length of the filtered rows.
    uint32_t checksum;
    size_t filtered_count;
} tessera_band;

/// The bytes to leave before a band's pixels, so that filtering overwrites only rows that it is done with.
static inline size_t tessera_band_headroom(size_t width, size_t rows) {
    return (width * 8 + rows + 63) / 64 * 64;
}

/// Compresses one picture's bands on one thread.
typedef struct tessera_compressor tessera_compressor;

/// A compressor that leaves out alpha unless `has_alpha`, or null if memory ran out.
tessera_compressor *tessera_compressor_create(size_t width, bool has_alpha);
void tessera_compressor_destroy(tessera_compressor *compressor);

/// Filters and compresses rows of straight RGBA.
///
/// `memory` holds the headroom and then the pixels, and is overwritten.
tessera_band tessera_compress_band(tessera_compressor *compressor, uint8_t *memory, size_t rows);

/// Whether every one of `count` RGBA pixels is opaque.
bool tessera_is_opaque(const uint8_t *pixels, size_t count);
