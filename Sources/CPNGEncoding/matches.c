// Finds what in a band's rows repeats earlier bytes.
#include "deflate.h"
#include <stdlib.h>
#include <string.h>

enum { hash_bits = 12,  tokens_per_block = 1 << 15 };

typedef struct {
    /// For each hash of four bytes, the two latest places where a token began with them.
    uint32_t recent[1 << hash_bits][2];
    token tokens[tokens_per_block];
} workspace;

/// How many of the first `limit` bytes at `here` are the same `distance` back.
static inline size_t match_length(const uint8_t *here, size_t distance, size_t limit) {
    size_t length = 0;
    for (uint64_t own, earlier; length + 8 <= limit; length += 8) {
        // A match that has come this far is most often whole, which the C library finds quickest.
        if (length == 16 && memcmp(here, here - distance, limit) == 0) return limit;
        memcpy(&own, here + length, 8);
        memcpy(&earlier, here + length - distance, 8);
        if (own != earlier) return length + (size_t)__builtin_ctzll(own ^ earlier) / 8;
    }
    while (length < limit && here[length] == *(here + length - distance)) length++;
    return length;
}

typedef struct {
    token item;
    /// Roughly the bits saved over writing the same bytes as literals.
    int saving;
} choice;

static inline void consider(
    choice *best, const uint8_t *data, size_t position, size_t limit, size_t distance) {
    if (distance == 0 || distance > position || distance > farthest_match) return;
    size_t length = match_length(data + position, distance, limit);
    // A literal takes about 4 bits; a match about 10, and one more each time its distance doubles.
    int saving = (int)length * 4 - 10 - (31 - __builtin_clz((unsigned)distance));
    if (saving > best->saving) *best = (choice){{(uint16_t)length, (uint16_t)distance}, saving};
}

/// The best of: more of the last pixel, the row above, and two places that began the same way.
static inline token next_token(
    const uint8_t *data, size_t position, size_t limit, size_t pixel_length, size_t row_length,
    workspace *work) {
    choice best = {{data[position], 0}, 0};
    consider(&best, data, position, limit, pixel_length);
    if (best.item.value == longest_match || limit < 4) return best.item;
    consider(&best, data, position, limit, row_length);
    uint32_t word;
    memcpy(&word, data + position, 4);
    uint32_t *places = work->recent[word * 0x9E3779B1u >> (32 - hash_bits)];
    consider(&best, data, position, limit, position - places[0]);
    consider(&best, data, position, limit, position - places[1]);
    places[1] = places[0];
    places[0] = (uint32_t)position;
    return best.item;
}

bool tessera_deflate_rows(
    const uint8_t *data, size_t count, size_t pixel_length, size_t row_length, bit_stream *out) {
    workspace *work = malloc(sizeof *work);
    if (!work) return false;
    memset(work->recent, 0, sizeof work->recent);
    size_t token_count = 0;
    bool succeeded = true;
    for (size_t position = 0; succeeded && position < count;) {
        size_t limit = count - position < longest_match ? count - position : longest_match;
        token item = next_token(data, position, limit, pixel_length, row_length, work);
        work->tokens[token_count++] = item;
        position += item.distance ? item.value : 1;
        if (token_count == tokens_per_block || position == count) {
            succeeded = tessera_write_block(work->tokens, token_count, out);
            token_count = 0;
        }
    }
    free(work);
    if (succeeded) tessera_align_blocks(out);
    return succeeded;
}
