/* Completion scripts. Each follows the words so far to a topic, and offers what that topic takes.
 */
#pragma once

#include "manual/topics.h"

void completion_write_bash(const struct topics *topics, struct buffer *out);
void completion_write_zsh(const struct topics *topics, struct buffer *out);
void completion_write_fish(const struct topics *topics, struct buffer *out);
