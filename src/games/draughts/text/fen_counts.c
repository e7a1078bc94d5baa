/* The fields that follow a FEN's pieces when earlier moves still matter: "K43=3" for a king's run
 * of plain moves, and "lone-king=7" for the plies that a draw rule has counted. */
#include "draughts/draws.h"
#include "draughts/text/text.h"

/* Other programs know none of these fields, so a count is left out while its draw is further off.
 */
enum { NEAR_DRAW_PLIES = 20 };

/* Of the rules that share a code, at most one counts in any position. */
static bool is_counting(const struct setup *setup, const struct draw_rule *rule)
{
    const struct draughts_variant *variant = draughts_variant(setup->game);
    const struct draughts_board *board = draughts_board(setup);
    return rule->moves != 0 && draughts_may_draw(variant, board) &&
           draughts_has_material(variant, board, rule->material);
}

static bool read_draw_count(struct setup *setup, struct span code, int plies)
{
    const struct draughts_draws *draws = draughts_variant(setup->game)->draws;
    struct draughts_board *board = draughts_edit_board(setup);
    for (int i = 0; i < draws->count; i++) {
        const struct draw_rule *rule = &draws->rules[i];
        if (span_is(code, rule->ending.code) && is_counting(setup, rule) && board->clocks[i] == 0) {
            board->clocks[i] = (uint8_t)plies;
            return true;
        }
    }
    return false;
}

static bool read_king_run(struct setup *setup, struct span king, int length)
{
    const struct draughts_variant *variant = draughts_variant(setup->game);
    struct draughts_board *board = draughts_edit_board(setup);
    if (length > variant->movement->king_run_limit || king.length == 0 ||
        to_upper(king.start[0]) != 'K') {
        return false;
    }
    struct span rest = span_after(king, 1);
    int square = NO_SQUARE;
    if (!draughts_take_square(variant->shape, &rest, &square) || rest.length > 0 ||
        square == NO_SQUARE || !set_has(board->kings, square)) {
        return false;
    }
    const dmk_colour colour = set_has(board->pieces[DMK_WHITE], square) ? DMK_WHITE : DMK_BLACK;
    if (board->runs[colour].length != 0 || board_men(board, colour) == 0) {
        return false;
    }
    board->runs[colour] = (struct king_run){(uint8_t)square, (uint8_t)length};
    return true;
}

dmk_status draughts_read_count(struct setup *setup, struct span field, struct fault *fault)
{
    struct span value = field;
    const struct span name = span_trim(span_take_until(&value, '='));
    int count = 0;
    if (!span_to_int(span_trim(value), 1, UINT8_MAX, &count) ||
        !(read_draw_count(setup, name, count) || read_king_run(setup, name, count))) {
        return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" does not fit this {1} position",
                    as_span(field), as_text(setup->game->name));
    }
    return DMK_OK;
}

void draughts_write_counts(const struct setup *setup, struct buffer *out)
{
    const struct draughts_draws *draws = draughts_variant(setup->game)->draws;
    const struct draughts_board *board = draughts_board(setup);
    for (dmk_colour colour = DMK_WHITE; colour <= DMK_BLACK; colour++) {
        const struct king_run run = board->runs[colour];
        if (run.length > 0 && board_men(board, colour) != 0) {
            buffer_printf(out, ":K%s=%d", draughts_square_name(setup, run.square).text, run.length);
        }
    }
    for (int i = 0; i < draws->count; i++) {
        const struct draw_rule *rule = &draws->rules[i];
        const int plies = board->clocks[i];
        if (plies > 0 && 2 * rule->moves - plies <= NEAR_DRAW_PLIES && is_counting(setup, rule)) {
            buffer_printf(out, ":%s=%d", rule->ending.code, plies);
        }
    }
}
