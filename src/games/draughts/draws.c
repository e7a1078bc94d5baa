#include "draughts/draws.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/stepping.h"

static const char forty_moves[] = PHRASE("40 moves with no capture and no man moved");
static const char against_fewer[] = PHRASE("a lone king held out for 5 moves");

const struct draughts_draws draughts_draws_forty_moves = {
    .count = 1,
    .rules = {{ANY_MATERIAL, BY_CAPTURE | BY_MAN_MOVE, 40, {"king-moves", forty_moves}}},
};

const struct draughts_draws draughts_draws_international = {
    .count = 3,
    .rules =
        {
            {ANY_MATERIAL,
             BY_CAPTURE | BY_MAN_MOVE,
             25,
             {"king-moves", PHRASE("25 moves with no capture and no man moved")}},
            {LONE_KING_AGAINST_THREE,
             0,
             16,
             {"lone-king", PHRASE("a lone king held out against three pieces for 16 moves")}},
            {LONE_KING_AGAINST_FEWER, 0, 5, {"lone-king", against_fewer}},
        },
};

const struct draughts_draws draughts_draws_russian = {
    .count = 6,
    .rules =
        {
            {LONE_KING_AGAINST_MANY_KINGS,
             0,
             15,
             {"lone-king",
              PHRASE("a lone king held out against three or more kings for 15 moves")}},
            {ANY_MATERIAL,
             BY_CAPTURE | BY_MAN_MOVE,
             15,
             {"king-moves", PHRASE("15 moves with no capture and no man moved")}},
            {KINGS_AMONG_FOUR_OR_FIVE,
             BY_CAPTURE | BY_CROWNING,
             30,
             {"same-material", PHRASE("30 moves with the same four or five pieces")}},
            {KINGS_AMONG_SIX_OR_SEVEN,
             BY_CAPTURE | BY_CROWNING,
             60,
             {"same-material", PHRASE("60 moves with the same six or seven pieces")}},
            {LONE_KING_ON_LONG_DIAGONAL,
             0,
             5,
             {"long-diagonal", PHRASE("a lone king held the long diagonal for 5 moves")}},
            {LONE_KING_AGAINST_FEWER, 0, 5, {"lone-king", against_fewer}},
        },
};

const struct draughts_draws draughts_draws_spanish = {
    .without_kings = true,
    .count = 2,
    .rules =
        {
            {ANY_MATERIAL,
             BY_CAPTURE | BY_CROWNING,
             20,
             {"same-material", PHRASE("20 moves with no capture and no crowning")}},
            {LONE_KING_OFF_LONG_DIAGONAL,
             0,
             12,
             {"lone-king", PHRASE("a lone king held out against three kings for 12 moves")}},
        },
};

const struct draughts_draws draughts_draws_frisian = {
    .count = 3,
    .rules =
        {
            {ANY_MATERIAL, BY_CAPTURE | BY_MAN_MOVE, 40, {"king-moves", forty_moves}},
            {LONE_KING_AGAINST_TWO_KINGS,
             0,
             7,
             {"lone-king", PHRASE("a lone king held out against two kings for 7 moves")}},
            {ONE_SAFE_KING_EACH, 0, 0, {"one-each", PHRASE("one king each")}},
        },
};

const struct draughts_draws draughts_draws_turkish = {
    .without_kings = true,
    .count = 2,
    .rules =
        {
            {ANY_MATERIAL, BY_CAPTURE | BY_MAN_MOVE, 40, {"king-moves", forty_moves}},
            {ONE_PIECE_EACH, 0, 0, {"one-each", PHRASE("one piece each")}},
        },
};

static bool is_single(square_set pieces)
{
    return pieces != 0 && !set_has_several(pieces);
}

/* Whether the side to move, with one king, has a move after which it cannot be taken. */
static bool has_safe_move(const struct draughts_variant *variant,
                          const struct draughts_board *board)
{
    const struct draughts_movement *movement = variant->movement;
    const square_set king = board->pieces[board->turn];
    const square_set empty = variant->shape->squares & ~board_occupied(board);
    FOR_EACH_DIRECTION (direction, movement->step_lines) {
        for (square_set to = step(movement, king, direction); (to & empty) != 0;
             to = step(movement, to, direction)) {
            struct draughts_board next = *board;
            next.pieces[board->turn] = to;
            next.kings ^= king ^ to;
            if (draughts_capturers(variant, &next, opposite(board->turn)) == 0) {
                return true;
            }
        }
    }
    return false;
}

static bool is_lone_king_ending(const struct draughts_shape *shape,
                                const struct draughts_board *board, enum draw_material material,
                                dmk_colour weak)
{
    const square_set lone = board->pieces[weak];
    if (!is_single(lone) || (lone & board->kings) == 0) {
        return false;
    }
    const square_set strong = board->pieces[opposite(weak)];
    const int pieces = set_count(strong);
    const int kings = set_count(strong & board->kings);
    switch (material) {
    case LONE_KING_AGAINST_THREE:
        return pieces == 3 && kings > 0;
    case LONE_KING_AGAINST_FEWER:
        return pieces < 3 && kings > 0;
    case LONE_KING_AGAINST_TWO_KINGS:
        return pieces == 2 && kings == 2;
    case LONE_KING_AGAINST_MANY_KINGS:
        return kings >= 3;
    case LONE_KING_ON_LONG_DIAGONAL:
        return pieces == 3 && (lone & shape->long_diagonal) != 0;
    default:
        return pieces == 3 && kings == 3 && (strong & shape->long_diagonal) != 0;
    }
}

static bool has_kings_among(const struct draughts_board *board, int least, int most)
{
    if (board_kings(board, DMK_WHITE) == 0 || board_kings(board, DMK_BLACK) == 0) {
        return false;
    }
    const int pieces = set_count(board_occupied(board));
    return pieces >= least && pieces <= most;
}

static bool has_one_piece_each(const struct draughts_board *board)
{
    return is_single(board->pieces[DMK_WHITE]) && is_single(board->pieces[DMK_BLACK]);
}

bool draughts_has_material(const struct draughts_variant *variant,
                           const struct draughts_board *board, enum draw_material material)
{
    switch (material) {
    case ANY_MATERIAL:
        return true;
    case KINGS_AMONG_FOUR_OR_FIVE:
        return has_kings_among(board, 4, 5);
    case KINGS_AMONG_SIX_OR_SEVEN:
        return has_kings_among(board, 6, 7);
    case ONE_PIECE_EACH:
        return has_one_piece_each(board);
    case ONE_SAFE_KING_EACH:
        return has_one_piece_each(board) && board->kings == board_occupied(board) &&
               draughts_capturers(variant, board, board->turn) == 0 &&
               has_safe_move(variant, board);
    default:
        return is_lone_king_ending(variant->shape, board, material, DMK_WHITE) ||
               is_lone_king_ending(variant->shape, board, material, DMK_BLACK);
    }
}

static uint8_t one_more(uint8_t count)
{
    return count == UINT8_MAX ? count : (uint8_t)(count + 1);
}

static void count_towards_draws(const struct draughts_variant *variant,
                                struct draughts_board *board, struct move move)
{
    const bool captures = move_taken(move) != 0;
    const bool by_man = !set_has(board->kings, move_from(move));
    const unsigned events = draughts_events(board, move);
    for (int i = 0; i < variant->draws->count; i++) {
        const struct draw_rule *rule = &variant->draws->rules[i];
        const bool counts = rule->moves != 0 && (events & rule->restarted) == 0 &&
                            draughts_has_material(variant, board, rule->material);
        board->clocks[i] = counts ? one_more(board->clocks[i]) : 0;
    }
    const int distance = move_to(move) - move_from(move);
    const bool sideways = distance == 1 || distance == -1;
    board->reversible = !captures && (!by_man || sideways) ? one_more(board->reversible) : 0;
}

void draughts_play(const struct draughts_variant *variant, struct draughts_board *board,
                   struct move move)
{
    if (draughts_may_draw(variant, board)) {
        count_towards_draws(variant, board, move);
    } else {
        memset(board->clocks, 0, sizeof board->clocks);
    }
    board_move(variant->movement, board, board->turn, move);
}

const struct ending *draughts_draw(const struct draughts_variant *variant,
                                   const struct draughts_board *board)
{
    for (int i = 0; i < variant->draws->count; i++) {
        const struct draw_rule *rule = &variant->draws->rules[i];
        if (board->clocks[i] >= 2 * rule->moves &&
            draughts_has_material(variant, board, rule->material)) {
            return &rule->ending;
        }
    }
    return NULL;
}

int draughts_plies_to_draw(const struct draughts_variant *variant,
                           const struct draughts_board *board)
{
    int plies = UINT8_MAX;
    for (int i = 0; i < variant->draws->count; i++) {
        if (board->clocks[i] > 0) {
            plies = min_int(plies, 2 * variant->draws->rules[i].moves - board->clocks[i]);
        }
    }
    return max_int(plies, 0);
}
