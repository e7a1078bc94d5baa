#include "draughts/text/numbered.h"

#include "draughts/text/text.h"

struct numbered_move draughts_numbered_move(const struct game *game, struct move move)
{
    const struct draughts_shape *shape = draughts_variant(game)->shape;
    struct numbered_move numbered = {
        .from = draughts_number(shape, move_from(move)),
        .to = draughts_number(shape, move_to(move)),
    };
    for (int number = 1; number <= draughts_square_count(shape); number++) {
        if (set_has(move_taken(move), draughts_square_of_number(shape, number))) {
            numbered.captured[numbered.captured_count++] = number;
        }
    }
    return numbered;
}

static dmk_status square_numbered(const struct draughts_shape *shape, int number, int *square,
                                  struct fault *fault)
{
    *square = draughts_square_of_number(shape, number);
    if (*square == NO_SQUARE) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "there is no square {0}", as_number(number));
    }
    return DMK_OK;
}

static dmk_status find_among(const struct position *position, const struct move_list *legal,
                             int from, int to, square_set taken, struct move *move,
                             struct fault *fault)
{
    bool ends_fit = false;
    for (size_t i = 0; i < legal->count; i++) {
        const struct move candidate = legal->moves[i];
        if (move_from(candidate) != from || move_to(candidate) != to) {
            continue;
        }
        if (move_taken(candidate) == taken) {
            *move = candidate;
            return DMK_OK;
        }
        ends_fit = true;
    }
    if (ends_fit) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "those are not the pieces that this move takes");
    }
    return draughts_refuse(position, &(struct route){2, {(int16_t)from, (int16_t)to}}, fault);
}

dmk_status draughts_find_numbered(const struct position *position,
                                  const struct numbered_move *numbered, struct move *move,
                                  struct fault *fault)
{
    const struct draughts_shape *shape = draughts_variant(position_game(position))->shape;
    int from = NO_SQUARE;
    int to = NO_SQUARE;
    TRY(square_numbered(shape, numbered->from, &from, fault));
    TRY(square_numbered(shape, numbered->to, &to, fault));
    square_set taken = 0;
    for (int i = 0; i < min_int(numbered->captured_count, MAX_STEPS); i++) {
        int square = NO_SQUARE;
        TRY(square_numbered(shape, numbered->captured[i], &square, fault));
        taken |= set_of(square);
    }

    struct move_list legal = {0};
    dmk_status status = position_moves(position, &legal, fault);
    if (status == DMK_OK) {
        status = find_among(position, &legal, from, to, taken, move, fault);
    }
    move_list_free(&legal);
    return status;
}
