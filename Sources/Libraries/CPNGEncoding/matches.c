// A general compressor looks every byte up. Here nearly every byte repeats the pixel before it or the one above,
// so those are compared a word at a time, and only the start of each match goes into a table.
#include "matches.h"
#include <string.h>

enum { table_bits = 12, shortest_match = 4 };

static inline uint32_t load32(const uint8_t *bytes) {
    uint32_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

static inline uint64_t load64(const uint8_t *bytes) {
    uint64_t word;
    memcpy(&word, bytes, sizeof word);
    return word;
}

/// How many of the `most` bytes from `position` repeat those `distance` before; 0 if fewer than four do.
static inline size_t match_length(const uint8_t *rows, size_t position, size_t distance, size_t most) {
    if (distance == 0 || distance > position || distance > furthest_match) return 0;
    const uint8_t *own = rows + position, *earlier = own - distance;
    if (load32(own) != load32(earlier)) return 0;
    size_t length = shortest_match;
    for (; length + 8 <= most; length += 8) {
        uint64_t difference = load64(own + length) ^ load64(earlier + length);
        if (difference) return length + (size_t)__builtin_ctzll(difference) / 8;
    }
    while (length < most && own[length] == earlier[length]) length++;
    return length;
}

size_t tessera_find_matches(const uint8_t *rows, size_t count, size_t channels, size_t row_length, token *tokens) {
    // The last two places at which each hash began a token.
    uint32_t seen[1 << table_bits][2] = {{0}};
    token *next = tokens;
    size_t position = 0;
    while (position + shortest_match <= count) {
        size_t left = count - position, distance = channels, length = match_length(rows, position, channels, left);
        if (length >= longest_match) {
            // A run of one byte, such as a repeated row's zeros, decodes several times faster at a distance of 1.
            if (match_length(rows, position, 1, shortest_match) > 0) distance = 1;
            *next++ = (token){(uint32_t)(length / longest_match), longest_match, (uint16_t)distance};
            position += length - length % longest_match;
            continue;
        }
        uint32_t *places = seen[load32(rows + position) * 0x9E3779B1u >> (32 - table_bits)];
        const size_t candidates[] = {row_length, position - places[0], position - places[1]};
        places[1] = places[0];
        places[0] = (uint32_t)position;
        // A run's distance takes fewer bits, so another match must be a little longer to beat it.
        size_t to_beat = length > 0 ? length + 2 : 0;
        for (int index = 0; index < 3; index++) {
            size_t found = match_length(rows, position, candidates[index], left < longest_match ? left : longest_match);
            if (found <= to_beat) continue;
            to_beat = length = found;
            distance = candidates[index];
        }
        *next++ = length > 0 ? (token){1, (uint16_t)length, (uint16_t)distance} : (token){1, rows[position], 0};
        position += length > 0 ? length : 1;
    }
    while (position < count) *next++ = (token){1, rows[position++], 0};
    return (size_t)(next - tokens);
}
