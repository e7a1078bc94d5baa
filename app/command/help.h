/* A command's --help. */
#pragma once

#include "command/call.h"
#include "core/game.h"

enum { PAGE_WIDTH = 79 };

/* `path` is how the command is called: "damoku library list". */
void help_write(const struct command *command, const char *path, const struct language *language,
                struct buffer *out);

/* A row of a two-column list: `term`, then from column `indent` its explanation, wrapped. */
void help_write_row(const char *term, const char *explanation, int indent, struct buffer *out);

/* The rows for a game's own options, with the values that they take. */
void help_write_game_options(const struct game *game, const struct language *language,
                             struct buffer *out);

/* Explains such an option as the first game that has it does. */
struct message help_describe_game_flag(const char *name);
