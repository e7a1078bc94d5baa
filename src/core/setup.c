#include "core/setup.h"

dmk_status setup_start(struct setup *setup, const struct settings *settings, struct fault *fault)
{
    struct setup fresh = {.game = settings->game};
    TRY(fresh.game->rules->start(&fresh, settings, fault));
    *setup = fresh;
    return DMK_OK;
}

dmk_status setup_read(struct setup *setup, const struct settings *settings, struct span text,
                      struct fault *fault)
{
    struct setup fresh;
    TRY(setup_start(&fresh, settings, fault));

    struct buffer plain = {0};
    add_plain_punctuation(&plain, text);
    const struct span trimmed = span_trim(span_of_buffer(&plain));
    dmk_status status = DMK_OK;
    if (plain.failed) {
        status = fault_no_memory(fault);
    } else if (trimmed.length == 0) {
        status = FAIL(fault, DMK_BAD_POSITION, "the position is empty");
    } else {
        status = fresh.game->rules->read(&fresh, trimmed, fault);
    }
    buffer_free(&plain);
    if (status == DMK_OK) {
        *setup = fresh;
    }
    return status;
}

int setup_piece(const struct setup *setup, int cell)
{
    if (cell < 0 || cell >= setup_cell_count(setup)) {
        return DMK_OFF_BOARD;
    }
    return setup->game->rules->piece_at(setup, cell);
}

static dmk_status check_editable(const struct setup *setup, struct fault *fault)
{
    if (setup->game->rules->put == NULL) {
        return FAIL(fault, DMK_UNSUPPORTED, "a {0} board cannot be edited",
                    as_text(setup->game->name));
    }
    return DMK_OK;
}

static dmk_status check_on_board(const struct setup *setup, int cell, struct fault *fault)
{
    if (setup_piece(setup, cell) == DMK_OFF_BOARD) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "cell {0} is off the board", as_number(cell));
    }
    return DMK_OK;
}

dmk_status setup_put(struct setup *setup, int cell, int piece, struct fault *fault)
{
    TRY(check_editable(setup, fault));
    TRY(check_on_board(setup, cell, fault));
    if (piece != DMK_EMPTY && game_piece(setup->game, piece) == NULL) {
        const char letter = (char)piece;
        return FAIL(fault, DMK_BAD_ARGUMENT, "\"{0}\" is not a piece in {1}",
                    as_span((struct span){&letter, 1}), as_text(setup->game->name));
    }
    setup->game->rules->put(setup, cell, piece);
    return DMK_OK;
}

dmk_status setup_clear(struct setup *setup, struct fault *fault)
{
    TRY(check_editable(setup, fault));
    for (int cell = 0; cell < setup_cell_count(setup); cell++) {
        if (setup_piece(setup, cell) != DMK_OFF_BOARD) {
            setup->game->rules->put(setup, cell, DMK_EMPTY);
        }
    }
    return DMK_OK;
}

dmk_status setup_set_turn(struct setup *setup, dmk_colour colour, struct fault *fault)
{
    TRY(check_editable(setup, fault));
    if (colour != DMK_WHITE && colour != DMK_BLACK) {
        return FAIL(fault, DMK_BAD_ARGUMENT, "the turn is White's or Black's");
    }
    setup->game->rules->set_turn(setup, colour);
    return DMK_OK;
}

dmk_status setup_reach(const struct setup *setup, int from, struct reach *reach,
                       struct fault *fault)
{
    *reach = (struct reach){0};
    if (from != DMK_NO_CELL) {
        TRY(check_on_board(setup, from, fault));
    }
    return setup->game->rules->reach(setup, from, reach) ? DMK_OK : fault_no_memory(fault);
}

int setup_square_number(const struct setup *setup, int cell)
{
    const struct rules *rules = setup->game->rules;
    return rules->square_number != NULL ? rules->square_number(setup, cell) : 0;
}
