/* What lies behind the public handles, and the conversions between public and internal types. */
#pragma once

#include <damoku/damoku.h>

#include "record/record.h"

/* A position's text or diagram takes at most three bytes a cell, and a margin. */
enum { BOARD_TEXT_BYTES = 4 * MAX_CELLS };

struct dmk_board {
    const struct record *record; /* whose cursor a game's board shows; otherwise NULL */
    const struct language *language;
    struct settings settings;
    struct setup own;   /* what any other board shows */
    struct setup start; /* for a reset */
};

struct dmk_game {
    struct record record;
    struct dmk_board board;
    int catalogue_index;

    /* What playing and undoing would otherwise work out for each move. Whatever else moves the
     * cursor or changes the result calls `api_game_settle`. */
    bool is_at_end;        /* of the main line */
    bool may_state_result; /* by a declaration or in its tags */
    int open_from;         /* the game is known to go on at these plies, less the last */
    int open_to;
};

static inline const struct setup *api_setup(const dmk_board *board)
{
    return board->record != NULL ? &record_position(board->record)->setup : &board->own;
}

/* The public type is only ever another name for the internal one. */
static inline const struct language *api_language(const dmk_language *language)
{
    return (const struct language *)language;
}

/* A caller may pass any number as a colour. */
static inline bool api_is_side(dmk_colour colour)
{
    return colour == DMK_WHITE || colour == DMK_BLACK;
}

/* Errors and texts */

void api_fill_error(dmk_status status, const struct fault *fault, const struct language *language,
                    dmk_error *error);

/* Returns `status`, and puts a failure into words for the caller. */
static inline dmk_status api_report(dmk_status status, const struct fault *fault,
                                    const struct language *language, dmk_error *error)
{
    if (UNLIKELY(status != DMK_OK && error != NULL)) {
        api_fill_error(status, fault, language, error);
    }
    return status;
}

/* For a struct that begins with its size. When one grows, `least` must stay its first size. */
MUST_CHECK dmk_status api_check_size(size_t size, size_t least, const char *type,
                                     struct fault *fault);

/* Each hands text out as snprintf would. */
size_t api_copy_text(const char *text, char *out, size_t size);
size_t api_copy_message(const struct message *message, const struct language *language, char *out,
                        size_t size);
size_t api_copy_setup(const struct setup *setup, enum audience audience, char *out, size_t size);

/* Hands a buffer over as a text if `status` is DMK_OK and the buffer is whole, and else frees it.
 */
MUST_CHECK dmk_status api_give_text(dmk_status status, struct buffer *buffer, char **text,
                                    struct fault *fault);

/* Stores the next item of an array with a capacity, and counts it. */
static inline void api_store(int item, int *items, int capacity, int *count)
{
    if (*count < capacity) {
        items[*count] = item;
    }
    ++*count;
}

/* Boards and games */

MUST_CHECK dmk_status api_board_start(struct dmk_board *board, const dmk_start *start,
                                      struct fault *fault);

/* A new game with a copy of the record. It takes its options and language from `board`. */
MUST_CHECK dmk_status api_game_new(const struct record *record, const dmk_board *board,
                                   dmk_game **game, struct fault *fault);

/* The same, but it takes the record over; or frees it, if `status` is a failure. */
MUST_CHECK dmk_status api_game_adopt(dmk_status status, struct record *record,
                                     const dmk_board *board, dmk_game **game, struct fault *fault);

void api_game_settle(dmk_game *game);

static inline bool api_is_known_open(const dmk_game *game)
{
    return game->record.ply >= game->open_from && game->record.ply < game->open_to;
}

static inline bool api_is_over(const dmk_game *game)
{
    return !api_is_known_open(game) && record_outcome(&game->record).ending != NULL;
}

/* Moves */

MUST_CHECK dmk_status api_check_notation(dmk_notation notation, struct fault *fault);

/* For a notation that exists. */
struct words api_move_words(const struct position *position, struct move move,
                            dmk_notation notation, const struct language *language);

enum move_relation {
    MOVES_ARE_ALTERNATIVES,
    MOVES_ARE_A_LINE,
    MOVES_HAVE_POSITIONS /* `position` is an array, with one for each */
};

struct moves_to_list {
    const struct position *position;
    const struct move *moves;
    size_t count;
    enum move_relation relation;
    dmk_notation notation;
    const struct language *language;
};

MUST_CHECK dmk_status api_moves_new(struct moves_to_list moves, dmk_moves **list,
                                    struct fault *fault);
