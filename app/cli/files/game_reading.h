/* The flags that say how to read files, and one game read by them. */
#pragma once

#include "command/call.h"
#include "formats/reader.h"

/* The flags of every command that reads files. Such a command also takes the games' options. */
// clang-format off
#define FLAG_GAME {"game", "GAME", PHRASE("Read the files as this game, whatever they say"), 0}
#define FLAG_NOTATION {"notation", "LANG", PHRASE("The language of the piece letters: en, de, es, fr, nl or pt"), 0}
#define FLAG_ENCODING {"encoding", "NAME", PHRASE("The files' encoding, such as windows-1251"), 0}
// clang-format on

/* Reads --game, --notation, --encoding, and options such as --size. */
MUST_CHECK dmk_status call_read_options(const struct call *call, struct read_options *options,
                                        struct fault *fault);

/* The same, with this name or NULL in place of --game. */
MUST_CHECK dmk_status call_read_options_for(const struct call *call, const char *game,
                                            struct read_options *options, struct fault *fault);

/* Reads a game that was cut from the file at `path` as `check` would, and tells any warning. */
MUST_CHECK dmk_status call_read_game(const struct call *call, const char *path,
                                     const struct game_text *text, struct read_options options,
                                     struct record *record, struct fault *fault);
