/* Pictures as the bytes of a file. */
#pragma once

#include "base/fault.h"
#include "picture/canvas.h"

enum picture_format { PICTURE_SVG, PICTURE_PNG, PICTURE_PDF, PICTURE_GIF, PICTURE_FORMAT_COUNT };

struct picture_options {
    enum picture_format format;
    int pixels;   /* the width, or 0 for the one that suits the picture */
    int delay_ms; /* between the frames of a GIF */
};

/* By the ending of a file's name, in any case. */
MUST_CHECK dmk_status picture_format_of(const char *path, enum picture_format *format,
                                        struct fault *fault);

/* Adds the file to `out`. SVG and PNG hold the first page, and PDF and GIF all of them. */
MUST_CHECK dmk_status picture_encode(const struct picture *picture, struct picture_options options,
                                     struct buffer *out, struct fault *fault);
