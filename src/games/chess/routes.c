/* Moves as steps: a piece, its target and, for a promotion, a choice. */
#include <stdlib.h>

#include "chess/text/notation.h"

const struct choice chess_promotions[QUEEN - KNIGHT + 1] = {
    {"queen", PHRASE("Queen"), "queen", false},
    {"rook", PHRASE("Rook"), "rook", false},
    {"bishop", PHRASE("Bishop"), "bishop", false},
    {"knight", PHRASE("Knight"), "knight", false},
};

static struct route route_between(int from, int to)
{
    return (struct route){.count = 2,
                          .steps = {(int16_t)flip_square(from), (int16_t)flip_square(to)}};
}

void chess_routes(const struct position *position, struct move move, route_visitor *visit,
                  void *context)
{
    (void)position;
    const chess_move code = move_narrow(move);
    const int from = move_from(code);
    const int landing = move_landing(code);

    /* A castling king that goes one square or none is known only by its way to the rook. */
    if (landing != move_to(code) && abs(landing - from) > 1) {
        const struct route direct = route_between(from, landing);
        if (!visit(&direct, context)) {
            return;
        }
    }
    struct route route = route_between(from, move_to(code));
    if (move_promotion(code) != NO_PIECE) {
        route_add(&route, FIRST_CHOICE + QUEEN - (int)move_promotion(code));
    }
    visit(&route, context);
}

dmk_status chess_refuse_route(const struct position *position, const struct route *route,
                              struct fault *fault)
{
    const struct chess_board *board = board_of(&position->setup);
    const int16_t *steps = route->steps;
    if (route->count == 1 && step_is_cell(steps[0])) {
        return chess_refuse_origin(board, flip_square(steps[0]), fault);
    }
    if (route->count > 1 && step_is_cell(steps[0]) && step_is_cell(steps[1])) {
        const bool chooses = route->count > 2 && !step_is_cell(steps[2]);
        const struct request request = {
            .origins = bit_at(flip_square(steps[0])),
            .to = flip_square(steps[1]),
            .promotion = chooses ? QUEEN - (steps[2] - FIRST_CHOICE) : NO_PIECE,
        };
        struct move move;
        TRY(chess_resolve(board, &request, &move, fault));
    }
    return FAIL(fault, DMK_ILLEGAL_MOVE, "a move is a piece, then the square that it goes to");
}
