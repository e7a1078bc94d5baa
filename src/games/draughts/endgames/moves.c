/* How a move carries an entry one ply back. Solving and playing both go by this. */
#define ONE_WORD_BOARDS

#include "draughts/draws.h"
#include "draughts/endgames/table.h"
#include "draughts/moves/stepping.h"

unsigned endgames_counting_rules(const struct draughts_variant *variant,
                                 const struct draughts_board *board)
{
    unsigned rules = 0;
    for (int i = 0; draughts_may_draw(variant, board) && i < variant->draws->count; i++) {
        rules |= (unsigned)draughts_has_material(variant, board, variant->draws->rules[i].material)
                 << i;
    }
    return rules;
}

static bool starts_afresh(const struct draughts_variant *variant,
                          const struct draughts_board *after, unsigned counting_rules,
                          unsigned events)
{
    for (int i = 0; events != 0 && i < variant->draws->count; i++) {
        const struct draw_rule *rule = &variant->draws->rules[i];
        if (bits_have(counting_rules, i) && (rule->restarted & events) == 0 &&
            draughts_has_material(variant, after, rule->material)) {
            return false;
        }
    }
    return events != 0;
}

/* These counts run without a break until the next fresh start, and no other rule meddles. The rest
 * may be restarted on the way, so that a longer win is not ruled out. */
static bool is_unbroken(const struct draw_rule *rule)
{
    return rule->restarted == 0 &&
           (rule->material == LONE_KING_AGAINST_FEWER || rule->material == LONE_KING_AGAINST_THREE);
}

static endgame_entry within_rules(const struct draughts_draws *draws, unsigned counting_rules,
                                  bool wins, int plies)
{
    endgame_entry entry = entry_of(wins, plies);
    for (int i = 0; i < draws->count; i++) {
        if (bits_have(counting_rules, i) && plies > 2 * draws->rules[i].moves) {
            if (is_unbroken(&draws->rules[i])) {
                return DRAWN;
            }
            entry = entry_of(wins, DOUBTFUL_PLIES);
        }
    }
    return entry;
}

endgame_entry endgames_after_move(const struct endgames *tables, const struct draughts_board *board,
                                  unsigned counting_rules, struct move move)
{
    struct draughts_board after = *board;
    board_move(tables->variant->movement, &after, board->turn, move);
    if (after.pieces[after.turn] == 0) {
        return entry_of(true, 1);
    }
    const endgame_entry reply = tables->entries[endgames_index(tables, &after)];
    if (reply == DRAWN) {
        return DRAWN;
    }
    if (entry_plies(reply) == DOUBTFUL_PLIES) {
        return entry_of(!entry_wins(reply), DOUBTFUL_PLIES);
    }
    const bool is_fresh =
        starts_afresh(tables->variant, &after, counting_rules, draughts_events(board, move));
    return within_rules(tables->variant->draws, counting_rules, !entry_wins(reply),
                        is_fresh ? 1 : entry_plies(reply) + 1);
}
