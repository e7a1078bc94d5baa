/* A player's entry in a match, and what a file of games knows the player by. */
#pragma once

#include "players/player_text.h"

struct player_mark {
    uint64_t id;      /* who it is: a digest of its Name or, if it has none, of its text */
    uint64_t version; /* what it is: a digest of its command, options and files */
};

struct entry {
    const char *text;
    struct player_name name; /* one without a Name gets its own when the match starts it */
    bool is_named;
    bool is_outside; /* another program */
    struct player_mark mark;
};

/* Fills an entry for each text. It refuses two players of one name. */
MUST_CHECK dmk_status entries_read(struct entry *entries, const char *const *texts, int count,
                                   struct fault *fault);

/* Sets the version. It reads the files that the player's command names. */
void entry_read_version(struct entry *entry);

/* Tells namesakes, such as two builds of one engine, apart by their places in the call. */
void entries_number_namesakes(struct entry *entries, int count);

uint64_t digest_add_text(uint64_t digest, struct span text);
