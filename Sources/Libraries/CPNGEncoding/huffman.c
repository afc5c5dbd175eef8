#include "huffman.h"
#include <stdlib.h>
#include <string.h>

static int compare(const void *first, const void *second) {
    uint64_t one = *(const uint64_t *)first, other = *(const uint64_t *)second;
    return (one > other) - (one < other);
}

/// Huffman's depths for `count` rising weights, which `weights` has room to follow with the inner nodes.
static int find_depths(uint32_t *weights, int count, uint8_t *depths) {
    int parents[2 * most_symbols], leaf = 0, inner = count, root = 2 * count - 2, deepest = 0;
    for (int node = count; node <= root; node++) {
        weights[node] = 0;
        for (int child = 0; child < 2; child++) {
            int least = leaf < count && (inner == node || weights[leaf] <= weights[inner]) ? leaf++ : inner++;
            weights[node] += weights[least];
            parents[least] = node;
        }
    }
    depths[root] = 0;
    for (int node = root - 1; node >= 0; node--) {
        depths[node] = depths[parents[node]] + 1;
        if (depths[node] > deepest) deepest = depths[node];
    }
    return deepest;
}

static void assign_words(prefix_code *code, int symbols) {
    unsigned next[17] = {0};
    for (int symbol = 0; symbol < symbols; symbol++) next[code->lengths[symbol] + 1]++;
    next[1] = 0;
    for (int length = 2; length < 16; length++) next[length] = (next[length - 1] + next[length]) << 1;
    for (int symbol = 0; symbol < symbols; symbol++) {
        unsigned length = code->lengths[symbol], word = next[length]++, reversed = 0;
        for (unsigned bit = 0; bit < length; bit++) reversed |= (word >> bit & 1) << (length - 1 - bit);
        code->words[symbol] = (uint16_t)reversed;
    }
}

void tessera_make_code(const uint32_t *counts, int symbols, int longest, prefix_code *code) {
    // Each is a count above its symbol. A complete code needs two symbols, used or not.
    uint64_t used[most_symbols];
    int count = 0;
    for (int symbol = symbols - 1; symbol >= 0; symbol--) {
        if (counts[symbol] > 0 || count + symbol < 2) used[count++] = (uint64_t)counts[symbol] << 16 | (unsigned)symbol;
    }
    qsort(used, (size_t)count, sizeof *used, compare);

    // Raising the rarest weights makes the tree shallower, and costs little because they are rare.
    uint32_t weights[2 * most_symbols], least = 1;
    uint8_t depths[2 * most_symbols];
    do {
        for (int leaf = 0; leaf < count; leaf++) weights[leaf] = used[leaf] >> 16 > least ? (uint32_t)(used[leaf] >> 16) : least;
        least *= 2;
    } while (find_depths(weights, count, depths) > longest);

    memset(code->lengths, 0, sizeof code->lengths);
    for (int leaf = 0; leaf < count; leaf++) code->lengths[used[leaf] & 0xFFFF] = depths[leaf];
    assign_words(code, symbols);
}
