/* From a game's name and the flags of a call to a position. */
#pragma once

#include "command/call.h"
#include "record/record.h"

/* Whether some game has an option of this name. */
bool flag_is_game_option(const char *name);

/* Applies --size, --opening and the like, and refuses those that belong to other games. */
MUST_CHECK dmk_status call_settings(const struct call *call, const char *game,
                                    struct settings *settings, struct fault *fault);

/* Starts the zeroed `record` from those settings or --position, and plays --moves. Free the record
 * even if this fails. */
MUST_CHECK dmk_status call_record(const struct call *call, const char *game, struct record *record,
                                  struct fault *fault);

/* Runs `use` on the record of the game that the first operand names. */
MUST_CHECK dmk_status call_with_record(const struct call *call,
                                       dmk_status (*use)(const struct call *call,
                                                         const struct record *record,
                                                         struct fault *fault),
                                       struct fault *fault);
