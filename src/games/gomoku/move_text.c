#include "gomoku/move_text.h"

#include "gomoku/opening.h"

/* Prompts */

static struct message prompt_to_place(const struct gomoku *game, const struct stage *stage)
{
    const bool black = game->stones.turn == DMK_BLACK;
    const struct argument number = as_number(stage->stones + 1);
    if (stage->zone == 1) {
        return MESSAGE("Put the first stone, a black one, on the centre point");
    }
    if (stage->zone == 0) {
        return black ? MESSAGE("Put stone {0}, a black one, anywhere", number)
                     : MESSAGE("Put stone {0}, a white one, anywhere", number);
    }
    const struct argument zone = as_number(stage->zone);
    return black ? MESSAGE("Put stone {0}, a black one, in the central {1}x{1}", number, zone)
                 : MESSAGE("Put stone {0}, a white one, in the central {1}x{1}", number, zone);
}

static struct message prompt_to_choose(const struct gomoku *game, const struct stage *stage)
{
    if (stage->branch == STEP_ADD_TWO) {
        return MESSAGE("Choose: swap (take Black), stay (take White) or add (two more stones)");
    }
    if (stage->branch == STEP_OFFER_TEN) {
        return MESSAGE("Choose: swap (take White), stay (keep Black) or offer10 (ten fifth moves)");
    }
    if (game->opening.offers_due > 0) {
        return MESSAGE("Black must offer {0}. Choose: swap (take White) or stay (keep Black)",
                       as_count(game->opening.offers_due, "{0} fifth move", "{0} fifth moves"));
    }
    return stage->actor == DMK_BLACK ? MESSAGE("Choose: swap (take White) or stay (keep Black)")
                                     : MESSAGE("Choose: swap (take Black) or stay (keep White)");
}

struct message gomoku_question(const struct gomoku *game)
{
    const struct stage *stage = gomoku_stage(game);
    if (!gomoku_in_opening(game) || stage->task != TASK_CHOOSE) {
        return (struct message){0};
    }
    if (stage->branch == STEP_ADD_TWO) {
        return MESSAGE("Swap to take Black, keep White, or add two stones?");
    }
    if (stage->branch == STEP_OFFER_TEN) {
        return MESSAGE("Swap to take White, keep Black, or offer ten fifth moves?");
    }
    if (game->opening.offers_due > 0) {
        return MESSAGE("Black must offer {0}. Swap to take White, or keep Black?",
                       as_count(game->opening.offers_due, "{0} fifth move", "{0} fifth moves"));
    }
    return stage->actor == DMK_BLACK ? MESSAGE("Swap to take White, or keep Black?")
                                     : MESSAGE("Swap to take Black, or keep White?");
}

struct message gomoku_prompt(const struct gomoku *game)
{
    if (!gomoku_in_opening(game)) {
        return game->passes == 1 ? MESSAGE("A second pass draws the game") : (struct message){0};
    }
    const struct stage *stage = gomoku_stage(game);
    switch (stage->task) {
    case TASK_PLACE:
        return prompt_to_place(game, stage);
    case TASK_CHOOSE:
        return prompt_to_choose(game, stage);
    case TASK_DECLARE:
        return MESSAGE("Say how many fifth moves Black must offer, from 1 to 8");
    case TASK_OFFER:
        return MESSAGE("Offer a fifth move for Black: {0} of {1}",
                       as_number(game->opening.offer_count + 1),
                       as_number(game->opening.offers_due));
    default:
        return MESSAGE("Keep one of the offered points as Black's fifth move");
    }
}

/* Refusals */

static dmk_status refuse_out_of_place(const struct gomoku *game, struct fault *fault)
{
    const struct message prompt = gomoku_prompt(game);
    return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} asks for something else now. {1}",
                as_phrase(gomoku_opening_names[gomoku_stage(game)->rule].label),
                as_message(&prompt));
}

/* An offer that mirrors another about the stones alone is forbidden, which lets a record keep it.
 */
static dmk_status refuse_offer(const struct setup *setup, int cell, struct fault *fault)
{
    const struct gomoku *game = gomoku_of(setup);
    const struct cell_name name = cell_name(setup, cell);
    const int equal = gomoku_equal_offer(game, cell);
    if (equal == cell) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is already offered", as_text(name.text));
    }
    const int twin = equal != DMK_NO_CELL ? equal : gomoku_twin_offer(game, cell);
    return FAIL(fault, equal != DMK_NO_CELL ? DMK_ILLEGAL_MOVE : DMK_FORBIDDEN_MOVE,
                "{0} is the same as the earlier offer {1} under symmetry", as_text(name.text),
                as_text(cell_name(setup, twin).text));
}

static dmk_status refuse_opening_point(const struct setup *setup, int cell, struct fault *fault)
{
    const struct gomoku *game = gomoku_of(setup);
    const struct stage *stage = gomoku_stage(game);
    const struct cell_name name = cell_name(setup, cell);
    const struct argument point = as_text(name.text);
    if (stage->task == TASK_KEEP) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "{0} is not one of the offered fifth moves", point);
    }
    if (stage->task == TASK_OFFER) {
        return refuse_offer(setup, cell, fault);
    }
    if (stage->task != TASK_PLACE) {
        return refuse_out_of_place(game, fault);
    }
    if (stage->zone == 1) {
        const int centre = cell_at(setup, setup->rows / 2, setup->columns / 2);
        return FAIL(fault, DMK_ILLEGAL_MOVE, "the first stone goes on the centre point, {0}",
                    as_text(cell_name(setup, centre).text));
    }
    return FAIL(fault, DMK_ILLEGAL_MOVE,
                "{0} is outside the central {1}x{1}, where stone {2} must go", point,
                as_number(stage->zone), as_number(stage->stones + 1));
}

static dmk_status check_point(const struct setup *setup, int cell, struct fault *fault)
{
    static const char *const causes[] = {
        [FOUL_OVERLINE] = PHRASE("{0} makes six or more in a row, which is forbidden to Black"),
        [FOUL_DOUBLE_FOUR] = PHRASE("{0} makes two fours, which is forbidden to Black"),
        [FOUL_DOUBLE_THREE] = PHRASE("{0} makes two open threes, which is forbidden to Black"),
    };
    const struct gomoku *game = gomoku_of(setup);
    if (gomoku_in_opening(game)) {
        return gomoku_opening_allows(game, cell) ? DMK_OK
                                                 : refuse_opening_point(setup, cell, fault);
    }
    const enum foul foul = gomoku_foul_at(game, cell);
    if (foul == FOUL_NONE) {
        return DMK_OK;
    }
    return FAIL(fault, DMK_FORBIDDEN_MOVE, causes[foul], as_text(cell_name(setup, cell).text));
}

static dmk_status check_choice(const struct gomoku *game, int step, struct fault *fault)
{
    if (gomoku_in_opening(game)) {
        return gomoku_opening_allows(game, step) ? DMK_OK : refuse_out_of_place(game, fault);
    }
    if (step != STEP_PASS) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "that choice comes only during an opening rule");
    }
    if (game->rule != RULE_RENJU) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "only renju allows a pass");
    }
    return DMK_OK;
}

/* Text */

/* A choice by its code, as a colour to take, or as a bare number of offers; else DMK_NO_CELL. */
static int read_choice(const struct setup *setup, struct span text)
{
    const int step = step_read(setup, text);
    if (!step_is_cell(step) || !gomoku_in_opening(gomoku_of(setup))) {
        return step_is_cell(step) ? DMK_NO_CELL : step;
    }
    const dmk_colour held = gomoku_stage(gomoku_of(setup))->actor;
    if (span_is(text, colour_code(held))) {
        return STEP_STAY;
    }
    if (span_is(text, colour_code(opposite(held)))) {
        return STEP_SWAP;
    }
    int number = 0;
    const bool is_number = span_to_int(text, 1, MAX_OFFERS, &number);
    for (int offer = STEP_OFFER_ONE; is_number && offer <= STEP_OFFER_TEN; offer++) {
        if (gomoku_offers_announced(offer) == number) {
            return offer;
        }
    }
    return DMK_NO_CELL;
}

dmk_status gomoku_read_move(const struct position *position, struct span text, const char *letters,
                            struct move *move, struct fault *fault)
{
    (void)letters;
    const struct setup *setup = &position->setup;
    const struct gomoku *game = gomoku_of(setup);
    if (gomoku_is_won(game) || gomoku_count(game, DMK_EMPTY) == 0) {
        return FAIL(fault, DMK_GAME_OVER, "the game is over");
    }
    int step = read_choice(setup, text);
    if (step != DMK_NO_CELL) {
        *move = gomoku_move(step);
        return check_choice(game, step, fault);
    }
    const enum task task = gomoku_stage(game)->task;
    if (task == TASK_CHOOSE || task == TASK_DECLARE) {
        return refuse_out_of_place(game, fault);
    }
    TRY(stones_read_free_point(setup, text, &step, fault));
    *move = gomoku_move(step);
    return check_point(setup, step, fault);
}

static void write_step(const struct setup *setup, int step, struct buffer *out)
{
    buffer_add(out, step_is_cell(step) ? cell_name(setup, step).text
                                       : setup->game->choices[step - FIRST_CHOICE].code);
}

void gomoku_write_move(const struct position *position, struct move move, enum notation notation,
                       struct buffer *out)
{
    (void)notation;
    write_step(&position->setup, gomoku_step(move), out);
}

dmk_status gomoku_refuse_route(const struct position *position, const struct route *route,
                               struct fault *fault)
{
    if (gomoku_stage(gomoku_of(&position->setup))->task == TASK_CHOOSE &&
        step_is_cell(route->steps[0])) {
        return FAIL(fault, DMK_ILLEGAL_MOVE, "make your choice before the next stone");
    }
    struct move_text first;
    struct buffer out = buffer_over(first.text, sizeof first.text);
    write_step(&position->setup, route->steps[0], &out);
    struct move move;
    TRY(gomoku_read_move(position, span_of(first.text), NULL, &move, fault));
    return FAIL(fault, DMK_ILLEGAL_MOVE, "a move is a single point or choice");
}

/* Words */

static struct message describe_choice(const struct gomoku *game, int step)
{
    const bool holds_black = gomoku_stage(game)->actor == DMK_BLACK;
    switch (step) {
    case STEP_PASS:
        return MESSAGE("pass");
    case STEP_SWAP:
        return holds_black ? MESSAGE("swap, taking White") : MESSAGE("swap, taking Black");
    case STEP_STAY:
        return holds_black ? MESSAGE("no swap, keeping Black") : MESSAGE("no swap, keeping White");
    case STEP_ADD_TWO:
        return MESSAGE("two more stones before colours are chosen");
    default:
        return MESSAGE("{0} to be offered", as_count(gomoku_offers_announced(step),
                                                     "{0} fifth move", "{0} fifth moves"));
    }
}

struct message gomoku_describe_move(const struct position *position, struct move move)
{
    const struct gomoku *game = gomoku_of(&position->setup);
    const int step = gomoku_step(move);
    if (!step_is_cell(step)) {
        return describe_choice(game, step);
    }
    const struct cell_name name = cell_name(&position->setup, step);
    const struct argument point = as_text(name.text);
    if (!gomoku_in_opening(game)) {
        return gomoku_foul_at(game, step) == FOUL_NONE
                   ? MESSAGE("stone on {0}", point)
                   : MESSAGE("stone on {0}, a forbidden point", point);
    }
    switch (gomoku_stage(game)->task) {
    case TASK_OFFER:
        return MESSAGE("{0} offered as the fifth move", point);
    case TASK_KEEP:
        return MESSAGE("{0} kept as the fifth move", point);
    default:
        return game->stones.turn == DMK_BLACK ? MESSAGE("black stone on {0}", point)
                                              : MESSAGE("white stone on {0}", point);
    }
}
