/* Lichess's puzzle files, and the stored form of a puzzle. */
#include <stdlib.h>

#include "coach/drills/drill.h"
#include "coach/drills/lichess.h"
#include "harness.h"

/* A puzzle that was read can be stored, read again and solved. */
static void check(const struct puzzle *puzzle)
{
    struct buffer text = {0};
    struct puzzle copy;
    struct drill drill = {0};
    puzzle_write(puzzle, &text);
    if (puzzle_read(&copy, span_of_buffer(&text), NULL) != DMK_OK ||
        drill_start(&drill, &copy, NULL) != DMK_OK) {
        abort();
    }
    for (int ply = 0; ply < puzzle->asked; ply += 2) {
        struct hint hint;
        struct feedback feedback;
        const struct move answer = puzzle->solution.line.moves[ply];
        if (drill_hint(&drill, &hint, NULL) != DMK_OK ||
            drill_answer(&drill, NULL, answer, &feedback, NULL) != DMK_OK) {
            abort();
        }
    }
    if (!drill.is_over) {
        abort();
    }
    drill_free(&drill);
    buffer_free(&text);
}

static dmk_status visit(const struct puzzle *puzzle, const struct fault *bad_row, void *context,
                        struct fault *fault)
{
    (void)context;
    (void)fault;
    if (bad_row == NULL) {
        check(puzzle);
    } else if (bad_row->line < 1 || message_is_empty(&bad_row->cause)) {
        abort();
    }
    return DMK_OK;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    struct span text = {(const char *)data, size};
    struct puzzle puzzle;
    if (puzzle_read(&puzzle, text, NULL) == DMK_OK) {
        check(&puzzle);
    }
    if (lichess_read(source_of_text(&text), visit, NULL, NULL) != DMK_OK) {
        abort();
    }
    return 0;
}
