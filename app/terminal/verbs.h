/* What a person can type: a move, or one of the commands in the table in verbs.c. Both modes, their
 * buttons, the help and completion all work from that table. */
#pragma once

#include "terminal/play.h"

enum verb_scope { IN_A_GAME, IN_A_DRILL, AT_A_BOARD, ANYWHERE };

struct verb {
    const char *name;     /* NULL ends the table */
    const char *alias;    /* or NULL */
    const char *argument; /* as the help shows it; NULL if it takes none */
    const char *help;     /* a phrase */
    enum verb_scope scope;
    dmk_status (*run)(struct play *play, struct span argument, struct fault *fault);
};

extern const struct verb verbs[];

/* The verb that the line starts with, or NULL. */
const struct verb *verb_find(struct span line);

/* Whether the line would play a move. */
bool verb_line_has_move(struct span line);

/* Whether it can be run now. `play` may be NULL, for no game. */
bool verb_applies(const struct verb *verb, const struct play *play);

/* Carries out a line, and tells the listener if it is refused. */
void verb_run_line(struct play *play, struct span line);
