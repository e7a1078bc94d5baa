/* The text that stands for a player, such as "uci:stockfish,Hash=64,Name=Fish". */
#pragma once

#include "base/fault.h"

/* That example has the kind "uci", the target "stockfish" and the options "Hash=64,Name=Fish". */
struct player_text {
    struct span kind;
    struct span target;
    struct span options;
};

struct player_name {
    char text[96];
};

struct player_text player_text_split(const char *text);

/* Takes the next "name=value" off the front of `options`. False if there is none. */
bool player_take_option(struct span *options, struct span *name, struct span *value);
void player_add_option(struct buffer *options, struct span name, struct span value);

/* Reads the option Name, which every kind of player takes: printable, and "" if there is none. The
 * other options are added to `others`, which may be NULL. */
MUST_CHECK dmk_status player_options_take_name(struct span options, struct player_name *name,
                                               struct buffer *others, struct fault *fault);
