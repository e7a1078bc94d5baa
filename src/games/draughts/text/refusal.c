/* Why a move is refused. Players take a legal capture for a bug when its rule is not named. */
#include "draughts/text/text.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/routes.h"
#include "draughts/moves/stepping.h"

/* A refused move, and what is legal instead. */
struct attempt {
    const struct position *position;
    const struct draughts_variant *variant;
    const struct draughts_board *board;
    const struct route *squares;
    struct move_list legal;
    uint64_t legal_rank; /* 0 if there is no capture */
};

struct message draughts_priority_rule(const struct position *position,
                                      const struct move_list *legal, uint64_t best, uint64_t lower)
{
    const struct draughts_priority *priority =
        &draughts_variant(position_game(position))->movement->priority;
    const struct move_text list = draughts_list_moves(position, legal, legal);
    const struct argument moves = as_text(list.text);
    const uint64_t difference = best ^ lower;
    if (difference >= RANK_VALUE) {
        return priority->man_taken == RANK_VALUE
                   ? MESSAGE("the capture that takes most pieces comes first: {0}", moves)
                   : MESSAGE("the capture of the highest value comes first, and a king is worth "
                             "just under two men: {0}",
                             moves);
    }
    if (difference >= RANK_BY_KING) {
        return priority->man_taken == 0
                   ? MESSAGE("a king's capture comes before a man's: {0}", moves)
                   : MESSAGE("of equal captures, a king's comes before a man's: {0}", moves);
    }
    return difference >= RANK_KING_TAKEN
               ? MESSAGE("the capture that takes most kings comes first: {0}", moves)
               : MESSAGE("the capture that meets a king earliest comes first: {0}", moves);
}

static struct cell_name name_of(const struct attempt *attempt, int square)
{
    return draughts_square_name(&attempt->position->setup, square);
}

/* Those of the piece that was moved, unless it has none. */
static struct move_text moves_of_the_piece(const struct attempt *attempt)
{
    struct move_list own = {0};
    for (size_t i = 0; i < attempt->legal.count; i++) {
        if (move_from(attempt->legal.moves[i]) == attempt->squares->steps[0]) {
            move_list_add(&own, attempt->legal.moves[i]);
        }
    }
    const struct move_text list = draughts_list_moves(attempt->position, &attempt->legal,
                                                      own.count > 0 ? &own : &attempt->legal);
    move_list_free(&own);
    return list;
}

static struct message must_capture(const struct attempt *attempt)
{
    const struct move_text list =
        draughts_list_moves(attempt->position, &attempt->legal, &attempt->legal);
    return MESSAGE("you must capture: {0}", as_text(list.text));
}

/* The straight line from one square to another. */
struct leg {
    int direction; /* DIRECTION_COUNT if there is no such line */
    square_set between;
};

static struct leg leg_between(const struct draughts_variant *variant, int from, int to)
{
    for (int direction = 0; direction < DIRECTION_COUNT; direction++) {
        struct leg leg = {direction, 0};
        square_set at = set_of(from);
        while ((variant->movement->jump_lines >> direction & 1) && at != 0) {
            at = step(variant->movement, at, direction) & variant->shape->squares;
            if (at == set_of(to)) {
                return leg;
            }
            leg.between |= at;
        }
    }
    return (struct leg){DIRECTION_COUNT, 0};
}

/* What is wrong with a jump over the pieces `jumped`. */
static struct message explain_jump(const struct attempt *attempt, const struct trail *trail,
                                   struct leg leg, square_set jumped)
{
    const struct draughts_movement *movement = attempt->variant->movement;
    const dmk_colour colour = attempt->board->turn;
    const square_set own = jumped & attempt->board->pieces[colour];
    if (own != 0) {
        return MESSAGE("your own piece on {0} is in the way",
                       as_text(name_of(attempt, set_lowest(own)).text));
    }
    if ((jumped & trail->taken) != 0) {
        return MESSAGE("the piece on {0} stays until the move ends, and cannot be jumped twice",
                       as_text(name_of(attempt, set_lowest(jumped & trail->taken)).text));
    }
    if (set_has_several(jumped)) {
        return MESSAGE("a jump takes one piece, and needs an empty square behind it");
    }
    if (!trail->is_king && !bits_have(man_jump_lines(movement, colour), leg.direction)) {
        return MESSAGE("men do not capture backwards in this game");
    }
    if (!trail->is_king && movement->men_spare_kings && (jumped & attempt->board->kings) != 0) {
        return MESSAGE("a man cannot capture a king in this game");
    }
    if (!bits_have(trail->lines, leg.direction)) {
        return MESSAGE("a king may not turn straight back between two jumps");
    }
    return trail->is_king
               ? MESSAGE(
                     "kings do not fly in this game: they jump a neighbour and land just behind it")
               : MESSAGE("a man jumps a neighbour and lands just behind it");
}

static struct message resting_king(const struct attempt *attempt, int square)
{
    return MESSAGE("the king on {0} has moved three times in a row: while you have men, it must "
                   "capture or let another piece move",
                   as_text(name_of(attempt, square).text));
}

static bool is_resting(const struct attempt *attempt, int square)
{
    const struct draughts_board *board = attempt->board;
    return set_has(board_resting_king(attempt->variant->movement, board, board->turn), square);
}

/* What is wrong with a move over empty squares, while there is no capture. */
static struct message explain_step(const struct attempt *attempt, const struct trail *trail,
                                   struct leg leg)
{
    const struct draughts_movement *movement = attempt->variant->movement;
    if (!bits_have(movement->step_lines, leg.direction)) {
        return movement->step_lines == DIAGONALS
                   ? MESSAGE("a plain move goes along a diagonal")
                   : MESSAGE("a plain move goes along a rank or a file");
    }
    const unsigned man_lines = without_backwards(movement->step_lines, attempt->board->turn);
    if (!trail->is_king && !bits_have(man_lines, leg.direction)) {
        return MESSAGE("men do not move backwards");
    }
    if (leg.between != 0 && !trail->is_king) {
        return MESSAGE("a man moves one square at a time");
    }
    if (leg.between != 0 && !movement->flying_kings) {
        return MESSAGE("kings do not fly in this game: they move one square at a time");
    }
    return is_resting(attempt, trail->from)
               ? resting_king(attempt, trail->from)
               : MESSAGE("only a capture goes on after its first step");
}

/* What is wrong with going on to `to`, which no jump reaches. */
static struct message explain_leg(const struct attempt *attempt, const struct trail *trail, int to)
{
    const square_set empty = draughts_trail_empty(trail);
    const struct leg leg = leg_between(attempt->variant, trail->at, to);
    const square_set jumped = leg.between & ~empty;
    const square_set enemies = attempt->board->pieces[opposite(attempt->board->turn)];
    /* While a capture is due, naming it helps more than anything but a clear try at a jump. */
    const bool is_clear_try = set_count(leg.between) == 1 || trail->taken != 0;
    if (attempt->legal_rank != 0 && (jumped == 0 || !is_clear_try)) {
        return must_capture(attempt);
    }
    if (!set_has(empty, to)) {
        return set_has(enemies, to) ? MESSAGE("{0} is taken: a capture lands on the empty square "
                                              "behind a piece",
                                              as_text(name_of(attempt, to).text))
                                    : MESSAGE("your own piece on {0} is in the way",
                                              as_text(name_of(attempt, to).text));
    }
    return jumped != 0 ? explain_jump(attempt, trail, leg, jumped)
                       : explain_step(attempt, trail, leg);
}

static bool keep_best_rank(const struct route *route, uint64_t rank, void *context)
{
    (void)route;
    uint64_t *best = context;
    *best = rank > *best ? rank : *best;
    return true;
}

/* The rank of the best whole capture that goes by the attempt's squares, or 0. */
static uint64_t rank_of_attempt(const struct attempt *attempt)
{
    const struct route *squares = attempt->squares;
    square_set stops[MAX_STEPS];
    for (int i = 1; i < squares->count; i++) {
        stops[i - 1] = set_of(squares->steps[i]);
    }
    const struct route_query query = {squares->steps[0], NO_MOVE, stops, squares->count - 1};
    uint64_t rank = 0;
    draughts_walk_routes(attempt->variant, attempt->board, &query, keep_best_rank, &rank);
    return rank;
}

static struct message explain_route(const struct attempt *attempt)
{
    const struct route *squares = attempt->squares;
    struct trail trail = draughts_trail(attempt->variant, attempt->board, squares->steps[0]);
    int reached = 1;
    while (reached < squares->count && draughts_trail_jump(&trail, squares->steps[reached])) {
        reached++;
    }
    const uint64_t rank = rank_of_attempt(attempt);
    if (rank != 0 && rank < attempt->legal_rank) {
        return draughts_priority_rule(attempt->position, &attempt->legal, attempt->legal_rank,
                                      rank);
    }
    if (rank != 0) {
        return MESSAGE("the capture must go on: {0}", as_text(moves_of_the_piece(attempt).text));
    }
    if (reached < squares->count) {
        return explain_leg(attempt, &trail, squares->steps[reached]);
    }
    if (reached > 1) {
        return MESSAGE("the king must land where its capture can go on: {0}",
                       as_text(moves_of_the_piece(attempt).text));
    }
    if (attempt->legal_rank != 0) {
        return must_capture(attempt);
    }
    return is_resting(attempt, trail.from) ? resting_king(attempt, trail.from)
                                           : MESSAGE("the piece on {0} has no move",
                                                     as_text(name_of(attempt, trail.from).text));
}

static struct message explain(const struct attempt *attempt)
{
    const struct draughts_board *board = attempt->board;
    const int from = attempt->squares->steps[0];
    const struct cell_name name = name_of(attempt, from);
    if (!set_has(board_occupied(board), from)) {
        return MESSAGE("there is no piece on {0}", as_text(name.text));
    }
    if (!set_has(board->pieces[board->turn], from)) {
        return board->turn == DMK_WHITE
                   ? MESSAGE("it is White's turn, and the piece on {0} is Black's",
                             as_text(name.text))
                   : MESSAGE("it is Black's turn, and the piece on {0} is White's",
                             as_text(name.text));
    }
    return explain_route(attempt);
}

dmk_status draughts_refuse(const struct position *position, const struct route *squares,
                           struct fault *fault)
{
    struct attempt attempt = {
        .position = position,
        .variant = draughts_variant(position_game(position)),
        .board = draughts_board(&position->setup),
        .squares = squares,
    };
    attempt.legal_rank = draughts_add_moves(attempt.variant, attempt.board, &attempt.legal).rank;
    dmk_status status = DMK_ILLEGAL_MOVE;
    if (attempt.legal.failed) {
        status = fault_no_memory(fault);
    } else if (attempt.legal.count == 0) {
        status = FAIL(fault, DMK_GAME_OVER, "the game is over");
    } else if (fault != NULL) {
        *fault = (struct fault){.status = status, .cause = explain(&attempt)};
    }
    move_list_free(&attempt.legal);
    return status;
}
