// The prefix codes of deflate (RFC 1951, section 3.2.2).
#pragma once
#include <stdint.h>

enum { most_symbols = 286 };

typedef struct {
    uint8_t lengths[most_symbols];
    /// Each with its first bit lowest, as it is written.
    uint16_t words[most_symbols];
} prefix_code;

/// A complete code for the first `symbols` of `counts`, with no word longer than `longest`.
void tessera_make_code(const uint32_t *counts, int symbols, int longest, prefix_code *code);
