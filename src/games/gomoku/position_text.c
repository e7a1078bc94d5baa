#include "gomoku/position_text.h"

#include "gomoku/opening.h"

static const char *const task_names[TASK_COUNT] = {"place", "choose", "declare", "offer", "keep"};

static bool read_stage(struct gomoku *game, struct span text)
{
    const struct span name = span_take_until(&text, ':');
    for (enum opening_rule rule = OPENING_SWAP2; rule <= OPENING_TARAGUCHI; rule++) {
        for (enum task task = TASK_PLACE; task < TASK_COUNT; task++) {
            if (span_is(name, gomoku_opening_names[rule].code) && span_is(text, task_names[task])) {
                return gomoku_opening_enter(game, rule, task);
            }
        }
    }
    return false;
}

static bool number_of_offers_is_known(const struct stage *stage)
{
    return stage->task == TASK_OFFER || stage->task == TASK_KEEP ||
           (stage->rule == OPENING_SOOSORV && stage->task == TASK_CHOOSE && stage->stones == 4);
}

/* "3:g9,i7" is three offers in all, of which two have been made. They are replayed, so that the
 * rules check them. */
static bool read_offers(struct setup *setup, struct span text)
{
    struct gomoku *game = gomoku_edit(setup);
    const struct stage *stage = gomoku_stage(game);
    const bool ten = stage->rule == OPENING_TARAGUCHI;
    const int most = gomoku_offers_announced(ten ? STEP_OFFER_TEN : STEP_OFFER_EIGHT);
    int due = 0;
    if (!number_of_offers_is_known(stage) || game->opening.offers_due != 0 ||
        !span_to_int(span_take_until(&text, ':'), ten ? most : 1, most, &due)) {
        return false;
    }
    if (stage->task == TASK_KEEP) {
        gomoku_opening_enter(game, stage->rule, TASK_OFFER);
    }
    game->opening.offers_due = (uint8_t)due;
    while (text.length > 0) {
        const int cell = cell_read(setup, span_take_until(&text, ','));
        if (gomoku_stage(game)->task != TASK_OFFER || setup_piece(setup, cell) != DMK_EMPTY ||
            gomoku_equal_offer(game, cell) != DMK_NO_CELL) {
            return false;
        }
        gomoku_opening_play(game, cell);
    }
    return gomoku_stage(game) == stage;
}

static bool read_foul(struct setup *setup, struct span text)
{
    struct gomoku *game = gomoku_edit(setup);
    const int cell = cell_read(setup, text);
    if (game->rule != RULE_RENJU || setup_piece(setup, cell) != BLACK_STONE) {
        return false;
    }
    struct stones scratch = game->stones;
    game->foul = (int16_t)cell;
    return gomoku_foul(&scratch, cell) != FOUL_NONE;
}

static bool read_field(struct setup *setup, struct span value)
{
    struct gomoku *game = gomoku_edit(setup);
    const struct span name = span_take_until(&value, '=');
    int passes = 0;
    if (span_is(name, "opening")) {
        return game->passes == 0 && read_stage(game, value);
    }
    if (span_is(name, "offers")) {
        return read_offers(setup, value);
    }
    if (span_is(name, "foul")) {
        return read_foul(setup, value);
    }
    if (span_is(name, "swapped") && value.length == 0) {
        game->swapped = true;
        return true;
    }
    if (span_is(name, "passes") && span_to_int(value, 1, 2, &passes)) {
        game->passes = (uint8_t)passes;
        return game->rule == RULE_RENJU && !gomoku_in_opening(game);
    }
    if (span_is(name, "five") && span_is(value, "exact") && game->rule >= RULE_CARO) {
        game->rule = RULE_CARO_EXACT;
        return true;
    }
    return false;
}

dmk_status gomoku_read_position(struct setup *setup, struct span text, struct fault *fault)
{
    struct gomoku *game = gomoku_edit(setup);
    const enum opening_rule chosen = gomoku_stage(game)->rule;
    TRY(stones_read(&game->stones, &text, fault));
    if (game->stones.size < LEAST_SIDE) {
        return FAIL(fault, DMK_BAD_POSITION, "the board has {0}, and the least is {1}",
                    as_count(game->stones.size, "{0} row", "{0} rows"), as_number(LEAST_SIDE));
    }
    setup->rows = game->stones.size;
    setup->columns = game->stones.size;

    game->opening = (struct opening){0};
    for (struct span word = span_take_word(&text); word.length > 0; word = span_take_word(&text)) {
        if (!read_field(setup, word)) {
            return FAIL(fault, DMK_BAD_POSITION, "\"{0}\" does not fit this {1} position",
                        as_span(word), as_text(setup->game->name));
        }
    }
    if (number_of_offers_is_known(gomoku_stage(game)) && game->opening.offers_due == 0) {
        return FAIL(fault, DMK_BAD_POSITION, "this stage of the opening needs the field offers");
    }
    const bool empty = gomoku_count(game, DMK_EMPTY) == gomoku_cell_count(game);
    if (empty && game->passes == 0 && !gomoku_in_opening(game)) {
        gomoku_opening_enter(game, chosen, TASK_PLACE);
    }
    gomoku_find_fives(game);
    return DMK_OK;
}

static void write_opening(const struct setup *setup, struct buffer *out)
{
    const struct gomoku *game = gomoku_of(setup);
    const struct stage *stage = gomoku_stage(game);
    buffer_printf(out, " opening=%s:%s", gomoku_opening_names[stage->rule].code,
                  task_names[stage->task]);
    if (game->opening.offers_due > 0) {
        buffer_printf(out, " offers=%d", game->opening.offers_due);
    }
    for (int i = 0; i < game->opening.offer_count; i++) {
        buffer_add_char(out, i == 0 ? ':' : ',');
        buffer_add(out, cell_name(setup, game->opening.offers[i]).text);
    }
}

void gomoku_write_position(const struct setup *setup, enum audience audience, struct buffer *out)
{
    (void)audience;
    const struct gomoku *game = gomoku_of(setup);
    stones_write(setup, out);
    if (game->rule == RULE_CARO_EXACT) {
        buffer_add(out, " five=exact");
    }
    if (gomoku_in_opening(game)) {
        write_opening(setup, out);
    }
    if (game->swapped) {
        buffer_add(out, " swapped");
    }
    if (game->passes > 0) {
        buffer_printf(out, " passes=%d", game->passes);
    }
    if (game->foul != DMK_NO_CELL) {
        buffer_printf(out, " foul=%s", cell_name(setup, game->foul).text);
    }
}
