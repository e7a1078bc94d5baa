/* What a person can type: a move, or one of the commands in the table in table.c. Both modes,
 * their buttons, the help and completion all work from that table. */
#pragma once

#include "terminal/play/play.h"

enum typed_command_scope { IN_A_GAME, IN_A_DRILL, AT_A_BOARD, ANYWHERE };

struct typed_command {
    const char *name;     /* NULL ends the table */
    const char *alias;    /* or NULL */
    const char *argument; /* as the help shows it; NULL if it takes none */
    const char *help;     /* a phrase */
    enum typed_command_scope scope;
    dmk_status (*run)(struct play *play, struct span argument, struct fault *fault);
};

extern const struct typed_command typed_commands[];

/* The command that the line starts with, or NULL. */
const struct typed_command *typed_command_find(struct span line);

/* Whether the line would play a move. */
bool typed_command_line_has_move(struct span line);

/* Whether it can be run now. `play` may be NULL, for no game. */
bool typed_command_applies(const struct typed_command *command, const struct play *play);

/* Carries out a line, and says so if it is refused. */
void typed_command_run_line(struct play *play, struct span line);
