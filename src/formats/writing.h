/* What the writers of all formats share. */
#pragma once

#include "formats/writer.h"

struct writing {
    const struct record *record; /* with its cursor at the end of the main line */
    const struct game *game;
    enum format format;
    struct outcome outcome;
    const char *termination; /* to write in place of the record's own tag, or NULL */
    struct buffer *out;
    struct losses *losses;
    struct buffer scratch;
};

static inline void writing_lose(const struct writing *writing, enum loss loss)
{
    writing->losses->of[loss] = true;
}

/* A position's text, in the scratch. */
struct span writing_position(struct writing *writing, const struct position *position);

/* Text that is safe for a terminal, with its line breaks or without, in the scratch. A record that
 * was not read from a file may hold anything. */
struct span writing_clean(struct writing *writing, const char *text, bool keep_lines);

/* False for tags that only repeat the record's game, start or result, which each format writes in
 * its own way. */
bool writing_copies_tag(const struct writing *writing, const char *name);
