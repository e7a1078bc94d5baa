#include "record/players.h"

static bool is_numbered(const char *name, const char *prefix, int *number)
{
    return span_starts_with(span_of(name), prefix) && name[strlen(prefix)] != '0' &&
           span_to_int(span_of(name + strlen(prefix)), 1, INT32_MAX, number);
}

struct message players_shown_name(const char *name)
{
    int number = 0;
    if (is_numbered(name, "Damoku level ", &number)) {
        return MESSAGE("Damoku level {0}", as_number(number));
    }
    if (is_numbered(name, "Player ", &number)) {
        return MESSAGE("Player {0}", as_number(number));
    }
    return strcmp(name, "Player") == 0 ? MESSAGE("Player") : MESSAGE("{0}", as_text(name));
}
