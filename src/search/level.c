#include "search/level.h"

#include "base/message.h"
#include "search/minimax.h"
#include "search/searcher.h"

const char *level_name(int level)
{
    static const char *const names[LEVEL_COUNT] = {
        PHRASE("First steps"), PHRASE("Beginner"),    PHRASE("Learner"),  PHRASE("Casual"),
        PHRASE("Improver"),    PHRASE("Club player"), PHRASE("Strong"),   PHRASE("Expert"),
        PHRASE("Master"),      PHRASE("Grandmaster"), PHRASE("Champion"), PHRASE("Full strength"),
    };
    return names[clamp_int(level, 1, LEVEL_COUNT) - 1];
}

dmk_status level_read(struct span text, int *level, struct fault *fault)
{
    if (!span_to_int(span_trim(text), 1, LEVEL_COUNT, level)) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the level must be from 1 to {0}, not \"{1}\"",
                    as_number(LEVEL_COUNT), as_span(text));
    }
    return DMK_OK;
}

/* For a game that is left to the plain minimax. */
static const struct handicap default_handicaps[LEVEL_COUNT - 1] = {
    {.nodes = 200, .depth = 1, .noise = 260, .oversight = 900, .inattention = 700},
    {.nodes = 300, .depth = 2, .noise = 180, .oversight = 330, .inattention = 250},
    {.nodes = 500, .depth = 2, .noise = 130, .oversight = 120, .inattention = 80},
    {.nodes = 1000, .depth = 4, .noise = 95, .oversight = 30, .inattention = 10},
    {.nodes = 1500, .depth = 4, .noise = 70, .oversight = 15},
    {.nodes = 3000, .depth = 5, .noise = 50, .oversight = 8},
    {.nodes = 6000, .depth = 6, .noise = 35, .oversight = 4},
    {.nodes = 14000, .depth = 7, .noise = 22},
    {.nodes = 35000, .noise = 14},
    {.nodes = 100000, .noise = 8},
    {.nodes = 350000, .noise = 4},
};

/* Whether the other side has next to nothing left, and the mover enough to win with. */
static bool has_only_to_finish(const struct position *position)
{
    enum { NEXT_TO_NOTHING = 3 };
    const struct game *game = position_game(position);
    if (!game_has_armies(game) || game->gives_away) {
        return false;
    }
    const dmk_colour mover = position_turn(position).colour;
    const int theirs = position_material(position, opposite(mover));
    return theirs <= NEXT_TO_NOTHING && position_material(position, mover) >= 2 * theirs;
}

const struct handicap *level_handicap(int level, const struct position *position)
{
    /* Nobody enjoys being chased for fifty moves, so every level knows how to end a won game. */
    static const struct handicap finishing = {.nodes = 8000};
    if (level < 1 || level >= FULL_STRENGTH) {
        return NULL;
    }
    const struct handicap *own = searcher_of(position_game(position))->handicaps;
    const struct handicap *usual = own != NULL ? &own[level - 1] : &default_handicaps[level - 1];
    return usual->nodes < finishing.nodes && has_only_to_finish(position) ? &finishing : usual;
}

static bool wins_at_once(const struct position *position, struct move move)
{
    struct position after = *position;
    position_play(&after, move);
    return position_outcome(&after, 1).winner == position_turn(position).colour;
}

void handicap_drop_moves(const struct handicap *handicap, const struct position *position,
                         uint64_t seed, struct move_list *moves)
{
    if (handicap->inattention == 0 || position_game(position)->seats != 2) {
        return;
    }
    struct random random = {random_derive(~seed, position_key(position))};
    move_list_shuffle(moves, &random);
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const struct move move = moves->moves[i];
        if (random_below(&random, 1000) >= handicap->inattention || wins_at_once(position, move)) {
            moves->moves[kept++] = move;
        }
    }
    moves->count = kept > 0 ? kept : 1;
}
