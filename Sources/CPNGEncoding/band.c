// Compresses a band's rows. Most rows of a layout repeat the one above, so runs of those are compressed
// once and copied, and the compressor sees only the rest.
#include "CPNGEncoding.h"
#include "filters.h"
#include "pieces.h"
#include <stdlib.h>

/// In bytes. A shorter run saves less than cutting a piece costs, and a longer one is seldom met again.
enum { shortest_run = 12 << 10, longest_run = 128 << 10, run_sizes = 16 };

struct tessera_compressor {
    size_t width, channels, row_length;
    piece_maker maker;
    /// The piece for 1, 2, 4… repeated rows, once it has been needed.
    buffer runs[run_sizes];
    buffer band;
};

tessera_compressor *tessera_compressor_create(size_t width, bool has_alpha) {
    tessera_compressor *compressor = malloc(sizeof *compressor);
    if (!compressor) return NULL;
    size_t channels = has_alpha ? 4 : 3;
    *compressor = (tessera_compressor){width, channels, 1 + width * channels};
    // Higher levels take twice as long, and make a layout's picture no smaller.
    compressor->maker.deflater = libdeflate_alloc_compressor(1);
    if (compressor->maker.deflater && inflateInit2(&compressor->maker.inflater, -MAX_WBITS) == Z_OK) {
        return compressor;
    }
    tessera_compressor_destroy(compressor);
    return NULL;
}

void tessera_compressor_destroy(tessera_compressor *compressor) {
    libdeflate_free_compressor(compressor->maker.deflater);
    inflateEnd(&compressor->maker.inflater);
    for (int size = 0; size < run_sizes; size++) free(compressor->runs[size].bytes);
    free(compressor->band.bytes);
    free(compressor);
}

/// The index in `runs` of the longest run that starts at `row`, or -1 if none is worth copying.
static int run_size(const uint8_t *row, const uint8_t *end, size_t row_length) {
    size_t length = 0;
    while (row + length < end && row[length] == filter_up && length < longest_run) length += row_length;
    int size = -1;
    while (size + 1 < run_sizes && row_length << (size + 1) <= length) size++;
    return size >= 0 && row_length << size >= shortest_run ? size : -1;
}

static bool append_rows(tessera_compressor *compressor, uint8_t *rows, const uint8_t *end) {
    buffer *out = &compressor->band;
    uint8_t *pending = rows;
    for (uint8_t *row = rows; row < end;) {
        int size = run_size(row, end, compressor->row_length);
        if (size < 0) {
            row += compressor->row_length;
            continue;
        }
        buffer *run = &compressor->runs[size];
        size_t length = compressor->row_length << size;
        if (!tessera_append_piece(out, &compressor->maker, pending, (size_t)(row - pending))) return false;
        if (run->count == 0 && !tessera_append_piece(run, &compressor->maker, row, length)) return false;
        if (!tessera_append_bytes(out, run->bytes, run->count)) return false;
        pending = row += length;
    }
    return tessera_append_piece(out, &compressor->maker, pending, (size_t)(end - pending));
}

tessera_band tessera_compress_band(tessera_compressor *compressor, uint8_t *memory, size_t rows) {
    size_t width = compressor->width, row_length = compressor->row_length;
    const uint8_t *pixels = memory + tessera_band_headroom(width, rows);
    for (size_t y = 0; y < rows; y++) {
        tessera_filter_row(pixels + y * width * 4, y == 0, width, compressor->channels, memory + y * row_length);
    }
    tessera_band band = {.filtered_count = row_length * rows};
    band.checksum = libdeflate_adler32(1, memory, band.filtered_count);
    compressor->band.count = 0;
    if (append_rows(compressor, memory, memory + band.filtered_count)) {
        band.bytes = compressor->band.bytes;
        band.count = compressor->band.count;
    }
    return band;
}
