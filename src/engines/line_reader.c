#include "engines/line_reader.h"

static bool ends_line(const struct line_reader *reader, char byte)
{
    return reader->line_end == LINE_ENDS_IN_NUL ? byte == '\0' : byte == '\n' || byte == '\r';
}

static struct span take_up_to(struct line_reader *reader, size_t end, size_t next)
{
    const struct span line = {reader->bytes + reader->start, end - reader->start};
    reader->start = next;
    reader->searched = next;
    return span_trim(line);
}

bool line_reader_take(struct line_reader *reader, struct span *line)
{
    for (size_t i = reader->searched; i < reader->end; i++) {
        if (ends_line(reader, reader->bytes[i])) {
            *line = take_up_to(reader, i, i + 1);
            if (line->length > 0) {
                return true;
            }
        }
    }
    reader->searched = reader->end;
    return false;
}

struct span line_reader_take_rest(struct line_reader *reader)
{
    return take_up_to(reader, reader->end, reader->end);
}

char *line_reader_make_room(struct line_reader *reader, size_t *size)
{
    memmove(reader->bytes, reader->bytes + reader->start, reader->end - reader->start);
    reader->end -= reader->start;
    reader->searched -= reader->start;
    reader->start = 0;
    *size = LONGEST_LINE - reader->end;
    return reader->bytes + reader->end;
}
