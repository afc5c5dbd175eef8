#include "CImageDecoding.h"

#include <png.h>
#include <stdio.h>
#include <stdlib.h>

struct tessera_png_reader {
    png_structp png;
    png_infop info;
    tessera_png_supplier supply;
    void *context;
    /// Zero until the header has been read.
    int passes;
};

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    tessera_png_reader *reader = png_get_io_ptr(png);
    if (!reader->supply(reader->context, out, count)) png_error(png, "the data end early");
}

static void fail(png_structp png, png_const_charp message) {
    tessera_failure *failure = png_get_error_ptr(png);
    snprintf(failure->message, sizeof failure->message, "%s", message);
    png_longjmp(png, 1);
}

static void ignore_warning(png_structp png, png_const_charp message) {
    (void)png;
    (void)message;
}

/// Returns the number of passes over the rows.
static int read_header(png_structp png, png_infop info, uint32_t width, uint32_t height) {
    // The caller has applied its own limit; libpng's would refuse a long page.
    png_set_user_limits(png, PNG_UINT_31_MAX, PNG_UINT_31_MAX);
    // Skips every chunk that does not bear on the stored values, such as text and colour profiles.
    png_set_keep_unknown_chunks(png, PNG_HANDLE_CHUNK_NEVER, NULL, -1);
    png_read_info(png, info);
    png_set_expand(png);
    png_set_strip_16(png);
    png_set_gray_to_rgb(png);
    png_set_add_alpha(png, 0xFF, PNG_FILLER_AFTER);
    int passes = png_set_interlace_handling(png);
    png_read_update_info(png, info);
    if (png_get_rowbytes(png, info) != (size_t)width * 4 || png_get_image_height(png, info) != height) {
        png_error(png, "the size is not the header's");
    }
    return passes;
}

tessera_png_reader *tessera_png_reader_create(void) {
    tessera_png_reader *reader = calloc(1, sizeof *reader);
    if (!reader) return NULL;
    reader->png = png_create_read_struct(PNG_LIBPNG_VER_STRING, NULL, NULL, NULL);
    reader->info = png_create_info_struct(reader->png);
    if (reader->info) return reader;
    tessera_png_reader_destroy(reader);
    return NULL;
}

void tessera_png_reader_destroy(tessera_png_reader *reader) {
    png_destroy_read_struct(&reader->png, &reader->info, NULL);
    free(reader);
}

bool tessera_png_read_rows(
    tessera_png_reader *reader, tessera_png_supplier supply, void *context, uint32_t width, uint32_t height,
    uint32_t rows, uint8_t *pixels, tessera_failure *failure) {
    reader->supply = supply;
    reader->context = context;
    png_set_error_fn(reader->png, failure, fail, ignore_warning);
    if (setjmp(png_jmpbuf(reader->png)) != 0) return false;
    if (reader->passes == 0) {
        png_set_read_fn(reader->png, reader, read_bytes);
        reader->passes = read_header(reader->png, reader->info, width, height);
    }
    for (int pass = 0; pass < reader->passes; pass++) {
        for (size_t y = 0; y < rows; y++) png_read_row(reader->png, pixels + y * width * 4, NULL);
    }
    return true;
}
