/* The character encodings of players' files, turned into UTF-8. */
#pragma once

#include "base/charset.h"
#include "base/fault.h"

/* Checks the name of an encoding, such as "utf-8", "latin1", "windows-1251" or "gb2312". */
MUST_CHECK dmk_status encoding_check(const char *name, struct fault *fault);

/* A conversion to UTF-8. Zeroed, it is closed. */
struct converter {
    charset_id charset;
    char name[32]; /* "" while it is closed */
};

/* Does nothing if it is already open for this name. False if the system does not know the name. */
bool converter_open(struct converter *converter, struct span name);

/* The same, where a failure is a fault. */
MUST_CHECK dmk_status converter_require(struct converter *converter, const char *name,
                                        struct fault *fault);
void converter_close(struct converter *converter);

/* Uses up `*text`, but for a character that is cut short at its end. */
void converter_add(struct converter *converter, struct span *text, struct buffer *out);

/* Decodes a file line by line, since files get joined together whatever their encodings. Zeroed,
 * it tells UTF-8, Windows-1252 and Windows-1251 apart. */
struct encoding {
    struct converter named; /* by the user or by the file */
    bool forced;            /* `named` applies even to lines that would pass for UTF-8 */
    struct converter western;
    struct converter cyrillic;
    int64_t cyrillic_lead; /* the evidence of the lines so far */
    bool looked_ahead;
    struct buffer scratch;
};

void encoding_free(struct encoding *encoding);

/* Adds a line as UTF-8, with U+FFFD for control characters and bytes that mean nothing.
 * `following` is whatever is at hand of the lines to come. */
MUST_CHECK dmk_status encoding_add_line(struct encoding *encoding, struct span line,
                                        struct span following, struct buffer *out,
                                        struct fault *fault);
