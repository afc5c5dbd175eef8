#include "block.h"
#include "huffman.h"
#include <string.h>

enum { end_of_block = 256, length_symbols = 286, distance_symbols = 30, header_symbols = 19 };

typedef struct {
    uint8_t *next;
    uint64_t bits;
    unsigned count;
} bit_writer;

/// A symbol, and the bits that follow its word.
typedef struct {
    unsigned symbol, extra, extra_count;
} coded;

/// Takes up to 56 bits. It stores eight bytes at a time, in the order of a little-endian machine.
static inline void put(bit_writer *out, uint64_t bits, unsigned count) {
    out->bits |= bits << out->count;
    out->count += count;
    memcpy(out->next, &out->bits, 8);
    out->next += out->count / 8;
    out->bits >>= out->count & ~7u;
    out->count &= 7;
}

static inline void put_coded(bit_writer *out, const prefix_code *code, coded value) {
    unsigned length = code->lengths[value.symbol];
    put(out, code->words[value.symbol] | (uint64_t)value.extra << length, length + value.extra_count);
}

/// Lengths and distances both have `1 << precision` symbols for each doubling.
static inline coded code_number(unsigned number, unsigned precision) {
    if (number < 2u << precision) return (coded){number, 0, 0};
    unsigned extra_count = 31 - (unsigned)__builtin_clz(number) - precision;
    return (coded){(extra_count << precision) + (number >> extra_count), number & ((1u << extra_count) - 1), extra_count};
}

static inline coded code_length(token token) {
    if (token.distance == 0) return (coded){token.length, 0, 0};
    if (token.length == longest_match) return (coded){length_symbols - 1, 0, 0};
    coded length = code_number(token.length - 3u, 2);
    length.symbol += end_of_block + 1;
    return length;
}

static inline coded code_distance(token token) { return code_number(token.distance - 1u, 1); }

/// The lengths of both codes' words, with their runs shortened. Returns how many symbols that takes.
static int code_runs(const uint8_t *lengths, int count, coded *runs) {
    int used = 0;
    for (int start = 0, run; start < count; start += run) {
        for (run = 1; start + run < count && run < 138 && lengths[start + run] == lengths[start];) run++;
        if (lengths[start] == 0 && run >= 3) {
            runs[used++] = run >= 11 ? (coded){18, (unsigned)run - 11, 7} : (coded){17, (unsigned)run - 3, 3};
        } else if (start > 0 && lengths[start - 1] == lengths[start] && run >= 3) {
            run = run < 6 ? run : 6;
            runs[used++] = (coded){16, (unsigned)run - 3, 2};
        } else {
            run = 1;
            runs[used++] = (coded){lengths[start], 0, 0};
        }
    }
    return used;
}

static void put_header(bit_writer *out, const prefix_code *lengths, const prefix_code *distances) {
    static const uint8_t order[header_symbols] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    uint8_t both[length_symbols + distance_symbols];
    memcpy(both, lengths->lengths, length_symbols);
    memcpy(both + length_symbols, distances->lengths, distance_symbols);
    coded runs[sizeof both];
    int count = code_runs(both, sizeof both, runs);
    uint32_t counts[header_symbols] = {0};
    for (int run = 0; run < count; run++) counts[runs[run].symbol]++;
    prefix_code code;
    tessera_make_code(counts, header_symbols, 7, &code);

    enum { not_final_with_own_codes = 4 };
    put(out, not_final_with_own_codes, 3);
    put(out, length_symbols - 257, 5);
    put(out, distance_symbols - 1, 5);
    put(out, header_symbols - 4, 4);
    for (int place = 0; place < header_symbols; place++) put(out, code.lengths[order[place]], 3);
    for (int run = 0; run < count; run++) put_coded(out, &code, runs[run]);
}

uint8_t *tessera_write_block(const token *tokens, size_t count, uint8_t *start) {
    uint32_t length_counts[length_symbols] = {[end_of_block] = 1}, distance_counts[distance_symbols] = {0};
    for (const token *next = tokens; next < tokens + count; next++) {
        length_counts[code_length(*next).symbol] += next->repeats;
        if (next->distance > 0) distance_counts[code_distance(*next).symbol] += next->repeats;
    }
    prefix_code lengths, distances;
    tessera_make_code(length_counts, length_symbols, 15, &lengths);
    tessera_make_code(distance_counts, distance_symbols, 15, &distances);

    bit_writer out = {start, 0, 0};
    put_header(&out, &lengths, &distances);
    for (const token *next = tokens; next < tokens + count; next++) {
        for (uint32_t repeat = 0; repeat < next->repeats; repeat++) {
            put_coded(&out, &lengths, code_length(*next));
            if (next->distance > 0) put_coded(&out, &distances, code_distance(*next));
        }
    }
    put_coded(&out, &lengths, (coded){end_of_block, 0, 0});

    // An empty stored block: three zero bits, zeros up to a whole byte, and a length with its complement.
    put(&out, 0, 3);
    put(&out, 0, -out.count & 7);
    put(&out, 0xFFFF0000, 32);
    return out.next;
}
