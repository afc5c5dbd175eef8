// One deflate block with codes of its own (RFC 1951, section 3.2.7).
#pragma once
#include <stddef.h>
#include <stdint.h>

enum { longest_match = 258, furthest_match = 32768 };

/// A byte, or some copies of earlier bytes.
typedef struct {
    /// How often it occurs in a row.
    uint32_t repeats;
    /// The byte itself if `distance` is 0.
    uint16_t length;
    uint16_t distance;
} token;

/// Enough room for the block of any tokens that stand for `count` bytes.
static inline size_t tessera_block_bound(size_t count) { return 2 * count + 1024; }

/// Writes a block that is not final, pads it to a whole byte, and returns its end.
uint8_t *tessera_write_block(const token *tokens, size_t count, uint8_t *out);
