// libdeflate writes only whole streams, so each is reopened: its last block is unmarked and then aligned.
#include "pieces.h"
#include <stdlib.h>
#include <string.h>

/// What `inflate` reports in `data_type` when it stops between blocks.
enum { unused_bits = 63, was_final_block = 64, is_between_blocks = 128 };

bool tessera_reserve(buffer *out, size_t more) {
    if (out->count + more <= out->capacity) return true;
    size_t capacity = out->count * 2 + more;
    uint8_t *bytes = realloc(out->bytes, capacity);
    if (!bytes) return false;
    out->bytes = bytes;
    out->capacity = capacity;
    return true;
}

static bool append_bytes(buffer *out, const uint8_t *bytes, size_t count) {
    if (!tessera_reserve(out, count)) return false;
    memcpy(out->bytes + out->count, bytes, count);
    out->count += count;
    return true;
}

static void clear_bit(uint8_t *bytes, size_t bit) { bytes[bit / 8] &= (uint8_t) ~(1 << bit % 8); }

/// The bits at which the stream's final block starts and ends. Only decoding it can tell.
static bool find_final_block(z_stream *inflater, size_t *start, size_t *end) {
    *start = 0;
    while (inflate(inflater, Z_BLOCK) == Z_OK) {
        if (!(inflater->data_type & is_between_blocks)) continue;
        *end = inflater->total_in * 8 - (size_t)(inflater->data_type & unused_bits);
        if (inflater->data_type & was_final_block) return true;
        *start = *end;
    }
    return false;
}

bool tessera_append_piece(buffer *out, piece_maker *maker, uint8_t *data, size_t count) {
    if (count == 0) return true;
    size_t most = libdeflate_deflate_compress_bound(maker->deflater, count), start, end;
    if (!tessera_reserve(out, most + 1)) return false;
    uint8_t *stream = out->bytes + out->count;
    z_stream *inflater = &maker->inflater;
    inflateReset(inflater);
    inflater->avail_in = (uInt)libdeflate_deflate_compress(maker->deflater, data, count, stream, most);
    inflater->next_in = stream;
    inflater->avail_out = (uInt)count;
    inflater->next_out = data;
    if (!find_final_block(inflater, &start, &end)) return false;
    clear_bit(stream, start);

    // An empty stored block: three zero bits, zeros up to a whole byte, and a length with its complement.
    static const uint8_t no_length[] = {0x00, 0x00, 0xFF, 0xFF};
    size_t aligned = (end + 3 + 7) / 8;
    for (size_t bit = end; bit < aligned * 8; bit++) clear_bit(stream, bit);
    out->count += aligned;
    return append_bytes(out, no_length, sizeof no_length);
}
