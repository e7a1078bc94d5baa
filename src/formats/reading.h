/* What the readers of all formats share. Each has a function that finds where a game ends, and one
 * that replays the text so found. */
#pragma once

#include "formats/reader.h"

/* The first `length` bytes of a text, at least one: a game, or something to skip. */
struct cut {
    size_t length;
    bool is_game;
};

/* What a file has shown so far. */
struct cut_memory {
    bool seen_game;
    bool foreign_letters;
    bool looked_ahead; /* for such letters */
};

struct reading {
    struct game_text game;
    const struct read_options *options;
    struct record *record;
    const char *place;   /* in the text, for the line of a fault */
    bool start_is_set;   /* so that another set-up counts as a move */
    const char *warning; /* a PHRASE, or NULL */
    const char *warning_place;
    struct buffer scratch;
};

/* A game of the catalogue, by a name that is known to be there. */
const struct game *game_named(const char *name);

static inline bool game_is_of(const struct game *game, const char *family)
{
    return strcmp(game->family, family) == 0;
}

/* The user's settings if they are for this game, else its presets. */
struct settings reading_settings(const struct reading *reading, const struct game *game);

/* Starts the record afresh, but keeps its tags. */
MUST_CHECK dmk_status reading_start(struct reading *reading, const struct position *start,
                                    struct fault *fault);

/* Notes a PHRASE about the present place, unless the game has one already. */
void reading_warn(struct reading *reading, const char *phrase);

/* Plays a move at the cursor. A forbidden one is played too, and loses. */
MUST_CHECK dmk_status reading_play(struct reading *reading, struct span move, const char *letters,
                                   struct fault *fault);

/* Puts a position on the board: as the start if no move or set-up came before, and else as a null
 * move if that is all that it amounts to. */
MUST_CHECK dmk_status reading_set_up(struct reading *reading, const struct position *position,
                                     struct fault *fault);

/* Checks that a variation may begin at the cursor, `depth` within others. */
MUST_CHECK dmk_status reading_check_branch(const struct reading *reading, int depth,
                                           struct fault *fault);

/* Each uses up the text in `scratch`. */
MUST_CHECK dmk_status reading_keep_tag(struct reading *reading, struct span name,
                                       struct fault *fault);
MUST_CHECK dmk_status reading_keep_comment(struct reading *reading, enum comment_place place,
                                           struct fault *fault);
