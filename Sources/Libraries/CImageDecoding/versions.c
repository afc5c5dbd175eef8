#include "CImageDecoding.h"
#include <stdio.h>

#include <jpeglib.h>
#include <lcms2.h>
#include <webp/decode.h>

// libjpeg has no call for its version, so this is the one that the command was built with.
int tessera_jpeg_version(void) {
#ifdef LIBJPEG_TURBO_VERSION_NUMBER
    return LIBJPEG_TURBO_VERSION_NUMBER;
#else
    return JPEG_LIB_VERSION;
#endif
}

int tessera_webp_version(void) { return WebPGetDecoderVersion(); }

int tessera_color_management_version(void) { return cmsGetEncodedCMMversion(); }
