/* Cuts a stream into lines, in bounded memory, however the reads fall. */
#pragma once

#include "base/text.h"

enum { LONGEST_LINE = 1 << 16 };

enum line_end {
    LINE_ENDS_IN_NEWLINE, /* LF, CR or both */
    LINE_ENDS_IN_NUL
};

/* Set `line_end`, and zero the rest. */
struct line_reader {
    enum line_end line_end;
    size_t start; /* the bytes that are held lie from here to `end` */
    size_t end;
    size_t searched; /* no line ends before this */
    char bytes[LONGEST_LINE];
};

/* Takes the next whole line that is not blank, and trims it. It lasts until room is made. */
bool line_reader_take(struct line_reader *reader, struct span *line);

/* Takes what is left of an unfinished line, as at the end of the stream. */
struct span line_reader_take_rest(struct line_reader *reader);

/* Whether one line has taken all the room, so that it must be given up before the next fill. */
static inline bool line_reader_is_full(const struct line_reader *reader)
{
    return reader->end - reader->start == LONGEST_LINE;
}

/* Gives the place for more bytes, and how many fit there. Then `line_reader_fill` counts them in.
 */
char *line_reader_make_room(struct line_reader *reader, size_t *size);

static inline void line_reader_fill(struct line_reader *reader, size_t count)
{
    reader->end += count;
}
