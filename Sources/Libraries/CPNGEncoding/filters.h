// PNG's row filters.
#pragma once
#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

enum { filter_none = 0, filter_up = 2, filter_paeth = 4 };

/// Writes a row of RGBA as its filter's number and `width` × `channels` bytes, and may spoil one more.
///
/// Only a row that repeats the one above gets `filter_up`. A band's first row has none to be filtered by.
void tessera_filter_row(const uint8_t *row, bool is_first, size_t width, size_t channels, uint8_t *out);
