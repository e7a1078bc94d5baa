#include "terminal/play/entry.h"

int entry_secondary_step(const struct game *game)
{
    for (int i = 0; i < game->choice_count; i++) {
        if (game->choices[i].secondary) {
            return FIRST_CHOICE + i;
        }
    }
    return NO_STEP;
}

struct next_steps entry_next(const struct play *play)
{
    struct next_steps next;
    if (play_check_turn(play, NULL) != DMK_OK ||
        steps_next(play_position(play), &play->entered, &next, NULL) != DMK_OK) {
        return (struct next_steps){0};
    }
    return next;
}

/* A piece goes by its own name in each language. Other choices are commands, which stay English. */
static const char *name_to_type(const struct play *play, const struct choice *choice)
{
    const char *label = language_translate(play->language, choice->label);
    return choice->piece != NULL && !span_is(span_of(label), choice->code) ? label : choice->code;
}

static void ask_for_choice(const struct play *play, const struct next_steps *next)
{
    const struct game *game = play_game(play);
    char codes[256];
    struct buffer out = buffer_over(codes, sizeof codes);
    bool of_pieces = false;
    for (int i = 0; i < game->choice_count; i++) {
        if (entry_offers_choice(next, i)) {
            buffer_printf(&out, "%s%s", out.length > 0 ? ", " : "",
                          name_to_type(play, &game->choices[i]));
            of_pieces |= game->choices[i].piece != NULL;
        }
    }
    play_say(play, TONE_NOTE,
             of_pieces ? MESSAGE("Which piece? Type one of: {0}", as_text(codes))
                       : MESSAGE("Which choice? Type one of: {0}", as_text(codes)));
}

/* Changes nothing if no legal move starts with the route. */
static dmk_status follow(struct play *play, const struct route *route, struct fault *fault)
{
    struct next_steps next;
    TRY(steps_next(play_position(play), route, &next, fault));
    /* To pick a piece up never moves it, but a jump that has begun need not be spelt out. */
    const struct move move = route->count > 1 && move_exists(next.only) ? next.only : next.complete;
    if (move_exists(move)) {
        return play_move(play, move, fault);
    }
    play->entered = *route;
    if (next.choices != 0 && cell_set_count(&next.cells) == 0) {
        ask_for_choice(play, &next);
    }
    return DMK_OK;
}

/* The one move from the first cell to the second, however it gets there, or else NO_MOVE. */
static struct move only_move_between(const struct position *position, int from, int to)
{
    struct move_list legal = {0};
    struct move found = NO_MOVE;
    int matches = 0;
    const bool listed = position_moves(position, &legal, NULL) == DMK_OK;
    for (size_t i = 0; listed && i < legal.count; i++) {
        const struct route route = steps_of_move(position, legal.moves[i]);
        if (route.steps[0] == from && route.steps[route.count - 1] == to) {
            found = matches++ == 0 ? legal.moves[i] : NO_MOVE;
        }
    }
    move_list_free(&legal);
    return found;
}

static bool can_follow(const struct play *play, const struct route *route)
{
    struct next_steps next;
    return steps_next(play_position(play), route, &next, NULL) == DMK_OK;
}

dmk_status entry_step(struct play *play, int step, struct fault *fault)
{
    TRY(play_ready_for_move(play, fault));
    const struct route begun = play->entered;
    struct route longer = begun;
    route_add(&longer, step);
    if (begun.count == 0 || can_follow(play, &longer)) {
        return follow(play, &longer, fault);
    }

    play->entered.count = 0;
    if (step == begun.steps[begun.count - 1]) {
        return DMK_OK;
    }
    const struct move direct =
        begun.count == 1 ? only_move_between(play_position(play), begun.steps[0], step) : NO_MOVE;
    if (move_exists(direct)) {
        return play_move(play, direct, fault);
    }
    const struct route fresh = {.count = 1, .steps = {(int16_t)step}};
    const bool starts_afresh = step_is_cell(begun.steps[0]) && can_follow(play, &fresh);
    return follow(play, starts_afresh ? &fresh : &longer, fault);
}

static bool is_letter_of(const struct play *play, const char *piece_code, struct span text)
{
    if (text.length != 1 || piece_code == NULL) {
        return false;
    }
    const char letter = language_english_letter(play->language, text.start[0]);
    const struct piece_type *piece = game_piece(play_game(play), letter);
    return piece != NULL && strcmp(piece->code, piece_code) == 0;
}

/* The step that the text names among those that may come next, or NO_STEP. */
static int read_next_step(const struct play *play, struct span text)
{
    const struct game *game = play_game(play);
    const struct next_steps next = entry_next(play);
    for (int i = 0; i < game->choice_count; i++) {
        const struct choice *choice = &game->choices[i];
        const bool named = span_is(text, choice->code) || is_letter_of(play, choice->piece, text) ||
                           span_is(text, language_translate(play->language, choice->label));
        if (named && entry_offers_choice(&next, i)) {
            return FIRST_CHOICE + i;
        }
    }
    const int cell = cell_read(&play_position(play)->setup, text);
    return cell != DMK_NO_CELL && cell_set_has(&next.cells, cell) ? cell : NO_STEP;
}

dmk_status entry_text(struct play *play, struct span text, struct fault *fault)
{
    TRY(play_ready_for_move(play, fault));
    const int step = play->entered.count > 0 ? read_next_step(play, text) : NO_STEP;
    if (step != NO_STEP) {
        return entry_step(play, step, fault);
    }
    struct move move;
    const dmk_status status =
        position_read_typed(play_position(play), text, play->language, &move, fault);
    if (status == DMK_INCOMPLETE_MOVE) {
        struct route route = steps_of_move(play_position(play), move);
        route.count--;
        return follow(play, &route, fault);
    }
    return status == DMK_OK ? play_move(play, move, fault) : status;
}
