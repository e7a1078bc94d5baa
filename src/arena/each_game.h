/* A loop over the games of a file. */
#pragma once

#include "formats/reader.h"

/* It may move the record's cursor. */
typedef dmk_status game_visitor(struct record *record, void *context, struct fault *fault);

/* Visits the games of a file up to the first fault, whose cause then names the file and place. */
MUST_CHECK dmk_status each_game_in(const char *path, const struct read_options *options,
                                   game_visitor *visit, void *context, struct fault *fault);
