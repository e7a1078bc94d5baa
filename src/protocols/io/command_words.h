/* A command, split into words as a shell would split it. Quotes, backslashes and a leading "~/"
 * work. Variables, wildcards and redirections do not, since no shell runs. */
#pragma once

#include "base/fault.h"

struct command_words {
    char **words; /* at least one, then NULL */
    struct buffer texts;
};

/* Free the zeroed `command` even if this fails. */
MUST_CHECK dmk_status command_words_split(struct command_words *command, struct span text,
                                          struct fault *fault);
void command_words_free(struct command_words *command);
