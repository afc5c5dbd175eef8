// Deflate (RFC 1951) for rows of pixels.
//
// A layout's picture is mostly long runs of one colour. General compressors index every byte of
// them, which takes most of a render's time, or skip them and then point far back, which costs bits.
// Knowing the length of a pixel and of a row finds the near matches at once.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { shortest_match = 3, longest_match = 258, farthest_match = 32768 };

/// A copy of `value` bytes from `distance` back or, where `distance` is 0, the byte `value`.
typedef struct {
    uint16_t value, distance;
} token;

/// A growing string of bits, lowest first.
typedef struct {
    uint8_t *bytes;
    size_t count, capacity;
    uint64_t pending;
    unsigned pending_count;
} bit_stream;

/// Appends `data` as blocks that end on a whole byte. Returns false if memory ran out.
bool tessera_deflate_rows(
    const uint8_t *data, size_t count, size_t pixel_length, size_t row_length, bit_stream *out);

/// Appends a block with Huffman codes made for `tokens`. Returns false if memory ran out.
bool tessera_write_block(const token *tokens, size_t count, bit_stream *out);

/// Appends an empty stored block, which ends on a whole byte. It must follow another block.
void tessera_align_blocks(bit_stream *out);
