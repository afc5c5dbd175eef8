// Pieces of a deflate stream that can be joined in any order.
#pragma once
#include <libdeflate.h>
#include <stdbool.h>
#include <stdint.h>
#include <zlib.h>

typedef struct {
    uint8_t *bytes;
    size_t count, capacity;
} buffer;

/// libdeflate compresses, and zlib finds where its blocks lie.
typedef struct {
    struct libdeflate_compressor *deflater;
    z_stream inflater;
} piece_maker;

/// Makes room for `more` bytes after those that it holds. Returns false if memory ran out.
bool tessera_reserve(buffer *out, size_t more);

/// Appends `data` as blocks of which none is final and the last ends on a whole byte.
///
/// `data` is written over with the same bytes. Returns false if memory ran out.
bool tessera_append_piece(buffer *out, piece_maker *maker, uint8_t *data, size_t count);
