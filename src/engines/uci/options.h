/* The options of the UCI engine. */
#pragma once

#include "engines/books/polyglot.h"
#include "engines/engine_loop.h"

struct uci_options {
    const struct game *variant;
    bool chess960;
    struct settings settings; /* of the game that those two name */
    bool own_book;
    struct book book;
};

MUST_CHECK dmk_status uci_options_open(struct uci_options *options, struct engine_loop *loop,
                                       struct fault *fault);

/* An "option" line for each. */
void uci_options_write(const struct engine_options *engine_options, struct buffer *out);

/* `text` is what follows "setoption". */
MUST_CHECK dmk_status uci_options_set(struct uci_options *options, struct engine_loop *loop,
                                      struct span text, struct fault *fault);
