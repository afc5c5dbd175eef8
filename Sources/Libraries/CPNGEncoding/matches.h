// Finds the repeats in the filtered rows of a picture that is mostly flat colours.
#pragma once
#include "block.h"

/// Writes at most `count` tokens for `count` bytes, and returns how many.
size_t tessera_find_matches(const uint8_t *rows, size_t count, size_t channels, size_t row_length, token *tokens);
