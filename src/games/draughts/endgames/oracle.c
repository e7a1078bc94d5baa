/* What the tables tell a search. They claim a win only if it comes before every count runs out. */
#include "draughts/draws.h"
#include "draughts/endgames/table.h"

/* For this long after a move that cannot be undone, the search may take any way to win, such as a
 * prettier or quicker one. Then only the shortest is left, so no position can stand three times. */
enum { FREE_PLIES = 3 };

static bool holds(const struct endgames *tables, const struct draughts_board *board)
{
    return set_count(board_occupied(board)) <= tables->pieces && board->pieces[DMK_WHITE] != 0 &&
           board->pieces[DMK_BLACK] != 0;
}

/* Counts only ever turn a win into a draw, so a draw needs no look at them. */
static enum known_result foresee(const struct draughts_variant *variant,
                                 const struct draughts_board *board, endgame_entry entry)
{
    if (entry == DRAWN) {
        return KNOWN_DRAW;
    }
    const unsigned rules = endgames_counting_rules(variant, board);
    int left = DOUBTFUL_PLIES - 1;
    for (int i = 0; i < variant->draws->count; i++) {
        if (bits_have(rules, i)) {
            left = min_int(left, 2 * variant->draws->rules[i].moves - board->clocks[i]);
        }
    }
    if (entry_plies(entry) > left) {
        return NOT_KNOWN;
    }
    return entry_wins(entry) ? KNOWN_WIN : KNOWN_LOSS;
}

static enum known_result probe(const struct oracle *oracle, const void *board)
{
    const struct endgames *tables = (const struct endgames *)oracle;
    return holds(tables, board)
               ? foresee(tables->variant, board, tables->entries[endgames_index(tables, board)])
               : NOT_KNOWN;
}

struct prospect {
    enum known_result known; /* for the mover */
    endgame_entry entry;
};

static struct prospect prospect_of(const struct endgames *tables,
                                   const struct draughts_board *board, struct history history,
                                   struct move move)
{
    const struct draughts_variant *variant = tables->variant;
    struct draughts_board after = *board;
    draughts_play(variant, &after, move);
    if (history_occurrences(history, board_key(&after)) >= 3) {
        return (struct prospect){.known = KNOWN_DRAW};
    }
    const endgame_entry entry =
        endgames_after_move(tables, board, endgames_counting_rules(variant, board), move);
    return (struct prospect){foresee(variant, board, entry), entry};
}

static enum known_result narrow(const struct oracle *oracle, const struct position *root,
                                struct history history, struct move_list *moves)
{
    const struct endgames *tables = (const struct endgames *)oracle;
    const struct draughts_board *board = draughts_board(&root->setup);
    if (!holds(tables, board)) {
        return NOT_KNOWN;
    }
    enum known_result best = NOT_KNOWN;
    int shortest = DOUBTFUL_PLIES;
    enum known_result hope = NOT_KNOWN; /* the most that a move in doubt could bring */
    for (size_t i = 0; i < moves->count; i++) {
        const struct prospect prospect = prospect_of(tables, board, history, moves->moves[i]);
        best = prospect.known > best ? prospect.known : best;
        if (prospect.known == KNOWN_WIN) {
            shortest = min_int(shortest, entry_plies(prospect.entry));
        } else if (prospect.known == NOT_KNOWN && hope != KNOWN_WIN) {
            hope = entry_wins(prospect.entry) ? KNOWN_WIN : KNOWN_DRAW;
        }
    }
    if (hope > best) {
        return NOT_KNOWN;
    }

    const bool must_hurry = best == KNOWN_WIN && board->reversible >= FREE_PLIES;
    size_t kept = 0;
    for (size_t i = 0; i < moves->count; i++) {
        const struct prospect prospect = prospect_of(tables, board, history, moves->moves[i]);
        if (prospect.known == best && (!must_hurry || entry_plies(prospect.entry) == shortest)) {
            moves->moves[kept++] = moves->moves[i];
        }
    }
    moves->count = kept;
    return best;
}

struct oracle endgames_make_oracle(void)
{
    return (struct oracle){.family = "draughts", .probe = probe, .narrow = narrow};
}

const struct oracle *endgames_oracle(const struct endgames *tables)
{
    return &tables->oracle;
}
