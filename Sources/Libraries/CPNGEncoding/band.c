// Compresses a band's rows: flat colours and text with our own encoder, and photos with libdeflate.
#include "CPNGEncoding.h"
#include "filters.h"
#include "matches.h"
#include "pieces.h"
#include <stdlib.h>

/// Tokens take eight times the room of their bytes, which only one very wide row could make too much.
enum { most_tokenized_bytes = 1 << 20 };

struct tessera_compressor {
    size_t width, channels, row_length;
    /// Made for the first band that has a photo.
    piece_maker maker;
    buffer tokens, band;
};

tessera_compressor *tessera_compressor_create(size_t width, bool has_alpha) {
    tessera_compressor *compressor = malloc(sizeof *compressor);
    size_t channels = has_alpha ? 4 : 3;
    if (compressor) *compressor = (tessera_compressor){width, channels, 1 + width * channels};
    return compressor;
}

void tessera_compressor_destroy(tessera_compressor *compressor) {
    libdeflate_free_compressor(compressor->maker.deflater);
    inflateEnd(&compressor->maker.inflater);
    free(compressor->tokens.bytes);
    free(compressor->band.bytes);
    free(compressor);
}

static bool compress_flat(tessera_compressor *compressor, const uint8_t *rows, size_t count) {
    buffer *out = &compressor->band;
    if (!tessera_reserve(&compressor->tokens, count * sizeof(token))) return false;
    if (!tessera_reserve(out, tessera_block_bound(count))) return false;
    token *tokens = (token *)compressor->tokens.bytes;
    size_t found = tessera_find_matches(rows, count, compressor->channels, compressor->row_length, tokens);
    out->count = (size_t)(tessera_write_block(tokens, found, out->bytes) - out->bytes);
    return true;
}

static bool compress_photo(tessera_compressor *compressor, uint8_t *rows, size_t count) {
    piece_maker *maker = &compressor->maker;
    if (!maker->deflater) {
        // Higher levels take twice as long, and make a picture little smaller.
        maker->deflater = libdeflate_alloc_compressor(1);
        if (!maker->deflater || inflateInit2(&maker->inflater, -MAX_WBITS) != Z_OK) return false;
    }
    return tessera_append_piece(&compressor->band, maker, rows, count);
}

tessera_band tessera_compress_band(tessera_compressor *compressor, uint8_t *memory, size_t rows) {
    size_t width = compressor->width, row_length = compressor->row_length, busy_rows = 0;
    const uint8_t *pixels = memory + tessera_band_headroom(width, rows);
    for (size_t y = 0; y < rows; y++) {
        tessera_filter_row(pixels + y * width * 4, y == 0, width, compressor->channels, memory + y * row_length);
        busy_rows += memory[y * row_length] == filter_paeth;
    }
    tessera_band band = {.filtered_count = row_length * rows};
    band.checksum = libdeflate_adler32(1, memory, band.filtered_count);
    compressor->band.count = 0;
    bool is_flat = busy_rows <= rows / 2 && band.filtered_count <= most_tokenized_bytes;
    if (is_flat ? compress_flat(compressor, memory, band.filtered_count)
                : compress_photo(compressor, memory, band.filtered_count)) {
        band.bytes = compressor->band.bytes;
        band.count = compressor->band.count;
    }
    return band;
}
