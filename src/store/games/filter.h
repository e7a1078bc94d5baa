/* Which games of the library someone wants. It is applied in C, so users' text never meets SQL. */
#pragma once

#include <locale.h>

#include "record/record.h"
#include "store/games/stored_result.h"

/* Zeroed, it lets every game through, in the order of their ids. */
struct filter {
    const struct game *game;
    const struct position *position; /* somewhere on the main line */
    const char *player;              /* part of either name, in any case */
    const char *text;                /* part of any tag's value, in any case */
    unsigned results[2];             /* for games that White and Black begin: 1 << result, each */
    int since;                       /* days as 20240131, both included */
    int until;

    bool newest_first;
    int64_t skip;  /* so many of the matches are passed over, */
    int64_t limit; /* and so many are then given */
};

/* Reads "white", "black", "draw", "unfinished", or a score such as "1-0". */
MUST_CHECK dmk_status filter_set_result(struct filter *filter, struct span text,
                                        struct fault *fault);

/* Read a year, a month or a day: "2024", "2024-01", "2024.01.31". Either text may be NULL. */
MUST_CHECK dmk_status filter_set_dates(struct filter *filter, const char *since, const char *until,
                                       struct fault *fault);

/* A locale that knows capitals beyond ASCII, or 0. */
locale_t filter_letters_open(void);
void filter_letters_close(locale_t letters);

/* These two leave the position to the index. */
bool filter_passes_game(const struct filter *filter, const struct game *game,
                        enum stored_result result);
bool filter_passes_tags(const struct filter *filter, const struct tags *tags, locale_t letters);

/* Whether `player` would find this name, which may be NULL. */
bool filter_finds_name(const char *name, const char *player);
