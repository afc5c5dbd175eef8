// Writes tokens as deflate's dynamic Huffman blocks.
#include "deflate.h"
#include <stdlib.h>
#include <string.h>

enum { literal_symbols = 286, distance_symbols = 30, header_symbols = 19, end_of_block = 256 };

typedef struct {
    uint32_t frequencies[literal_symbols];
    uint8_t lengths[literal_symbols];
    uint16_t codes[literal_symbols];
} alphabet;

/// A symbol and the extra bits that follow its code.
typedef struct {
    unsigned symbol, extra, extra_count;
} coded;

_Static_assert(__BYTE_ORDER__ == __ORDER_LITTLE_ENDIAN__, "bits are stored a word at a time");

/// Stores a whole word, of which only the finished bytes count.
static inline void put(bit_stream *out, unsigned bits, unsigned count) {
    uint64_t pending = out->pending | (uint64_t)bits << out->pending_count;
    unsigned total = out->pending_count + count;
    size_t position = out->count;
    memcpy(out->bytes + position, &pending, sizeof pending);
    out->count = position + total / 8;
    out->pending = pending >> (total & ~7u);
    out->pending_count = total % 8;
}

static inline void put_coded(bit_stream *out, const alphabet *letters, coded item) {
    unsigned length = letters->lengths[item.symbol];
    put(out, letters->codes[item.symbol] | item.extra << length, length + item.extra_count);
}

/// Lengths and distances are coded as small floats: `kept` bits after the leading one choose the symbol.
static inline coded code_number(unsigned number, unsigned kept, unsigned first_symbol) {
    unsigned extra_count = number >> kept ? 31 - (unsigned)__builtin_clz(number) - kept : 0;
    unsigned symbol = first_symbol + (extra_count << kept) + (number >> extra_count);
    return (coded){symbol, number & ((1u << extra_count) - 1), extra_count};
}

static inline coded code_value(token item) {
    if (item.distance == 0) return (coded){item.value, 0, 0};
    if (item.value == longest_match) return (coded){literal_symbols - 1, 0, 0};
    return code_number(item.value - shortest_match, 2, end_of_block + 1);
}

static inline coded code_distance(token item) { return code_number(item.distance - 1u, 1, 0); }

static int ascending(const void *first, const void *second) {
    uint32_t a = *(const uint32_t *)first, b = *(const uint32_t *)second;
    return (a > b) - (a < b);
}

/// Huffman's algorithm, with the weights flattened until no code is longer than `limit`.
static void choose_lengths(alphabet *letters, unsigned count, unsigned limit) {
    enum { symbol_bits = 9 };
    uint32_t leaves[literal_symbols], weights[2 * literal_symbols];
    unsigned parents[2 * literal_symbols], depths[2 * literal_symbols], leaf_count = 0;
    for (unsigned symbol = 0; symbol < count; symbol++) {
        // Decoders want a complete code, which takes two symbols.
        uint32_t frequency = letters->frequencies[symbol];
        if (frequency > 0 || symbol < 2) leaves[leaf_count++] = frequency << symbol_bits | symbol;
    }
    qsort(leaves, leaf_count, sizeof *leaves, ascending);
    unsigned root = 2 * leaf_count - 2, longest = limit + 1;
    for (unsigned flattening = 0; longest > limit; flattening++) {
        for (unsigned leaf = 0; leaf < leaf_count; leaf++) {
            weights[leaf] = (leaves[leaf] >> symbol_bits >> flattening) + 1;
        }
        // Leaves and branches are both in order of weight, so the lightest is at the head of one of them.
        for (unsigned leaf = 0, branch = leaf_count, next = leaf_count; next <= root; next++) {
            weights[next] = 0;
            for (int side = 0; side < 2; side++) {
                bool takes_leaf = leaf < leaf_count && (branch == next || weights[leaf] <= weights[branch]);
                unsigned child = takes_leaf ? leaf++ : branch++;
                parents[child] = next;
                weights[next] += weights[child];
            }
        }
        depths[root] = longest = 0;
        for (unsigned node = root; node-- > 0;) {
            depths[node] = depths[parents[node]] + 1;
            if (depths[node] > longest) longest = depths[node];
        }
    }
    for (unsigned leaf = 0; leaf < leaf_count; leaf++) {
        letters->lengths[leaves[leaf] & ((1 << symbol_bits) - 1)] = (uint8_t)depths[leaf];
    }
}

/// Canonical codes, reversed because deflate sends a code's highest bit first.
static void make_codes(alphabet *letters, unsigned count, unsigned limit) {
    choose_lengths(letters, count, limit);
    for (unsigned length = 1, code = 0; length <= limit; length++, code <<= 1) {
        for (unsigned symbol = 0; symbol < count; symbol++) {
            if (letters->lengths[symbol] != length) continue;
            letters->codes[symbol] = (uint16_t)(__builtin_bitreverse32(code++) >> (32 - length));
        }
    }
}

/// Appends code lengths to `items`, with each run of zeros as one item. Returns the new count.
static size_t code_lengths(const uint8_t *lengths, unsigned length_count, coded *items, size_t count) {
    for (unsigned index = 0, zeros; index < length_count; index += zeros < 3 ? 1 : zeros) {
        for (zeros = 0; zeros < 138 && index + zeros < length_count && !lengths[index + zeros];) zeros++;
        items[count++] = zeros >= 11  ? (coded){18, zeros - 11, 7}
                         : zeros >= 3 ? (coded){17, zeros - 3, 3}
                                      : (coded){lengths[index], 0, 0};
    }
    return count;
}

static void write_header(const alphabet *literals, const alphabet *distances, bit_stream *out) {
    static const uint8_t order[] = {16, 17, 18, 0, 8, 7, 9, 6, 10, 5, 11, 4, 12, 3, 13, 2, 14, 1, 15};
    coded items[literal_symbols + distance_symbols];
    size_t count = code_lengths(literals->lengths, literal_symbols, items, 0);
    count = code_lengths(distances->lengths, distance_symbols, items, count);
    alphabet header = {0};
    for (size_t index = 0; index < count; index++) header.frequencies[items[index].symbol]++;
    make_codes(&header, header_symbols, 7);

    put(out, 0, 1);  // Not the final block.
    put(out, 2, 2);  // Dynamic codes.
    put(out, literal_symbols - 257, 5);
    put(out, distance_symbols - 1, 5);
    put(out, header_symbols - 4, 4);
    for (unsigned index = 0; index < header_symbols; index++) put(out, header.lengths[order[index]], 3);
    for (size_t index = 0; index < count; index++) put_coded(out, &header, items[index]);
}

bool tessera_write_block(const token *tokens, size_t count, bit_stream *out) {
    // A token is at most 48 bits. The header, the end and an aligning block are under 1024 bytes.
    size_t needed = out->count + count * 6 + 1024;
    if (needed > out->capacity) {
        uint8_t *bytes = realloc(out->bytes, needed);
        if (!bytes) return false;
        out->bytes = bytes;
        out->capacity = needed;
    }
    alphabet literals = {.frequencies[end_of_block] = 1}, distances = {0};
    for (const token *item = tokens; item < tokens + count; item++) {
        literals.frequencies[code_value(*item).symbol]++;
        if (item->distance) distances.frequencies[code_distance(*item).symbol]++;
    }
    make_codes(&literals, literal_symbols, 15);
    make_codes(&distances, distance_symbols, 15);
    write_header(&literals, &distances, out);
    for (const token *item = tokens; item < tokens + count; item++) {
        put_coded(out, &literals, code_value(*item));
        if (item->distance) put_coded(out, &distances, code_distance(*item));
    }
    put_coded(out, &literals, (coded){end_of_block, 0, 0});
    return true;
}

void tessera_align_blocks(bit_stream *out) {
    put(out, 0, 3);
    put(out, 0, (8 - out->pending_count) % 8);
    put(out, 0, 16);
    put(out, 0xFFFF, 16);
}
