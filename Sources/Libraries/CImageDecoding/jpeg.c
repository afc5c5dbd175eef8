#include "CImageDecoding.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

#include <jerror.h>

// Real photos have about ten scans. Each is a pass over the picture, so thousands would hang.
enum { SCAN_LIMIT = 200 };

typedef struct {
    struct jpeg_decompress_struct jpeg;
    struct jpeg_error_mgr errors;
    struct jpeg_progress_mgr progress;
    jmp_buf escape;
    const uint8_t *file;
    tessera_photo_header header;
    tessera_failure *failure;
} decoder;

static void give_up(decoder *self, const char *message) {
    snprintf(self->failure->message, sizeof self->failure->message, "%s", message);
    longjmp(self->escape, 1);
}

static void fail(j_common_ptr jpeg) {
    decoder *self = jpeg->client_data;
    char message[JMSG_LENGTH_MAX];
    jpeg->err->format_message(jpeg, message);
    self->failure->is_truncated = jpeg->err->msg_code == JWRN_JPEG_EOF;
    give_up(self, message);
}

// libjpeg only warns of missing data, and paints the rest grey.
static void fail_if_data_are_missing(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && (code == JWRN_JPEG_EOF || code == JWRN_HIT_MARKER)) fail(jpeg);
}

static void limit_scans(j_common_ptr jpeg) {
    decoder *self = jpeg->client_data;
    if (self->jpeg.input_scan_number > SCAN_LIMIT) give_up(self, "it has too many scans");
}

static boolean note_exif(j_decompress_ptr jpeg) {
    static const char name[] = "Exif\0";
    decoder *self = jpeg->client_data;
    const uint8_t *segment = jpeg->src->next_input_byte;
    size_t available = jpeg->src->bytes_in_buffer, start = 2 + sizeof name;
    size_t length = available < 2 ? SIZE_MAX : (size_t)segment[0] << 8 | segment[1];
    if (length > available) ERREXIT(jpeg, JWRN_JPEG_EOF);
    if (self->header.exif_length == 0 && length > start && memcmp(segment + 2, name, sizeof name) == 0) {
        self->header.exif_start = (size_t)(segment - self->file) + start;
        self->header.exif_length = length - start;
    }
    jpeg->src->skip_input_data(jpeg, (long)length);
    return TRUE;
}

static void read_header(decoder *self, size_t length) {
    self->jpeg.err = jpeg_std_error(&self->errors);
    self->jpeg.client_data = self;
    self->errors.error_exit = fail;
    self->errors.emit_message = fail_if_data_are_missing;
    jpeg_create_decompress(&self->jpeg);
    self->progress.progress_monitor = limit_scans;
    self->jpeg.progress = &self->progress;
    jpeg_mem_src(&self->jpeg, self->file, length);
    jpeg_set_marker_processor(&self->jpeg, JPEG_APP0 + 1, note_exif);
    jpeg_save_markers(&self->jpeg, JPEG_APP0 + 2, 0xFFFF);
    jpeg_read_header(&self->jpeg, TRUE);
    self->header.width = self->jpeg.image_width;
    self->header.height = self->jpeg.image_height;
}

// Adobe's files, which are nearly all CMYK files, store each ink inverted.
static void convert_inks(uint8_t *pixel, size_t count, bool is_inverted) {
    int flip = is_inverted ? 0 : 0xFF;
    for (; count > 0; count--, pixel += 4) {
        for (int i = 0; i < 3; i++) pixel[i] = (uint8_t)(((pixel[i] ^ flip) * (pixel[3] ^ flip) + 127) / 255);
        pixel[3] = 0xFF;
    }
}

static void read_pixels(decoder *self, uint32_t reduction, uint32_t width, uint32_t height, uint8_t *pixels) {
    j_decompress_ptr jpeg = &self->jpeg;
    bool has_inks = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = has_inks ? JCS_CMYK : JCS_EXT_RGBA;
    jpeg->scale_num = 1;
    jpeg->scale_denom = reduction;
    jpeg_calc_output_dimensions(jpeg);
    if (jpeg->output_width != width || jpeg->output_height != height) {
        give_up(self, "the size is not the header's");
    }
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < height) {
        JSAMPROW row = pixels + (size_t)jpeg->output_scanline * width * 4;
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    size_t count = (size_t)width * height;
    JOCTET *profile = NULL;
    unsigned int length = 0;
    jpeg_read_icc_profile(jpeg, &profile, &length);
    if (!has_inks) {
        tessera_convert_to_srgb(profile, length, pixels, count);
    } else if (!tessera_convert_inks_to_srgb(profile, length, jpeg->saw_Adobe_marker, pixels, count)) {
        convert_inks(pixels, count, jpeg->saw_Adobe_marker);
    }
    free(profile);
}

// `self` lives in the caller's frame, because longjmp may spoil the changed locals of this one.
static bool run(
    decoder *self, size_t length, uint32_t reduction, uint32_t width, uint32_t height, uint8_t *pixels) {
    volatile bool succeeded = false;
    if (setjmp(self->escape) == 0) {
        read_header(self, length);
        if (pixels) read_pixels(self, reduction, width, height, pixels);
        succeeded = true;
    }
    jpeg_destroy_decompress(&self->jpeg);
    return succeeded;
}

bool tessera_jpeg_read_header(
    const uint8_t *file, size_t length, tessera_photo_header *header, tessera_failure *failure) {
    decoder self = {.file = file, .failure = failure};
    bool succeeded = run(&self, length, 1, 0, 0, NULL);
    *header = self.header;
    return succeeded;
}

bool tessera_jpeg_decode(
    const uint8_t *file, size_t length, uint32_t reduction, uint32_t width, uint32_t height,
    uint8_t *pixels, tessera_failure *failure) {
    decoder self = {.file = file, .failure = failure};
    return run(&self, length, reduction, width, height, pixels);
}
