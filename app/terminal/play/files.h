/* A game to and from a file. */
#pragma once

#include "formats/reader.h"
#include "media/output.h"
#include "terminal/play/play.h"

/* Reads game `number`, from 1, into a zeroed or used record, and makes a source of it, whose
 * remark says which game it is. `options` may be NULL. */
MUST_CHECK dmk_status files_read(const char *path, int number, const struct read_options *options,
                                 struct record *record, struct game_source *source,
                                 struct fault *fault);

/* Writes a game to the path that was typed or, with none and nothing to replace, to a new file. It
 * adds lines that say so, and what the format could not hold. */
MUST_CHECK dmk_status files_write(const struct record *record, struct span typed,
                                  enum if_exists if_exists, const struct language *language,
                                  struct buffer *said, struct fault *fault);

/* Each is the `run` of a command. */
dmk_status files_save(struct play *play, struct span argument, struct fault *fault);
dmk_status files_overwrite(struct play *play, struct span argument, struct fault *fault);
dmk_status files_load(struct play *play, struct span argument, struct fault *fault);
