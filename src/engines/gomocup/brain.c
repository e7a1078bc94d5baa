#include "engines/gomocup/brain.h"

#include "engines/gomocup/text.h"
#include "gomoku/state.h"

enum { PROPOSED_STONES = 3, ADDED_STONES = 2, SWAP2_SEARCHES = 2 };

dmk_status brain_settings(const struct brain *brain, struct settings *settings, struct fault *fault)
{
    TRY(gomocup_read_rule(brain->info.rule, settings, fault));
    settings->values[OPTION_SIZE] = brain->size;
    return DMK_OK;
}

dmk_status brain_check_started(const struct brain *brain, struct fault *fault)
{
    return brain->size > 0 ? DMK_OK : FAIL(fault, DMK_REFUSED, "START must come first");
}

dmk_status brain_check_board(const struct brain *brain, struct fault *fault)
{
    TRY(brain_check_started(brain, fault));
    const struct fault *first = &brain->board_fault;
    return first->status == DMK_OK ? DMK_OK
                                   : FAIL(fault, first->status, "{0}", as_message(&first->cause));
}

dmk_status brain_position(const struct brain *brain, dmk_colour turn, struct position *position,
                          struct fault *fault)
{
    struct settings settings;
    TRY(brain_check_board(brain, fault));
    TRY(brain_settings(brain, &settings, fault));
    return owned_stones_position(&brain->stones, &settings, turn, position, fault);
}

/* Thinking */

static dmk_status find_move(struct engine_loop *loop, int searches, struct move *move,
                            struct fault *fault)
{
    struct brain *brain = loop->own;
    struct search_request request = {.limits = gomocup_info_limits(&brain->info, searches),
                                     .lines = brain->lines};
    request.limits.hurry = brain->lines == 0;
    struct report report;
    TRY(engine_loop_search(loop, request, &report, fault));
    brain->info.time_left_ms -= report.elapsed_ms;
    *move = report_best_move(&report);
    return DMK_OK;
}

static dmk_status think(struct engine_loop *loop, struct buffer *answer, struct fault *fault)
{
    struct brain *brain = loop->own;
    struct move move;
    TRY(find_move(loop, 1, &move, fault));
    const int cell = step_is_cell(gomoku_step(move)) ? gomoku_step(move) : DMK_NO_CELL;
    TRY(owned_stones_place(&brain->stones, (struct placement){cell, OURS}, fault));
    gomocup_move_format.write(record_position(&loop->record), move, answer);
    buffer_add_char(answer, '\n');
    return DMK_OK;
}

dmk_status brain_take_turn(struct engine_loop *loop, int lines, struct fault *fault)
{
    struct brain *brain = loop->own;
    struct position position;
    owned_stones_find_colour(&brain->stones);
    TRY(brain_position(brain, brain->stones.colour, &position, fault));
    TRY(record_start(&loop->record, &position, fault));
    loop->has_position = true;
    brain->lines = lines;
    engine_loop_think(loop, think, THINK_TO_THE_LIMITS);
    return DMK_OK;
}

/* Swap2 */

/* Acts until the turn passes. Black is then ours, unless we have just played White's stone: had the
 * opponent taken Black, the manager would send the board again. */
static dmk_status think_swap2(struct engine_loop *loop, struct buffer *answer, struct fault *fault)
{
    struct brain *brain = loop->own;
    struct owned_stones *stones = &brain->stones;
    struct record *record = &loop->record;
    const int given = stones->count;
    const int seat = position_turn(record_position(record)).seat;
    while (position_turn(record_position(record)).seat == seat) {
        struct move move;
        TRY(find_move(loop, SWAP2_SEARCHES, &move, fault));
        TRY(record_append(record, move, fault));
        if (step_is_cell(gomoku_step(move))) {
            TRY(owned_stones_place(stones, (struct placement){gomoku_step(move), OURS}, fault));
        }
    }
    const bool is_black = stones->count % 2 == 1;
    stones->colour = is_black ? DMK_BLACK : DMK_WHITE;
    for (int i = 0; i < stones->count; i++) {
        stones->placements[i].owner = (i % 2 == 0) == is_black ? OURS : THEIRS;
    }
    for (int i = given; i < stones->count; i++) {
        buffer_add(answer, i > given ? " " : "");
        gomocup_write_point(&stones->grid, stones->placements[i].cell, answer);
    }
    buffer_add(answer, stones->count == given ? "SWAP\n" : "\n");
    return DMK_OK;
}

dmk_status brain_open_with_swap2(struct engine_loop *loop, struct fault *fault)
{
    struct brain *brain = loop->own;
    const struct owned_stones *stones = &brain->stones;
    if (stones->count != 0 && stones->count != PROPOSED_STONES &&
        stones->count != PROPOSED_STONES + ADDED_STONES) {
        return FAIL(fault, DMK_BAD_POSITION, "SWAP2BOARD takes 0, 3 or 5 stones");
    }
    struct settings settings;
    TRY(brain_settings(brain, &settings, fault));
    settings.values[OPTION_OPENING] = OPENING_SWAP2;
    TRY(engine_loop_set_start(loop, &settings, fault));
    for (int i = 0; i < stones->count; i++) {
        if (stones->placements[i].cell == DMK_NO_CELL) {
            return FAIL(fault, DMK_ILLEGAL_MOVE, "nobody may pass during the opening");
        }
        if (i == PROPOSED_STONES) {
            TRY(record_append(&loop->record, gomoku_move(STEP_ADD_TWO), fault));
        }
        TRY(record_append(&loop->record, gomoku_move(stones->placements[i].cell), fault));
    }
    brain->lines = 0;
    engine_loop_think(loop, think_swap2, THINK_TO_THE_LIMITS);
    return DMK_OK;
}
