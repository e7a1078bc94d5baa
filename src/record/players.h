/* The names that Damoku gives to players are stored in English, like all else in a record. */
#pragma once

#include "base/message.h"

/* A stored name for display: those that Damoku gave are put into the reader's language. */
struct message players_shown_name(const char *name);
