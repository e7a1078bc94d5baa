#include "draughts/moves/kept_captures.h"

#include "draughts/moves/generator.h"
#include "draughts/moves/seen.h"

enum {
    /* Writing out the captures of a position costs their number times the work of finding them. A
     * set-up past this would stall every front end. */
    LISTING_WORK_LIMIT = 1 << 26,
    MOST_HAULS = 22,
    MOST_MOVES = 96
};

/* Captures that differ only in where they end share a haul, which is such a move to square 0. */
struct MAY_ALIAS kept_captures {
    struct draughts_board board;
    uint64_t key; /* of the board for which they hold, since an edit may change it */
    int count;
    struct move hauls[MOST_HAULS];
    struct {
        uint8_t haul;
        uint8_t to;
    } moves[MOST_MOVES];
};

_Static_assert(sizeof(struct kept_captures) <= STATE_BYTES, "the captures must fit a set-up");

static struct move ending_on(struct move move, int to)
{
    return draughts_move(move_from(move), to, move_taken(move), move_crowns(move));
}

/* Keeps all or, if they do not fit, none. */
static void keep(struct kept_captures *kept, const struct move_list *moves)
{
    int haul_count = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const struct move haul = ending_on(moves->moves[i], 0);
        int index = 0;
        while (index < haul_count && !move_equals(kept->hauls[index], haul)) {
            index++;
        }
        if (i == MOST_MOVES || index == MOST_HAULS) {
            return;
        }
        haul_count = max_int(haul_count, index + 1);
        kept->hauls[index] = haul;
        kept->moves[i].haul = (uint8_t)index;
        kept->moves[i].to = (uint8_t)move_to(moves->moves[i]);
    }
    kept->key = board_key(&kept->board);
    kept->count = (int)moves->count;
}

dmk_status draughts_keep_captures(struct setup *setup, struct fault *fault)
{
    struct kept_captures *kept = (struct kept_captures *)setup->state;
    struct move_list moves = {0};
    const uint64_t jumps =
        (uint64_t)draughts_add_moves(draughts_variant(setup->game), &kept->board, &moves).jumps;
    const bool too_many = (moves.failed && jumps > 0) || jumps * moves.count > LISTING_WORK_LIMIT;
    kept->count = 0;
    if (!too_many && jumps >= SEEN_WORTHWHILE) {
        keep(kept, &moves);
    }
    move_list_free(&moves);
    return too_many
               ? FAIL(fault, DMK_BAD_POSITION, "there are too many ways to capture to list them")
               : DMK_OK;
}

void draughts_drop_kept_captures(struct setup *setup)
{
    ((struct kept_captures *)setup->state)->count = 0;
}

bool draughts_add_kept_captures(const struct setup *setup, struct move_list *list)
{
    const struct kept_captures *kept = (const struct kept_captures *)setup->state;
    if (kept->count == 0 || kept->key != board_key(&kept->board)) {
        return false;
    }
    for (int i = 0; i < kept->count; i++) {
        move_list_add(list, ending_on(kept->hauls[kept->moves[i].haul], kept->moves[i].to));
    }
    return true;
}
