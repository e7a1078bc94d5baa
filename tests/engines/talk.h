/* A conversation with one of the built engines, held as a GUI would hold it. */
#pragma once

#include "protocols/io/channel.h"
#include "support/program.h"
#include "support/testing.h"

struct talk {
    struct channel channel;
    struct buffer heard; /* the lines that the last `talk_await` read */
};

/* Runs "damoku engine ARGUMENTS". */
struct talk *talk_start(const char *arguments);

/* Connects to a DXP server's "HOST:PORT". */
struct talk *talk_connect(const char *address);
void talk_end(struct talk *talk);

/* Adds the end of the line, or of the DXP message. */
void talk_say(struct talk *talk, const char *text);
void talk_say_bytes(struct talk *talk, struct span bytes);

/* Reads up to the first line that starts with `prefix`, and returns it without its end. */
const char *talk_await(struct talk *talk, const char *prefix);
const char *talk_ask(struct talk *talk, const char *text, const char *prefix);

/* Checks the lines that the last `talk_await` read. */
void assert_heard(const struct talk *talk, const char *part);
void assert_not_heard(const struct talk *talk, const char *part);

/* Sends lines of seeded random bytes, one of them far longer than any reader holds. */
void talk_say_junk(struct talk *talk);

int count_in(const char *text, const char *part);
