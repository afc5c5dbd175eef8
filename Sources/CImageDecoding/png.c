#include "CImageDecoding.h"

#include <png.h>
#include <stdio.h>
#include <string.h>

typedef struct {
    const uint8_t *next;
    size_t remaining;
} source;

static void read_bytes(png_structp png, png_bytep out, size_t count) {
    source *input = png_get_io_ptr(png);
    if (count > input->remaining) png_error(png, "the data end early");
    memcpy(out, input->next, count);
    input->next += count;
    input->remaining -= count;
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

static void read_pixels(png_structp png, png_infop info, uint32_t width, uint32_t height, uint8_t *pixels) {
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
    size_t stride = (size_t)width * 4;
    if (png_get_rowbytes(png, info) != stride || png_get_image_height(png, info) != height) {
        png_error(png, "the size is not the header's");
    }
    for (int pass = 0; pass < passes; pass++) {
        for (size_t y = 0; y < height; y++) png_read_row(png, pixels + y * stride, NULL);
    }
}

bool tessera_png_decode(
    const uint8_t *file, size_t length, uint32_t width, uint32_t height, uint8_t *pixels,
    tessera_failure *failure) {
    source input = {file, length};
    png_structp png = png_create_read_struct(PNG_LIBPNG_VER_STRING, failure, fail, ignore_warning);
    png_infop info = png_create_info_struct(png);
    volatile bool succeeded = false;
    if (info) {
        if (setjmp(png_jmpbuf(png)) == 0) {
            png_set_read_fn(png, &input, read_bytes);
            read_pixels(png, info, width, height, pixels);
            succeeded = true;
        }
    }
    png_destroy_read_struct(&png, &info, NULL);
    return succeeded;
}
