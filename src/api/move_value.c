/* What there is to know about a move as a value, and entering one as steps. */
#include "api/sealed_move.h"
#include "core/steps.h"
#include "games/catalogue.h"

_Static_assert((int)DMK_FIRST_CHOICE == (int)FIRST_CHOICE && (int)DMK_MOST_STEPS == (int)MAX_STEPS,
               "the public steps are the private ones");

dmk_status dmk_game_move_at(const dmk_game *game, int ply, dmk_move *move, dmk_error *error)
{
    if (ply < 1 || ply > game->record.ply) {
        struct fault fault;
        const dmk_status status = FAIL(&fault, DMK_BAD_ARGUMENT, "the game has only {0}",
                                       as_count(game->record.ply, "{0} move", "{0} moves"));
        return api_report(status, &fault, game->board.language, error);
    }
    const struct stamp stamp = stamp_of_ply(game, ply - 1);
    hand_out_move(&stamp, record_move(&game->record, ply - 1), move);
    return DMK_OK;
}

size_t dmk_move_name(const dmk_move *move, char *out, size_t size)
{
    struct sealed_move sealed;
    memcpy(&sealed, move, sizeof sealed);
    const struct stamp own = {sealed.seal >> CHECK_BITS << CHECK_BITS, sealed.origin.game,
                              sealed.origin.rows, sealed.origin.columns, NULL};
    const struct move bits = unseal_move(&own, move);
    if (!move_exists(bits) || !sealed.origin.has_name || own.game >= catalogue_count()) {
        return api_copy_text("", out, size);
    }
    const struct position blank = {
        {.game = catalogue_game(own.game), .rows = own.rows, .columns = own.columns}};
    return api_copy_text(position_move_text(&blank, bits, NOTATION_CANONICAL).text, out, size);
}

/* The latest position of the line to which the move belongs, or NULL. */
static const struct position *find_home(const dmk_game *game, const dmk_move *value,
                                        struct move *move)
{
    for (int ply = game->record.ply; ply >= 0; ply--) {
        const struct stamp stamp = stamp_of_ply(game, ply);
        *move = unseal_move(&stamp, value);
        if (move_exists(*move)) {
            return &game->record.positions[ply];
        }
    }
    return NULL;
}

size_t dmk_game_move_text(const dmk_game *game, const dmk_move *move, dmk_notation notation,
                          char *out, size_t size)
{
    struct move bits;
    const struct position *home = find_home(game, move, &bits);
    if (home == NULL || api_check_notation(notation, NULL) != DMK_OK) {
        return api_copy_text("", out, size);
    }
    return api_copy_text(api_move_words(home, bits, notation, game->board.language).text, out,
                         size);
}

int dmk_game_move_captures(const dmk_game *game, const dmk_move *move, int *cells, int capacity)
{
    struct move bits;
    const struct position *home = find_home(game, move, &bits);
    if (home == NULL) {
        return -1;
    }
    if (move_is_null(bits) || !game_has_armies(position_game(home))) {
        return 0;
    }
    struct position after = *home;
    position_play(&after, bits);
    struct view view;
    view_of_setup(&view, &after.setup);
    view_mark_move(&view, home, bits);
    int count = 0;
    for (int cell = 0; cell < setup_cell_count(&after.setup); cell++) {
        if (view.cells[cell].marks & MARK_TAKEN) {
            api_store(cell, cells, capacity, &count);
        }
    }
    return count;
}

int dmk_game_move_steps(const dmk_game *game, const dmk_move *move, int *steps, int capacity)
{
    struct move bits;
    const struct position *home = find_home(game, move, &bits);
    if (home == NULL) {
        return -1;
    }
    const struct route route = steps_of_move(home, bits);
    for (int i = 0; i < min_int(route.count, capacity); i++) {
        steps[i] = route.steps[i];
    }
    return route.count;
}

static dmk_status read_route(const int *steps, int count, struct route *route, struct fault *fault)
{
    if (count < 0 || count > MAX_STEPS) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "a move has at most {0} steps", as_number(MAX_STEPS));
    }
    /* What is out of range stays so, for `steps_next` to refuse. */
    for (int i = 0; i < count; i++) {
        route_add(route, clamp_int(steps[i], -1, INT16_MAX));
    }
    return DMK_OK;
}

static dmk_status find_next(const dmk_game *game, const int *steps, int count, dmk_next *next,
                            struct fault *fault)
{
    struct route route = {0};
    struct next_steps found;
    TRY(api_check_size(next->size, sizeof *next, "dmk_next", fault));
    TRY(read_route(steps, count, &route, fault));
    TRY(record_check_in_play(&game->record, fault));
    TRY(steps_next(record_position(&game->record), &route, &found, fault));

    next->is_complete = move_exists(found.complete);
    next->is_decided = move_exists(found.only);
    next->move = (dmk_move){0};
    if (next->is_complete || next->is_decided) {
        const struct stamp stamp = stamp_of_ply(game, game->record.ply);
        hand_out_move(&stamp, next->is_complete ? found.complete : found.only, &next->move);
    }
    next->count = 0;
    for (int step = 0; step < DMK_MOST_NEXT_STEPS; step++) {
        if (step_is_cell(step) ? cell_set_has(&found.cells, step)
                               : bits_have(found.choices, step - FIRST_CHOICE)) {
            next->steps[next->count++] = step;
        }
    }
    return DMK_OK;
}

dmk_status dmk_game_next_steps(const dmk_game *game, const int *steps, int count, dmk_next *next,
                               dmk_error *error)
{
    struct fault fault;
    const dmk_status status = find_next(game, steps, count, next, &fault);
    return api_report(status, &fault, game->board.language, error);
}
