#include "formats/format.h"

static const struct {
    const char *title;
    const char *extension;
    const char *name;   /* NULL if it cannot be written */
    const char *family; /* NULL if it holds any game */
} formats[] = {
    [FORMAT_UNKNOWN] = {"", "", NULL, NULL},
    [FORMAT_PGN] = {"PGN", "pgn", "pgn", "chess"},
    [FORMAT_PDN] = {"PDN", "pdn", "pdn", "draughts"},
    [FORMAT_SGF] = {"SGF", "sgf", "sgf", "gomoku"},
    [FORMAT_PSQ] = {"PSQ", "psq", "psq", "gomoku"},
    [FORMAT_MOVES] = {"TXT", "txt", "moves", NULL},
    [FORMAT_POSITIONS] = {"EPD", "epd", NULL, NULL},
    [FORMAT_OPENINGS] = {"TXT", "txt", NULL, "gomoku"},
    [FORMAT_RENLIB] = {"RenLib", "lib", NULL, "gomoku"},
};

const char *format_title(enum format format)
{
    return formats[format].title;
}

const char *format_extension(enum format format)
{
    return formats[format].extension;
}

const char *format_name(enum format format)
{
    return formats[format].name;
}

dmk_status format_find(struct span name, enum format *format, struct fault *fault)
{
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (formats[i].name != NULL && span_is(name, formats[i].name)) {
            *format = (enum format)i;
            return DMK_OK;
        }
    }
    return FAIL(fault, DMK_BAD_ARGUMENT, "games cannot be written as \"{0}\"", as_span(name));
}

/* Takes the last ending off a path, and returns it without its dot. */
static struct span take_extension(struct span *path)
{
    for (size_t i = path->length; i > 0 && path->start[i - 1] != '/'; i--) {
        if (path->start[i - 1] == '.') {
            const struct span extension = span_after(*path, i);
            path->length = i - 1;
            return extension;
        }
    }
    return span_of("");
}

bool path_says_packed(const char *path)
{
    struct span rest = span_of(path);
    const struct span extension = take_extension(&rest);
    return span_is(extension, "gz") || span_is(extension, "zst");
}

enum format format_of_path(const char *path)
{
    struct span rest = span_of(path);
    struct span extension = take_extension(&rest);
    if (path_says_packed(path)) {
        extension = take_extension(&rest);
    }
    for (int i = 0; i < COUNT_OF(formats); i++) {
        if (span_is(extension, formats[i].extension)) {
            return (enum format)i;
        }
    }
    return FORMAT_UNKNOWN;
}

enum format format_of_game(const struct game *game)
{
    int format = FORMAT_PGN;
    while (!format_holds((enum format)format, game)) {
        format++; /* FORMAT_MOVES holds any game */
    }
    return (enum format)format;
}

enum format format_with_game(enum format so_far, const struct game *game)
{
    const enum format own = format_of_game(game);
    return so_far == FORMAT_UNKNOWN || so_far == own ? own : FORMAT_MOVES;
}

bool format_holds(enum format format, const struct game *game)
{
    const char *family = formats[format].family;
    return formats[format].name != NULL && (family == NULL || strcmp(family, game->family) == 0);
}
