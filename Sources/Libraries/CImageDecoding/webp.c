#include "CImageDecoding.h"

#include <stdio.h>
#include <string.h>
#include <webp/demux.h>

static bool give_up(tessera_failure *failure, const char *message) {
    snprintf(failure->message, sizeof failure->message, "%s", message);
    return false;
}

/// The data of the first chunk named `name`, which lie in the file; empty if there is none.
static WebPData find_chunk(const WebPDemuxer *demuxer, const char *name) {
    WebPChunkIterator chunks;
    WebPData data = WebPDemuxGetChunk(demuxer, name, 1, &chunks) ? chunks.chunk : (WebPData){0};
    WebPDemuxReleaseChunkIterator(&chunks);
    return data;
}

bool tessera_webp_read_header(
    const uint8_t *file, size_t length, tessera_photo_header *header, tessera_failure *failure) {
    WebPDemuxState state = WEBP_DEMUX_PARSING_HEADER;
    WebPDemuxer *demuxer = WebPDemuxPartial(&(WebPData){file, length}, &state);
    if (!demuxer || state != WEBP_DEMUX_DONE) {
        WebPDemuxDelete(demuxer);
        failure->is_truncated = state != WEBP_DEMUX_PARSE_ERROR;
        return give_up(failure, "its chunks are not valid");
    }
    header->width = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_WIDTH);
    header->height = WebPDemuxGetI(demuxer, WEBP_FF_CANVAS_HEIGHT);
    WebPData exif = find_chunk(demuxer, "EXIF");
    // Some programs keep the name that precedes these data in a JPEG.
    size_t skipped = exif.size > 6 && memcmp(exif.bytes, "Exif\0", 6) == 0 ? 6 : 0;
    header->exif_start = exif.size > 0 ? (size_t)(exif.bytes - file) + skipped : 0;
    header->exif_length = exif.size - skipped;
    WebPDemuxDelete(demuxer);
    return true;
}

bool tessera_webp_decode(
    const uint8_t *file, size_t length, uint32_t width, uint32_t height, uint8_t *pixels,
    tessera_failure *failure) {
    // To this decoder, a still picture is an animation of one frame. Its default is straight RGBA.
    WebPAnimDecoder *decoder = WebPAnimDecoderNew(&(WebPData){file, length}, NULL);
    WebPAnimInfo info;
    uint8_t *frame;
    int time;
    bool succeeded = decoder && WebPAnimDecoderGetInfo(decoder, &info) && info.canvas_width == width &&
        info.canvas_height == height && WebPAnimDecoderGetNext(decoder, &frame, &time);
    if (succeeded) {
        size_t count = (size_t)width * height;
        memcpy(pixels, frame, count * 4);
        WebPData profile = find_chunk(WebPAnimDecoderGetDemuxer(decoder), "ICCP");
        tessera_convert_to_srgb(profile.bytes, profile.size, pixels, count);
    }
    WebPAnimDecoderDelete(decoder);
    return succeeded || give_up(failure, "its pixels cannot be decoded");
}
