/* The program's commands as a flat list, and what a shell may offer for their arguments. */
#pragma once

#include "command/command.h"

enum { MAX_TOPICS = 64 };

struct topic {
    const struct command *command;
    char path[64]; /* "damoku library list" */
};

/* The program itself comes first. */
struct topics {
    int count;
    struct topic all[MAX_TOPICS];
};

/* Returns false if there are too many. */
bool topics_list(struct topics *topics);

struct offer {
    char words[1024]; /* with a space after each */
    bool files;
};

/* For the value of a flag that takes one. */
struct offer offer_for_flag(const struct flag *flag);
struct offer offer_for_operands(const struct command *command);

/* Every name that "damoku NAME" plays. */
struct offer offer_games(void);
